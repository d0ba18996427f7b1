"""War, the card game. These names are the public Python interface; see docs/reference.md."""

from typing import TYPE_CHECKING

from war.engine.game import Game, IllegalMove
from war.engine.rules import Rules
from war.engine.shuffle import NoSecureRandom

if TYPE_CHECKING:
    from war.engine.rivals import pick
    from war.odds.seeded import simulate

__all__ = ["Game", "IllegalMove", "NoSecureRandom", "Rules", "pick", "simulate"]


def __getattr__(name: str) -> object:
    # Imported on first use: a common game needs no rival, and a browser is never sent `simulate`.
    if name == "pick":
        from war.engine.rivals import pick

        return pick
    if name == "simulate":
        from war.odds.seeded import simulate

        return simulate
    raise AttributeError(f"module 'war' has no attribute {name!r}")
