"""Wins, losses and draws, for each mode and length of game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.rules import LENGTHS
from war.play.documents import list_of, read_document, text_of, whole_number, write_document
from war.play.save import LONGEST_KEY
from war.play.sitting import MODES

if TYPE_CHECKING:
    from war.play.shelf import Shelf
    from war.play.sitting import Sitting

VERSION = 1
ROWS = tuple(f"{mode}-{length}" for mode in MODES for length in LENGTHS)
KEYS_REMEMBERED = 20


def read_record(text: str) -> dict[str, Any]:
    fields = read_document(text, VERSION)
    for row in ROWS:
        for count in list_of(fields.get(row), 3):
            whole_number(count, 0)
    for key in list_of(fields.get("counted")):
        text_of(key, LONGEST_KEY)
    return fields


class Record:
    """Read afresh at every use, so that tabs add to each other's counts."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def rows(self) -> dict[str, list[int]]:
        """By row: seat 0's wins, seat 1's wins, and draws."""
        fields = self._load()
        return {row: fields[row] for row in ROWS}

    def count(self, sitting: Sitting, winner: int | None) -> None:
        """Add a finished game, unless it has been counted already."""
        fields = self._load()
        if sitting.key not in fields["counted"]:
            row = f"{sitting.mode}-{sitting.game.rules.length}"
            fields[row][2 if winner is None else winner] += 1
            fields["counted"] = (fields["counted"] + [sitting.key])[-KEYS_REMEMBERED:]
            self._shelf.write("record", write_document(VERSION, fields))

    def reset(self) -> None:
        self._shelf.write("record", "")

    def _load(self) -> dict[str, Any]:
        empty: dict[str, Any] = {row: [0, 0, 0] for row in ROWS}
        empty["counted"] = []
        return self._shelf.load("record", read_record) or empty
