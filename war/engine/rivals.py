"""The computer's three ways of playing Tactics. Each is handed a `Sight`, and never the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.game import Game
from war.engine.gus import best_card
from war.engine.rules import either
from war.engine.scoring import with_aces_placed
from war.engine.sight import beats, sight_of

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.sight import Sight


def _oldest(sight: Sight) -> Card:
    return sight.hand[0]


def _cheapest(sight: Sight) -> Card:
    """The worst card that wins, or else the worst. Of equals, `min` takes the oldest."""
    ranking, led = sight.rules.ranking, sight.led
    winners = [card for card in sight.hand if led and beats(ranking, card.number, led.number) > 0]
    return min(winners or sight.hand, key=lambda card: _strength(ranking, card))


def _strength(ranking: str, card: Card) -> int:
    """An ace that only a two beats is still the best card."""
    value = with_aces_placed(ranking, [card.number])[0]
    return -value if ranking == "lowest-wins" else value


LEVELS = ("easy", "medium", "hard")
_RIVALS = (_oldest, _cheapest, best_card)


def pick(game: Game, level: str) -> Card:
    """The card that this rival would play for the seat that is due."""
    if level not in LEVELS:
        raise ValueError(f"level must be {either(LEVELS)}, not {level!r}")
    if not isinstance(game, Game):
        raise ValueError(f"game must be a Game, not {game!r}")
    if not game.is_choosing:
        raise ValueError(
            "there is nothing to choose: only a lead or an answer in Tactics is picked"
        )
    return _RIVALS[LEVELS.index(level)](sight_of(game))
