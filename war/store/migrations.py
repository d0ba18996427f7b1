"""Brings what earlier releases stored up to today's format, once, at the start.

Each step takes one version's fields to the next's. Nothing else knows of an older format.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from war.engine.rules import settle
from war.engine.scoring import Comparison, with_aces_placed, worth
from war.learn.plan import nearest_plan, plan_of
from war.learn.questions import questions_about
from war.model.choices import COMPUTER, MODES, PERSON
from war.model.marks import CARDS, UNKNOWN, WRONG, Run
from war.model.players import GUEST, clean_name, party_of
from war.model.record import Awards, Tally
from war.store import documents, settings, transfer
from war.store.documents import LONGEST_KEY, list_of, numbers_of, object_of, text_of, whole_number
from war.store.draft import Draft
from war.store.players import Refused, RosterBook
from war.store.record import RecordBook, Wins
from war.store.save import save_from
from war.store.save_slot import SaveSlot

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.model.saved_game import SavedGame
    from war.store.players import Naming
    from war.store.storage import Storage

    Fields = dict[str, Any]

_PACK = 52
_MOST_QUESTIONS = 20_000
_LESSONS = {"sum": "adding", "difference": "taking", "product": "times"}
_SEATS = {"computer": 2, "two": 2, "three": 3, "four": 4}
_OLD_COMPUTERS = -2


def migrate(real: Storage, naming: Naming) -> None:
    """With no room for the new documents, the old stay, and the new live in memory."""
    draft = Draft(real)
    _Migration(draft.storage, naming).run()
    if draft.commit():
        for name, text in draft.changes.items():
            if text is not None:
                real.write(name, text)


# From version 1 to version 2


def _save_2(fields: Fields) -> Fields:
    leads = [whole_number(lead, -_PACK, _PACK) for lead in list_of(fields.get("leads"))]
    return dict(
        fields,
        players=list(MODES[documents.one_of(fields.get("mode"), ("computer", "two"))]),
        rules={name: fields.get(name) for name in ("length", "cards_down", "won_cards")},
        deal="",
        ask=False,
        apart=False,
        held=[[(_PACK + sign * lead) // 2 for lead in leads] for sign in (1, -1)],
        wars=fields.get("ties"),
        recent=[],
        scores=[],
        missed=[],
        question=[0, 0, False],
        unseen=None,
        claim="",
    )


def _settings_2(fields: Fields) -> Fields:
    return dict(fields, names=[fields.get("name0", ""), fields.get("name1", ""), "", ""])


def _record_2(fields: Fields) -> Fields:
    rows = [f"{mode}-{length}" for mode in MODES for length in ("quick", "full")]
    return dict(
        fields, rows={row: fields.get(row) for row in rows}, rivals=[], stickers=[], scores=[]
    )


# From version 2 to version 3


class _Migration:
    """What it makes has ids that come from the old documents, so a second run adds nothing."""

    def __init__(self, storage: Storage, naming: Naming) -> None:
        self._storage, self._roster = storage, RosterBook(storage, naming)
        # By seat, as the old settings had them.
        self._seated = list(self._roster.read().seated + (GUEST,) * 4)[:4]
        self._stickers: tuple[str, ...] = ()
        self._counted: tuple[str, ...] = ()

    def run(self) -> None:
        had_settings = self._storage.read(settings.KEY)
        self._take("settings", _settings_2, lambda fields: self._settings(fields, had_settings))
        self._take("record", _record_2, self._record)
        for who in [GUEST] + [player.id for player in self._roster.read().players]:
            RecordBook(self._storage).award(who, Awards(stickers=self._stickers))
        self._take("save", _save_2, self._save, (2, 1))

    def _take(
        self,
        kind: str,
        step: Callable[[Fields], Fields],
        take: Callable[[Fields], bool],
        versions: tuple[int, int] = (1, 2),
    ) -> None:
        """`take` checks all before it changes anything, and says whether it has taken it."""
        for version in versions:

            def parse(text: str, version: int = version) -> bool:
                fields = documents.read_document(text, version)
                return take(step(fields) if version == 1 else fields)

            name = kind if version == 1 else f"{kind}-{version}"
            if self._storage.load(name, parse) is not False:
                self._storage.remove(name)

    def _id_of(self, name: object) -> str:
        if not isinstance(name, str):
            return COMPUTER if name == _OLD_COMPUTERS else GUEST
        try:
            return self._roster.add(name, "").id
        except Refused:
            return GUEST

    def _settings(self, fields: Fields, is_superseded: object) -> bool:
        names = [_who(text_of(name, LONGEST_KEY)) for name in list_of(fields.get("names"), 4)]
        # "across" was stored for everyone. Now the device decides, until a player does.
        seating = "beside" if fields.get("seating") == "beside" else ""
        chosen = settings.settings_from(dict(fields, seating=seating))
        if not is_superseded:
            settings.store_settings(self._storage, chosen)
        self._seated = [self._id_of(name) for name in names]
        self._seat([PERSON] * len(names))
        return True

    def _seat(self, kinds: Sequence[object]) -> tuple[str, ...]:
        """Two seats of one name were one player, so the later is a guest."""
        seats: list[str] = []
        for kind, who in zip(kinds, self._seated):
            seats.append(COMPUTER if kind != PERSON else GUEST if who in seats else who)
        self._roster.change(seated=tuple([who for who in seats if who != COMPUTER]))
        return tuple(seats)

    def _record(self, fields: Fields) -> bool:
        counted = [text_of(key, LONGEST_KEY) for key in list_of(fields.get("counted"))]
        stickers = [text_of(name, LONGEST_KEY) for name in list_of(fields.get("stickers"))]
        origin = f"{(counted or [''])[-1]} {fields['version']}"
        rows = _rows(object_of(fields.get("rows")), origin)
        rivals = [_rivalry(each) for each in list_of(fields.get("rivals"))]
        scores = [_scores(each) for each in list_of(fields.get("scores"))]
        self._stickers, self._counted = (
            self._stickers + tuple(stickers),
            self._counted + tuple(counted),
        )
        for at, (sides, wins, draws) in enumerate(rivals):
            seats = tuple([self._id_of(side) for side in sides])
            rows.append(Tally(id=f"{origin} {at}", kind="", seats=seats, wins=wins, draws=draws))
        for tally in rows:
            party = transfer.Party(ids=tally.seats, wins=Wins(tallies=(tally,)), game=None)
            transfer.take_in_party(self._storage, party, {})
        for place, (who, lesson, texts) in enumerate(scores):
            runs = [
                Run(day="", game=f"{origin} {place} {at}", first=0, lesson=lesson, text=text)
                for at, text in enumerate(texts)
            ]
            transfer.take_in_work(self._storage, self._id_of(who), Awards(), runs)
        return True

    def _save(self, fields: Fields) -> bool:
        kinds = list_of(fields.get("players"))
        seats = [GUEST if kind == PERSON else COMPUTER for kind in kinds]
        saved = save_from(_save_3(fields, seats))
        saved = replace(saved, seats=self._seat(kinds))
        slot = SaveSlot(self._storage, party_of(saved.seats))
        if slot.load() is not None:
            # It waits for a later start, unless this is the same game.
            return slot.saved is not None and slot.saved.key == saved.key
        slot.store(saved)
        if saved.key in self._counted:
            RecordBook(self._storage).count(saved.key, saved.seats, None, None)
        else:
            self._mark(saved)
        return True

    def _mark(self, saved: SavedGame) -> None:
        """Version 2 kept a game's answers out of the record until its end."""
        plan = nearest_plan(saved.choices.rules)
        for score in saved.answers.scores:
            text = _marks(score.right, score.asked, score.missed)
            lesson, game = plan.lesson if plan else CARDS, f"{saved.key}#{score.seat}"
            run = Run(day="", game=game, first=0, lesson=lesson, text=text)
            transfer.take_in_work(self._storage, saved.seats[score.seat], Awards(), [run])


