"""Gus, the hard rival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.sight import margin, strength

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.sight import Sight

# A battle is worth this many ranks.
_BATTLE = 4


def best_card(sight: Sight) -> Card:
    """Weighs the battle against the ranks that each side spends on it."""
    ranking = sight.rules.ranking

    def gain(mine: Card, theirs: Card) -> int:
        won = max(-1, min(1, margin(ranking, mine, theirs)))
        return _BATTLE * won - strength(ranking, mine) + strength(ranking, theirs)

    answers = (sight.led,) if sight.led else sight.other_hand
    return max(sight.hand, key=lambda mine: min([gain(mine, theirs) for theirs in answers]))
