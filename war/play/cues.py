"""The moments that a move is shown as. No cue names a face-down card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle

    Kind = Literal[
        "down",  # `seat` lays face-down card number `count`, from 1, of `total`
        "breath",  # the pause before the last card of a war
        "up",  # `seat` turns up `card`, after `total` face-down cards
        "shuffle",  # `seat`'s won pile of `count` cards becomes its deck
        "war",  # a tie: war number `count` of this battle is due
        "verdict",  # the battle is decided, as `report` tells
        "unlock",  # the cards have been in sight long enough for the next tap
        "gather",  # `seat`'s last card leaves the table for `taker`, as number `count`
        "clear",  # the table is empty
        "rest",  # the move has been shown in full
        "jump",  # the table changes without motion: at the start, and while skipping
        "end",  # the game is over
    ]


@dataclass(frozen=True, kw_only=True)
class Report:
    """A finished battle, with all that is needed to tell of it later."""

    number: int
    battle: Battle
    faces: list[Card]
    held: tuple[int, int]
    shuffled: list[int]


@dataclass(frozen=True, kw_only=True)
class Cue:
    """One moment. `Kind` says which fields count."""

    kind: Kind
    seat: int = 0
    taker: int = 0
    count: int = 0
    total: int = 0
    card: Card | None = None
    report: Report | None = None
