"""Cards, and the packs that they make up."""

from __future__ import annotations

# In rising order. "1" is in the numbers pack alone, and "X" is a joker.
RANKS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X")
SUITS = ("C", "D", "H", "S")

_LONGEST_SPELLING = 20
_HOW_TO_WRITE = "write rank then suit, like '2C', '10H' or 'AS'"
# Suit signs, filled and hollow; T for ten; and what people put between a rank and its suit.
_SPELLINGS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "♧": "C", "♢": "D", "♡": "H", "♤": "S"}
_SPELLINGS.update({"T": "10", "-": "", "_": "", "\u00a0": "", "\ufe0e": "", "\ufe0f": ""})


class Card:
    """One card. Each exists once, so cards compare by identity.

    `number` is its rank's place: 2 for a two, 11 for a jack, 14 for an ace and 15 for a joker.
    The lessons' number cards go on past 10, so tell a court card by its `rank`.
    """

    __slots__ = ("name", "number", "rank", "suit")

    def __init__(self, rank: str, suit: str) -> None:
        self.rank = rank
        self.suit = suit
        self.number = int(rank) if rank.isdigit() else RANKS.index(rank) + 1
        self.name = rank + suit

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # A copied or unpickled card must be the very same card.
        return parse_card, (self.name,)


_JOKERS = (Card("X", "R"), Card("X", "B"))
_SUITED = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS[:-1])
# In no pack: only a lesson deals them.
_PAST_TEN = tuple(Card(str(number), suit) for suit in SUITS for number in range(11, 21))
_BY_NAME = {card.name: card for card in _SUITED + _JOKERS + _PAST_TEN}


def _numbered(least: int, most: int) -> tuple[Card, ...]:
    return tuple(card for card in _SUITED if least <= card.number <= most)


PACKS = {
    "standard": _numbered(2, 14),
    "jokers": _numbered(2, 14) + _JOKERS,
    "short": _numbered(7, 14),
    "numbers": _numbered(1, 10),
}


def number_cards(number: int) -> list[Card]:
    """The cards that show a number from 1 to 20, one of each suit."""
    return [_BY_NAME[str(number) + suit] for suit in SUITS]


def parse_card(name: object) -> Card:
    """Return the card written rank then suit, as people write it: "10H", "th" or "10♥"."""
    text = str(name)
    if text not in _BY_NAME and len(text) <= _LONGEST_SPELLING:
        text = "".join([_SPELLINGS.get(char, char) for char in "".join(text.upper().split())])
    if text not in _BY_NAME:
        shown = repr(name)[: 2 * _LONGEST_SPELLING]
        raise ValueError(f"unknown card {shown}: {_HOW_TO_WRITE}")
    return _BY_NAME[text]


def check_cards(cards: list[Card], pack: str) -> None:
    """Raise ValueError if a card is there twice, or is not of this pack."""
    unseen = set(PACKS[pack])
    for card in cards:
        if card in unseen:
            unseen.remove(card)
        elif card in PACKS[pack]:
            raise ValueError(f"repeated card {card}")
        elif card in _PAST_TEN:
            raise ValueError(f"unknown card '{card}': {_HOW_TO_WRITE}")
        else:
            raise ValueError(f"unknown card '{card}': it is not in the {pack} pack")
