"""The moments that a move is shown as. None tells anything before the table does."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle, WarDeclared

    # Cues with their delays, in milliseconds at the pace of play by hand.
    Script = list[tuple[float, object]]


class Deal(NamedTuple):
    is_over: bool


class Down(NamedTuple):
    """A seat lays face-down card number `beat`, from 1, of `beats`."""

    seat: int
    beat: int
    beats: int
    from_hand: bool


class Up(NamedTuple):
    """A seat turns up a card, after `beats` face-down ones."""

    seat: int
    card: Card
    beats: int
    from_hand: bool


class Waiting(NamedTuple):
    """A seat's cards are up, and another has yet to move."""

    seat: int


class Shuffle(NamedTuple):
    """A seat's won pile of `size` cards becomes its deck."""

    seat: int
    size: int


class Clash:
    """The last card has landed."""


class Judge:
    """Time to say how the cards compare, or to ask."""


class Asked:
    """A question has opened."""


class Answered(NamedTuple):
    seat: int
    is_right: bool


class Tie(NamedTuple):
    war: WarDeclared


class MakeRoom:
    """The tied cards move aside for the war."""


class Verdict(NamedTuple):
    """`shuffled` are the seats whose won pile this battle has had shuffled, or will."""

    battle: Battle
    shuffled: tuple[int, ...]


class Spoil(NamedTuple):
    """A face-down card turns over. `is_loss` if its owner is losing one of the best cards."""

    seat: int
    place: int
    card: Card
    is_loss: bool


class Gather(NamedTuple):
    """A seat's last card leaves the table for `taker`, as number `number` of the haul."""

    seat: int
    taker: int
    number: int


class Draw(NamedTuple):
    """The hands are filled, each seat's with its `cards`."""

    cards: tuple[tuple[Card, ...], ...]


class Sweep(NamedTuple):
    """The table is empty."""

    is_last: bool


class Unlock:
    """The cards have been in sight long enough for the next tap."""


class Rest:
    """The move has been shown in full."""


class Sticker(NamedTuple):
    """A new one is in the book."""

    name: str


class End:
    """The game is over."""


class Ready:
    """The result has been in sight long enough for its buttons to work."""


class BreakOver:
    """The host has not answered."""
