"""Dealing: evenly from a shuffled pack, from given decks, or by a deal code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import PACKS, check_cards, parse_card

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules

    Piles = list[list[Card]]

LONGEST_CODE = 40
_LONGEST_TYPED = 1000
_CODE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# Spaces and hyphens, and the kinds of them that phones and word processors put in their place.
_IGNORED = " \t\r\n\u00a0\u2009\u202f\u3000-\u2010\u2011\u2012\u2013\u2014\u2212"
_DECKS_IN_WORDS = {2: "two", 3: "three", 4: "four"}


def cards_each(rules: Rules) -> int:
    return len(PACKS[rules.pack]) // rules.players


def cards_aside(rules: Rules) -> int:
    """What an even deal leaves over."""
    return len(PACKS[rules.pack]) % rules.players


def deal_out(shuffled: list[Card], rules: Rules) -> Piles:
    each = cards_each(rules)
    return [shuffled[seat * each : (seat + 1) * each] for seat in range(rules.players)]


def token_decks(rules: Rules) -> Piles:
    """A card each, for a game about to be resumed: they only keep its pack from being dealt."""
    return [[card] for card in PACKS[rules.pack][: rules.players]]


def read_decks(decks: Sequence[Sequence[str | Card]], rules: Rules) -> Piles:
    """Check decks that were written by hand. A fault raises ValueError."""
    if not isinstance(decks, (list, tuple)) or len(decks) != rules.players:
        count = _DECKS_IN_WORDS[rules.players]
        raise ValueError(f"decks must be a list of {count} decks, one for each seat")
    piles = []
    for seat, deck in enumerate(decks):
        if not isinstance(deck, (list, tuple)):
            raise ValueError(f"seat {seat}'s deck must be a list of cards, not {deck!r}")
        if not deck:
            raise ValueError(f"seat {seat}'s deck is empty")
        if len(deck) > len(PACKS[rules.pack]):
            raise ValueError(f"seat {seat}'s deck has more cards than the {rules.pack} pack")
        piles.append([parse_card(name) for name in deck])
    check_cards([card for pile in piles for card in pile], rules.pack)
    sizes = [str(len(pile)) for pile in piles]
    if rules.length == "quick" and len(set(sizes)) > 1:
        raise ValueError(f"unequal decks ({' and '.join(sizes)} cards) need a full game")
    return piles


def read_code(typed: object) -> str:
    """A deal code in capitals, with no spaces or hyphens. A bad one raises ValueError."""
    if isinstance(typed, str) and len(typed) <= _LONGEST_TYPED:
        kept = [char for char in typed if char not in _IGNORED]
        # Letter by letter, since upper() would turn such a letter as ß into plain ones.
        is_plain = all(char < "\x7f" and char.upper() in _CODE_LETTERS for char in kept)
        if is_plain and 1 <= len(kept) <= LONGEST_CODE:
            return "".join(kept).upper()
    raise ValueError(
        f"a deal code is 1 to {LONGEST_CODE} letters (A to Z) and digits, with any spaces and "
        f"hyphens, not {repr(typed)[: 2 * LONGEST_CODE]}"
    )


def coded_order(cards: list[Card], code: str, battles: int) -> list[Card]:
    """The shuffle that a code fixes, once this many battles are over. It must never change."""
    from hashlib import sha256  # Here, so that a game with no code starts sooner.

    start = f"{code}:{battles}:"
    return sorted(cards, key=lambda card: sha256((start + card.name).encode()).digest())
