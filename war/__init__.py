"""War, the card game. These names are the public Python interface; see docs/reference.md."""

from war.engine.game import Game, IllegalMove
from war.engine.rules import Rules
from war.engine.shuffle import NoSecureRandom

__all__ = ["Game", "IllegalMove", "NoSecureRandom", "Rules"]
