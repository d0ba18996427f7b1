"""The options that are fixed at the deal."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

SEATS = (0, 1)

LENGTHS = ("quick", "full")
CARDS_DOWN = (3, 1)
WON_CARDS = ("pile", "under")
PICKUPS = ("winner-first", "seat-order")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A variant of War. A bad option raises ValueError."""

    length: Literal["quick", "full"] = "quick"
    cards_down: int = 3
    won_cards: Literal["pile", "under"] = "pile"
    pickup: Literal["winner-first", "seat-order"] = "winner-first"

    def __post_init__(self) -> None:
        _check_option("length", self.length, LENGTHS)
        _check_option("cards_down", self.cards_down, CARDS_DOWN)
        _check_option("won_cards", self.won_cards, WON_CARDS)
        _check_option("pickup", self.pickup, PICKUPS)
        if self.won_cards == "under" and self.length != "full":
            raise ValueError("won_cards='under' needs length='full'")

    def turns_in(self, cards_laid: int) -> int:
        """How many times a seat has turned up a card, once it has laid this many in a battle."""
        return 1 + (cards_laid - 1 + self.cards_down) // (self.cards_down + 1) if cards_laid else 0

    def is_face_up(self, index: int, cards_laid: int) -> bool:
        """Whether a seat's card at `index` on the table shows its face. Its last always does."""
        return index % (self.cards_down + 1) == 0 or index == cards_laid - 1


def _check_option(name: str, value: object, allowed: tuple[object, ...]) -> None:
    # The type is compared too, or True and 3.0 would pass as 1 and 3.
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise ValueError(f"{name} must be {allowed[0]!r} or {allowed[1]!r}, not {value!r}")
