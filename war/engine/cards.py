"""The 52 cards."""

from __future__ import annotations

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")


class Card:
    """One card. Each exists once, in `PACK`, so cards compare by identity."""

    __slots__ = ("_name", "rank", "strength", "suit")

    def __init__(self, rank: str, suit: str) -> None:
        self.rank = rank
        self.suit = suit
        self.strength = RANKS.index(rank)
        self._name = rank + suit

    def __repr__(self) -> str:
        return self._name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # A copied or unpickled card must be the very same card.
        return parse_card, (self._name,)


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card): card for card in PACK}


def parse_card(name: object) -> Card:
    """Return the card written rank then suit, such as "10H"."""
    card = _BY_NAME.get(str(name))
    if card is None:
        raise ValueError(f"unknown card {name!r}: write rank then suit, like '2C', '10H' or 'AS'")
    return card


def check_distinct(cards: list[Card]) -> None:
    """Raise ValueError if a card is there twice."""
    seen = set()
    for card in cards:
        if card in seen:
            raise ValueError(f"repeated card {card}")
        seen.add(card)
