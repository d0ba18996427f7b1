"""What a move causes. No event names a face-down card until its battle is decided."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from war.engine.scoring import Comparison

if TYPE_CHECKING:
    from war.engine.cards import Card

_NO_COMPARISON = Comparison((), (), (), ())


def _detail(default: object) -> Any:
    """A field that a view needs. It is left out of an event's repr and equality, both public."""
    return field(default=default, repr=False, compare=False)


class Event:
    """Something that happened in a game."""


@dataclass(frozen=True, kw_only=True)
class LaidDown(Event):
    """A seat laid one card face down: off its deck, or else the oldest in its hand."""

    seat: int
    from_hand: bool = _detail(False)


@dataclass(frozen=True, kw_only=True)
class TurnedUp(Event):
    """A seat laid one card face up, off its deck or out of its hand."""

    seat: int
    card: Card
    from_hand: bool = _detail(False)


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    """After a battle of Tactics, a seat took the top of its deck into its hand."""

    seat: int
    card: Card


@dataclass(frozen=True, kw_only=True)
class Reshuffled(Event):
    """A seat's won pile of `count` cards was shuffled and became its deck."""

    seat: int
    count: int


@dataclass(frozen=True, kw_only=True)
class WarDeclared(Event):
    """The cards tied, and `fighters` will fight a war: this battle's first, second and so on."""

    number: int
    comparison: Comparison = _detail(_NO_COMPARISON)
    fighters: tuple[int, ...] = _detail(())


@dataclass(frozen=True, kw_only=True)
class Battle(Event):
    """A finished battle. `winner` is None where each seat took back its own cards.

    `wars` counts its ties, an unfought one too; `cards` is how many were on the table. From
    `flip`, it also has its last `comparison`, each seat's cards as played, and all that each
    seat now holds. One that ends in a tie always has that `comparison`.
    """

    winner: int | None
    wars: int
    cards: int
    comparison: Comparison = _detail(_NO_COMPARISON)
    table: tuple[tuple[Card, ...], ...] = _detail(())
    held: tuple[int, ...] = _detail(())

    @property
    def wars_fought(self) -> int:
        """A last tie that nobody could fight is no war to a player."""
        return self.wars - (len(self.comparison.best) > 1)


@dataclass(frozen=True, kw_only=True)
class Outcome(Event):
    """The end of the game. `winner` is None for a draw.

    `reason` is "more-cards", "equal-cards", "all-cards", "out-in-war" or "endless".
    """

    winner: int | None
    reason: str
