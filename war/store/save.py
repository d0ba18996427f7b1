"""The saved game's format; docs/storage.md lists its fields."""

from __future__ import annotations

from typing import Any

from war.engine.cards import PACKS
from war.engine.deal import LONGEST_CODE, read_code
from war.engine.events import Battle
from war.engine.position import Position, require
from war.engine.rules import OPTIONS, Rules, is_allowed, values_of
from war.engine.scoring import Comparison, cards_up
from war.model.choices import COMPUTER, PERSON, Choices
from war.model.saved_game import (
    RECENT_BATTLES,
    Answers,
    Miss,
    SavedGame,
    Score,
    UnseenMove,
    as_it_stands,
)
from war.model.story import Story, stride_for
from war.store.documents import (
    list_of,
    numbers_of,
    object_of,
    one_of,
    read_document,
    read_piles,
    text_of,
    truth_of,
    whole_number,
    write_document,
    write_piles,
)

VERSION = 2
LONGEST_KEY = 40


def write_save(saved: SavedGame) -> str:
    choices, position, answers, unseen = saved.choices, saved.position, saved.answers, saved.unseen
    fields = {
        "key": saved.key,
        "players": choices.players,
        "rules": values_of(choices.rules),
        "deal": choices.deal,
        "ask": choices.asks,
        "apart": choices.is_apart,
        "battles": position.battles,
        "decks": write_piles(position.decks),
        "won": write_piles(position.won),
        "table": write_piles(position.table),
        "landmark": write_piles(position.landmark),
        "held": saved.story.held,
        "wars": saved.story.wars,
        "biggest_haul": saved.story.biggest_haul,
        "recent": [_write_battle(battle) for battle in saved.recent],
        "scores": [list(score) for score in answers.scores],
        "missed": [[miss.seat, miss.kind, write_piles(miss.cards)] for miss in answers.missed],
        "question": [answers.calls, answers.given, answers.has_erred],
        "unseen": unseen and [unseen.seats, write_piles(unseen.shuffles), unseen.is_told],
        "claim": saved.claim,
    }
    return write_document(VERSION, fields)


def read_save(text: str) -> SavedGame:
    """Check a save whole. Any fault raises ValueError."""
    return save_from(read_document(text, VERSION))


def save_from(fields: dict[str, Any]) -> SavedGame:
    field: Any = fields.get
    choices = _read_choices(field)
    rules, seats = choices.rules, choices.rules.players
    battles = whole_number(field("battles"))
    decks, won, table = [read_piles(field(name), seats) for name in ("decks", "won", "table")]
    stride, pack = stride_for(battles), len(PACKS[rules.pack])
    points = (battles + stride - 1) // stride
    recent = tuple([_read_battle(battle, rules) for battle in list_of(field("recent"))])
    require(len(recent) <= min(battles, RECENT_BATTLES), "there are too many recent battles")
    landmark = read_piles(field("landmark"))
    saved = SavedGame(
        key=text_of(field("key"), LONGEST_KEY),
        choices=choices,
        position=Position(
            rules=rules, decks=decks, won=won, table=table, battles=battles, landmark=landmark
        ),
        story=Story(
            held=tuple([numbers_of(row, points, pack) for row in list_of(field("held"), seats)]),
            wars=numbers_of(field("wars"), points),
            biggest_haul=whole_number(field("biggest_haul"), 0, pack),
        ),
        recent=recent,
        answers=_read_answers(field, rules),
        unseen=None if field("unseen") is None else _read_move(field("unseen"), seats),
        claim=text_of(field("claim"), LONGEST_KEY),
    )
    as_it_stands(saved)
    return saved


def _read_choices(field: Any) -> Choices:
    stored = object_of(field("rules"))
    # An option that the save does not name is newer than it, so the game has that one's default.
    values = {option.name: stored.get(option.name, option.values[0]) for option in OPTIONS}
    for option in OPTIONS:
        require(is_allowed(option, values[option.name]), f"the rule {option.name} is unknown")
    rules = Rules(**values)
    kinds = list_of(field("players"), rules.players)
    players = tuple([one_of(kind, (PERSON, COMPUTER)) for kind in kinds])
    require(PERSON in players, "no person is playing")
    deal = text_of(field("deal"), LONGEST_CODE)
    asks, is_apart = truth_of(field("ask")), truth_of(field("apart"))
    return Choices(
        players=players, rules=rules, deal=deal and read_code(deal), asks=asks, is_apart=is_apart
    )


def _write_battle(battle: Battle) -> list[object]:
    seats, cards, values, best = battle.comparison
    compared: list[object] = [seats, write_piles(cards), values, best]
    return [battle.winner, battle.wars, battle.cards, battle.held] + compared


def _read_battle(value: Any, rules: Rules) -> Battle:
    winner, wars, cards, held, seats, faces, values, best = list_of(value, 8)
    last = rules.players - 1
    seats, best = numbers_of(seats, None, last), numbers_of(best, None, last)
    require(len(set(seats)) > 1, "a recent battle has fewer than two seats")
    require(bool(best) and set(best) <= set(seats), "a recent battle has no best card")
    require(len(best) > 1 or best[0] == winner, "a recent battle has the wrong winner")
    faces = _read_faces(faces, len(seats), rules)
    return Battle(
        winner=None if winner is None else whole_number(winner, 0, last),
        wars=whole_number(wars, int(len(best) > 1)),
        cards=whole_number(cards),
        comparison=Comparison(seats, faces, numbers_of(values, len(seats)), best),
        held=numbers_of(held, rules.players),
    )


def _read_faces(value: Any, count: int | None, rules: Rules) -> tuple[tuple[Any, ...], ...]:
    faces = tuple([tuple(cards) for cards in read_piles(value, count)])
    is_playable = all(0 < len(cards) <= cards_up(rules) for cards in faces)
    require(is_playable and 0 < len(faces) <= rules.players, "these cards were never compared")
    return faces


def _read_answers(field: Any, rules: Rules) -> Answers:
    scores, missed = [], []
    for score in list_of(field("scores")):
        seat, kind, right, asked = list_of(score, 4)
        seat, asked = whole_number(seat, 0, rules.players - 1), whole_number(asked, 1)
        scores.append(Score(seat, text_of(kind, LONGEST_KEY), whole_number(right, 0, asked), asked))
    for miss in list_of(field("missed")):
        seat, kind, cards = list_of(miss, 3)
        seat, kind = whole_number(seat, 0, rules.players - 1), text_of(kind, LONGEST_KEY)
        missed.append(Miss(seat, kind, _read_faces(cards, None, rules)))
    calls, given, has_erred = list_of(field("question"), 3)
    return Answers(
        scores=tuple(scores),
        missed=tuple(missed),
        calls=whole_number(calls),
        given=whole_number(given, 0, rules.players),
        has_erred=truth_of(has_erred),
    )


def _read_move(value: Any, seats: int) -> UnseenMove:
    flipped, shuffles, is_told = list_of(value, 3)
    return UnseenMove(
        seats=numbers_of(flipped, None, seats - 1),
        shuffles=tuple(read_piles(shuffles)),
        is_told=truth_of(is_told),
    )
