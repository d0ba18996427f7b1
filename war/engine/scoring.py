"""What face-up cards are worth, and which of them win."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules

ACE, LOW_ACE, TWO = 14, 1, 2


class Comparison(NamedTuple):
    """The `seats` that played, each with its face-up `cards` and their `values`.

    `best` has the one seat that won, or those that tied for the win.
    """

    seats: tuple[int, ...]
    cards: tuple[tuple[Card, ...], ...]
    values: tuple[int, ...]
    best: tuple[int, ...]


def cards_up(rules: Rules) -> int:
    """How many cards a seat turns up in one move."""
    return 1 if rules.score == "rank" else 2


def worth(score: str, cards: Sequence[Card]) -> int:
    """A lone card counts as its own number."""
    first, last = cards[0].number, cards[-1].number
    if len(cards) == 1:
        return first
    if score == "sum":
        return first + last
    return first * last if score == "product" else abs(first - last)


def with_aces_placed(ranking: str, values: list[int]) -> list[int]:
    """The values of one comparison, with aces at the bottom where the ranking puts them there."""
    if ranking == "ace-low" or (ranking == "two-beats-ace" and TWO in values):
        return [LOW_ACE if value == ACE else value for value in values]
    return values