def _save_3(fields: Fields, seats: list[str]) -> Fields:
    """A wrong answer now counts at once, and calls are no marks where values are asked."""
    stored = object_of(fields.get("rules"))
    rules = settle(stored)
    plan = plan_of(rules) if fields.get("ask") is True else None
    calls, given, has_erred = list_of(fields.get("question"), 3)
    old_scores = [list_of(each, 4) for each in list_of(fields.get("scores"))]
    old_misses = [list_of(each, 3) for each in list_of(fields.get("missed"))]
    people = [seat for seat, who in enumerate(seats) if who == GUEST]
    if has_erred is True and people:
        is_value = rules.score != "rank" and whole_number(given) < len(people)
        seat = people[given if is_value else whole_number(calls) % len(people)]
        old_scores.append([seat, rules.score if is_value else "bigger", 0, 1])

    def is_marked(kind: object) -> bool:
        return rules.score in ("rank", kind)

    def question(cards: object) -> str:
        faces = tuple([tuple(pile) for pile in documents.read_piles(cards) if pile])
        values = with_aces_placed(rules.ranking, [worth(rules.score, pile) for pile in faces])
        places = tuple(range(len(faces)))
        compared = Comparison(seats=places, cards=faces, values=tuple(values), best=(0,))
        return questions_about(compared, rules, None, [0], 0)[0].text or UNKNOWN

    def total(scores: list[list[Any]]) -> list[int]:
        return [
            sum([whole_number(each[at], 0, _MOST_QUESTIONS) for each in scores]) for at in (2, 3)
        ]

    scores = []
    for seat in people:
        own = [each for each in old_scores if each[0] == seat and is_marked(each[1])]
        missed = [
            question(each[2]) for each in old_misses if each[0] == seat and is_marked(each[1])
        ]
        scores += [[seat] + total(own) + [" ".join(missed)]] * bool(own)
    unseen = fields.get("unseen")
    return dict(
        fields,
        seats=seats,
        lesson=plan and [plan.lesson, plan.upto, []],
        rival="",
        hands=[],
        scores=scores,
        answered=total(old_scores),
        unseen=None if unseen is None else list_of(unseen) + [""],
        restored=False,
    )


