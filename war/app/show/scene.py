"""The table as the players see it. It holds no face-down card's name."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle
    from war.engine.scoring import Comparison


class Laid(NamedTuple):
    """A card on the table: None while it is face down, and a spoil once that has turned over.

    `hand_place` is where in the hand it was, unless it came off the deck.
    """

    card: Card | None
    is_spoil: bool
    hand_place: int | None


class Side(NamedTuple):
    """One seat, as it is seen.

    `standing` counts cards on the table with their owner until the verdict. Of the `lane`, the
    last `front` cards are those being compared. `status` is "in"; "resting" from a war, or "spent"
    if it has no card for one; "finished", with won cards that still count; or "out", with none.
    """

    deck: int
    hand: tuple[Card, ...]
    won: int
    standing: int
    lane: tuple[Laid, ...]
    front: int
    status: str
    mood: str
    is_shuffled: bool


class Scene(NamedTuple):
    """The table as the players see it, which trails the game while a move is being shown.

    `room` is how many places each seat needs beside its front cards, which is none until a war.
    `comparison` and `verdict` are there from when they are told until the next card. `beat` of
    `beats` is how far a war's chant has come, and `counted` how much of its haul is in.
    `twist` is why the cards in sight may not explain the battle: "alone" if just one seat could
    fight its war, "stand-ins" if none of those that tied could. `moments` are what is special
    about the comparison, as far as it has been told. `turn` is the seat that is to pick from its
    hand, if any.
    """

    sides: tuple[Side, ...]
    battles: int
    wars: int
    room: int
    is_dealing: bool
    comparison: Comparison | None
    verdict: Battle | None
    beat: int
    beats: int
    counted: int
    twist: str
    turn: int | None
    moments: tuple[str, ...]
