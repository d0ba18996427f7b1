"""Cards and sums, written and spoken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import PACKS
from war.engine.scoring import with_aces_placed, worth

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules
    from war.engine.scoring import Comparison
    from war.text.translator import Translator

SIGNS = {"sum": "+", "difference": "−", "product": "×"}


def letter(words: Translator, rank: str) -> str:
    """What a card's corner shows."""
    if rank == "X":
        return "★"
    return rank if rank.isdigit() else words("letter." + rank)


def card_name(words: Translator, card: Card) -> str:
    return words("card." + card.suit, rank=words(f"rank.{card.rank}.name"))


def in_sum_order(score: str, cards: Sequence[Card]) -> Sequence[Card]:
    """A difference is the larger less the smaller."""
    is_backwards = score == "difference" and cards[0].number < cards[-1].number
    return (cards[1], cards[0]) if is_backwards else cards


def written(words: Translator, score: str, cards: Sequence[Card], is_solved: bool = False) -> str:
    """Such as "K", "7 × 8" or "7 × 8 = 56". It reads left to right in every language."""
    if len(cards) == 1:
        return letter(words, cards[0].rank)
    first, second = in_sum_order(score, cards)
    answer = f" = {worth(score, cards)}" if is_solved else ""
    return f"{first.rank} {SIGNS[score]} {second.rank}{answer}"


def spoken(words: Translator, score: str, cards: Sequence[Card], is_solved: bool = True) -> str:
    """Such as "a king", "7 times 8" or "7 times 8, which is 56"."""
    if len(cards) == 1:
        return words(f"rank.{cards[0].rank}.held")
    first, second = in_sum_order(score, cards)
    phrase = words("sum." + score, first=first.number, second=second.number)
    return words("sum.is", sum=phrase, value=worth(score, cards)) if is_solved else phrase


def sign_between(first: float, second: float) -> str:
    return "=" if first == second else ">" if first > second else "<"


def chain(values: Sequence[float], order: Sequence[int] = ()) -> list[tuple[str, int]]:
    """How to write a comparison: each place in `values`, after the sign that leads to it.

    Two stay in `order`, such as that of the cards. More run from the largest down, since
    "4 > 3 < 5" does not say which is largest. The first sign is empty.
    """
    places = list(order or range(len(values)))
    if len(places) > 2:
        places = sorted(places, key=lambda at: (-values[at], places.index(at)))
    signs = [sign_between(values[places[n]], values[at]) for n, at in enumerate(places[1:])]
    return list(zip([""] + signs, places))


def chain_written(values: Sequence[float], labels: Sequence[str], order: Sequence[int] = ()) -> str:
    """Such as "5 < 9" or "K > 7 = 7"."""
    return " ".join([sign + " " + labels[at] for sign, at in chain(values, order)]).strip()


def value_written(words: Translator, rules: Rules, comparison: Comparison, at: int) -> str:
    """One seat's part in a comparison: its card's rank, or what its pair comes to."""
    if rules.score == "rank":
        return letter(words, comparison.cards[at][0].rank)
    return str(comparison.values[at])


def ladder_of(rules: Rules, ranks_up: Sequence[str]) -> list[str]:
    """The pack's ranks from low to high, as they stand while these are up."""
    numbers = {card.rank: card.number for card in PACKS[rules.pack]}
    beside = [numbers[rank] for rank in ranks_up]
    return sorted(
        numbers, key=lambda rank: with_aces_placed(rules.ranking, [numbers[rank]] + beside)[0]
    )