def _who(value: Any) -> str | int:
    """A name, or a number for a seat with none."""
    return (
        clean_name(text_of(value, LONGEST_KEY))
        if isinstance(value, str)
        else whole_number(value, -2, 3)
    )


def _rows(rows: Fields, origin: str) -> list[Tally]:
    tallies = []
    for kind, size in _SEATS.items():
        for length in ("quick", "full"):
            counts = numbers_of(rows.get(f"{kind}-{length}", [0] * (size + 1)), size + 1)
            seats = (GUEST, COMPUTER) if kind == "computer" else (GUEST,) * size
            tally = Tally(
                id=f"{origin} {kind}-{length}",
                kind=length,
                seats=seats,
                wins=counts[:-1],
                draws=counts[-1],
                is_nameless=True,
            )
            tallies += [tally] * any(counts)
    return tallies


def _rivalry(value: Any) -> tuple[list[str | int], tuple[int, ...], int]:
    players, wins, draws = list_of(value, 3)
    sides = [_who(player) for player in list_of(players)]
    whole_number(len(sides), 1, 4)
    return sides, numbers_of(wins, len(sides)), whole_number(draws)


def _scores(value: Any) -> tuple[str | int, str, list[str]]:
    player, kind, text = list_of(value, 3)
    kind = text_of(kind, LONGEST_KEY)
    lesson = _LESSONS.get(kind, kind if documents.is_word(kind) else "other")
    games = [
        numbers_of([int(part) for part in score.split("/")], 2, _MOST_QUESTIONS)
        for score in text_of(text, 1000).split()
    ]
    return _who(player), lesson, [_marks(right, asked, ()) for right, asked in games if asked]


def _marks(right: int, asked: int, missed: Sequence[str]) -> str:
    wrong = (list(missed) + [UNKNOWN] * asked)[: max(0, asked - right)]
    return " ".join([UNKNOWN] * (asked - len(wrong)) + [WRONG + question for question in wrong])
