"""The record's format."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from war.model.record import (
    COMPUTERS,
    LENGTHS,
    SIDES,
    Progress,
    Record,
    Rivalry,
    identity,
    rivalry_of,
)
from war.model.settings import LONGEST_NAME
from war.store.documents import (
    list_of,
    numbers_of,
    object_of,
    read_document,
    text_of,
    whole_number,
    write_document,
)
from war.store.save import LONGEST_KEY
from war.store.settings import clean_name

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.model.record import Who
    from war.store.storage import Storage

VERSION = 2
KEY = "record-2"
_KEYS_KEPT, _RIVALRIES_KEPT, _LEARNERS_KEPT, _SCORES_KEPT = 20, 20, 150, 10
_LONGEST_SCORES = 20 * _SCORES_KEPT


class RecordBook:
    """Read afresh at every use, so that tabs add to each other's counts."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> Record:
        record = self._storage.load(KEY, lambda text: record_from(read_document(text, VERSION)))
        return record or Record(rows=_read_rows({}))

    def count(
        self,
        key: str,
        row: str,
        players: Sequence[Who],
        winner: int | None,
        scores: Sequence[Progress],
    ) -> bool:
        """Add a finished game, unless it is in already. `players` are by the row's sides."""
        record = self.read()
        if key in record.counted:
            return True
        counts, progress = list(record.rows[row]), record.scores
        counts[-1 if winner is None else winner] += 1
        for latest in scores:
            progress = _with_score(progress, latest)
        record.rows[row] = tuple(counts)
        rivals, counted = _with_game(record.rivals, players, winner), record.counted + (key,)
        return self._store(
            replace(record, rivals=rivals, scores=progress, counted=counted[-_KEYS_KEPT:])
        )

    def add(self, other: Record) -> bool:
        record = self.read()
        for row, counts in other.rows.items():
            record.rows[row] = tuple([own + more for own, more in zip(record.rows[row], counts)])
        return self._store(replace(record, counted=other.counted + record.counted))

    def award(self, names: Sequence[str]) -> list[str]:
        """Put stickers in the book. Returns those that are new to it."""
        record = self.read()
        new = [name for name in names if name not in record.stickers]
        if new:
            self._store(replace(record, stickers=record.stickers + tuple(new)))
        return new

    def empty(self, is_wins: bool) -> None:
        record = self.read()
        self._store(replace(record, rows={}, rivals=()) if is_wins else replace(record, scores=()))

    def _store(self, record: Record) -> bool:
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
        return self._storage.write(KEY, write_document(VERSION, fields))


def _with_game(
    rivals: tuple[Rivalry, ...], players: Sequence[Who], winner: int | None
) -> tuple[Rivalry, ...]:
    before = rivalry_of(rivals, players) or Rivalry((), (), 0)
    earlier = {identity(player): wins for player, wins in zip(before.players, before.wins)}
    identities = [identity(player) for player in players]
    distinct = [at for at, each in enumerate(identities) if each not in identities[:at]]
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
        if (identity(each.player), each.kind) == (identity(latest.player), latest.kind):
            scores = (each.scores + scores)[-_SCORES_KEPT:]
        else:
            others.append(each)
    return tuple(others + [Progress(latest.player, latest.kind, scores)])[-_LEARNERS_KEPT:]


def record_from(fields: dict[str, Any]) -> Record:
    return Record(
        rows=_read_rows(object_of(fields.get("rows"))),
        rivals=tuple([_read_rivalry(each) for each in list_of(fields.get("rivals"))]),
        stickers=tuple([text_of(name, LONGEST_KEY) for name in list_of(fields.get("stickers"))]),
        scores=tuple([_read_progress(each) for each in list_of(fields.get("scores"))]),
        counted=tuple([text_of(key, LONGEST_KEY) for key in list_of(fields.get("counted"))]),
    )


def _read_rows(stored: dict[str, Any]) -> dict[str, tuple[int, ...]]:
    rows = {}
    for kind, sides in SIDES:
        for row in [f"{kind}-{length}" for length in LENGTHS]:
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
    return Progress(_read_who(player), text_of(kind, LONGEST_KEY), tuple(scores))
