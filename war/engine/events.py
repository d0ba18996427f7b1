"""What a move causes. No event names a face-down card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from war.engine.cards import Card


class Event:
    """Something that happened in a game."""


@dataclass(frozen=True, kw_only=True)
class LaidDown(Event):
    """A seat laid one card face down."""

    seat: int


@dataclass(frozen=True, kw_only=True)
class TurnedUp(Event):
    """A seat laid one card face up."""

    seat: int
    card: Card


@dataclass(frozen=True, kw_only=True)
class Reshuffled(Event):
    """A seat's won pile of `count` cards was shuffled and became its deck."""

    seat: int
    count: int


@dataclass(frozen=True, kw_only=True)
class WarDeclared(Event):
    """The cards tied and a war will be fought: this battle's first, second and so on."""

    number: int


@dataclass(frozen=True, kw_only=True)
class Battle(Event):
    """A finished battle. `winner` is None where each seat took back its own cards.

    `wars` counts its ties, an unfought one too; `cards` is how many were on the table.
    """

    winner: int | None
    wars: int
    cards: int


@dataclass(frozen=True, kw_only=True)
class Outcome(Event):
    """The end of the game. `winner` is None for a draw."""

    winner: int | None
    reason: Literal["more-cards", "equal-cards", "all-cards", "out-in-war", "endless"]
