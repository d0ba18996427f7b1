"""Wins by kind of game and by name, stickers, and learners' scores."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from war.model.saved_game import QUESTION_KINDS
from war.model.settings import LONGEST_NAME
from war.store import version_1
from war.store.documents import (
    list_of,
    numbers_of,
    object_of,
    one_of,
    read_document,
    text_of,
    whole_number,
    write_document,
)
from war.store.save import LONGEST_KEY
from war.store.settings import clean_name

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.store.shelf import Shelf

    # A name; the seat of a person with none; or one of the two below.
    Who = str | int

VERSION = 2
KEY, OLD_KEY = "record-2", "record"
LONE_PERSON, COMPUTERS = -1, -2
# Each kind of game, and how many sides it has.
SIDES = (("computer", 2), ("two", 2), ("three", 3), ("four", 4))
_KEYS_KEPT, _RIVALRIES_KEPT, _LEARNERS_KEPT, _SCORES_KEPT = 20, 20, 150, 10
_LONGEST_SCORES = 20 * _SCORES_KEPT


class Rivalry(NamedTuple):
    players: tuple[Who, ...]
    wins: tuple[int, ...]
    draws: int


class Progress(NamedTuple):
    """A player's last scores for one kind of question, oldest first, each (right, asked)."""

    player: Who
    kind: str
    scores: tuple[tuple[int, ...], ...]


class Record(NamedTuple):
    """`rows`, such as "two-quick", hold each side's wins and then the draws. Newest come last."""

    rows: dict[str, tuple[int, ...]]
    rivals: tuple[Rivalry, ...]
    stickers: tuple[str, ...]
    scores: tuple[Progress, ...]
    counted: tuple[str, ...]


class RecordBook:
    """Read afresh at every use, so that tabs add to each other's counts."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def read(self) -> Record:
        """Version 1's counts are added in, and left where a tab of that release can add to them."""
        record = self._load()
        old = self._shelf.load(OLD_KEY, lambda text: _record_from(version_1.record_fields(text)))
        if old is None:
            return record
        rows = {
            row: tuple([new + more for new, more in zip(counts, old.rows[row])])
            for row, counts in record.rows.items()
        }
        return Record(rows, record[1], record[2], record[3], old.counted + record.counted)

    def count(
        self,
        key: str,
        row: str,
        players: Sequence[Who],
        winner: int | None,
        scores: Sequence[Progress],
    ) -> None:
        """Add a finished game, unless it is in already. `players` are by the row's sides."""
        if key in self.read().counted:
            return
        rows, rivals, stickers, progress, counted = self._load()
        counts = list(rows[row])
        counts[-1 if winner is None else winner] += 1
        rows[row] = tuple(counts)
        for latest in scores:
            progress = _with_score(progress, latest)
        rivals = _with_game(rivals, players, winner)
        self._store(Record(rows, rivals, stickers, progress, (counted + (key,))[-_KEYS_KEPT:]))

    def award(self, names: Sequence[str]) -> list[str]:
        """Put stickers in the book. Returns those that are new to it."""
        rows, rivals, stickers, scores, counted = self._load()
        new = [name for name in names if name not in stickers]
        if new:
            self._store(Record(rows, rivals, stickers + tuple(new), scores, counted))
        return new

    def reset_wins(self) -> None:
        record = self._load()
        self._store(Record({}, (), record.stickers, record.scores, record.counted))
        self._shelf.write(OLD_KEY, "")

    def clear_scores(self) -> None:
        rows, rivals, stickers, _, counted = self._load()
        self._store(Record(rows, rivals, stickers, (), counted))

    def _load(self) -> Record:
        record = self._shelf.load(KEY, lambda text: _record_from(read_document(text, VERSION)))
        return record or Record(_read_rows({}), (), (), (), ())

    def _store(self, record: Record) -> None:
        fields = {
            "rows": record.rows,
            "rivals": [list(rivalry) for rivalry in record.rivals],
            "stickers": record.stickers,
            "scores": [
                [player, kind, " ".join([f"{right}/{asked}" for right, asked in scores])]
                for player, kind, scores in record.scores
            ],
            "counted": record.counted,
        }
        self._shelf.write(KEY, write_document(VERSION, fields))


def rivalry_of(rivals: Sequence[Rivalry], players: Sequence[Who]) -> Rivalry | None:
    """That of just these players, wherever they sat."""
    wanted = {_identity(player) for player in players}
    for rivalry in rivals:
        if {_identity(player) for player in rivalry.players} == wanted:
            return rivalry
    return None


def _identity(player: Who) -> Who:
    return player.lower() if isinstance(player, str) else player


def _with_game(
    rivals: tuple[Rivalry, ...], players: Sequence[Who], winner: int | None
) -> tuple[Rivalry, ...]:
    before = rivalry_of(rivals, players) or Rivalry((), (), 0)
    earlier = {_identity(player): wins for player, wins in zip(before.players, before.wins)}
    identities = [_identity(player) for player in players]
    distinct = [at for at, identity in enumerate(identities) if identity not in identities[:at]]
    won = None if winner is None else identities[winner]
    after = Rivalry(
        tuple([players[at] for at in distinct]),
        tuple([earlier.get(identities[at], 0) + (identities[at] == won) for at in distinct]),
        before.draws + (winner is None),
    )
    return tuple([each for each in rivals if each is not before] + [after])[-_RIVALRIES_KEPT:]


def _with_score(progress: tuple[Progress, ...], latest: Progress) -> tuple[Progress, ...]:
    others, scores = [], latest.scores
    for each in progress:
        if (_identity(each.player), each.kind) == (_identity(latest.player), latest.kind):
            scores = (each.scores + scores)[-_SCORES_KEPT:]
        else:
            others.append(each)
    return tuple(others + [Progress(latest.player, latest.kind, scores)])[-_LEARNERS_KEPT:]


def _record_from(fields: dict[str, Any]) -> Record:
    return Record(
        _read_rows(object_of(fields.get("rows"))),
        tuple([_read_rivalry(each) for each in list_of(fields.get("rivals"))]),
        tuple([text_of(name, LONGEST_KEY) for name in list_of(fields.get("stickers"))]),
        tuple([_read_progress(each) for each in list_of(fields.get("scores"))]),
        tuple([text_of(key, LONGEST_KEY) for key in list_of(fields.get("counted"))]),
    )


def _read_rows(stored: dict[str, Any]) -> dict[str, tuple[int, ...]]:
    rows = {}
    for kind, sides in SIDES:
        for row in (kind + "-quick", kind + "-full"):
            rows[row] = numbers_of(stored.get(row, [0] * (sides + 1)), sides + 1)
    return rows


def _read_who(value: Any) -> Who:
    if isinstance(value, str):
        return clean_name(text_of(value, LONGEST_NAME))
    return whole_number(value, COMPUTERS, SIDES[-1][1] - 1)


def _read_rivalry(value: Any) -> Rivalry:
    players, wins, draws = list_of(value, 3)
    known = tuple([_read_who(player) for player in list_of(players)])
    return Rivalry(known, numbers_of(wins, len(known)), whole_number(draws))


def _read_progress(value: Any) -> Progress:
    player, kind, text = list_of(value, 3)
    scores = [
        numbers_of([int(part) for part in score.split("/")], 2)
        for score in text_of(text, _LONGEST_SCORES).split()
    ]
    return Progress(_read_who(player), one_of(kind, QUESTION_KINDS), tuple(scores))
