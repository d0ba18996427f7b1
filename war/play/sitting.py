"""One game as it is chosen, played and saved."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from war.engine.game import Game
from war.engine.rules import Rules
from war.play.history import History

if TYPE_CHECKING:
    from war.engine.shuffle import Shuffle

MODES = ("computer", "two")


@dataclass(frozen=True, kw_only=True)
class Choices:
    """The start screen's choices, in the words of the page's address."""

    mode: str
    length: str
    down: str
    won: str

    def rules(self) -> Rules:
        down = int(self.down)
        if self.length == "quick":
            return Rules(cards_down=down)
        return Rules(
            length="full", cards_down=down, won_cards="under" if self.won == "under" else "pile"
        )

    def as_query(self) -> str:
        return f"mode={self.mode}&length={self.length}&down={self.down}&won={self.won}"


class Sitting:
    """A game with who plays it and how it has gone. `key` tells it from every other game."""

    def __init__(self, key: str, mode: str, game: Game, history: History) -> None:
        self.key = key
        self.mode = mode
        self.game = game
        self.history = history

    @classmethod
    def deal(cls, key: str, choices: Choices, shuffle: Shuffle) -> Sitting:
        return cls(key, choices.mode, Game(choices.rules(), shuffle=shuffle), History([], [], 0))

    @property
    def choices(self) -> Choices:
        rules = self.game.rules
        return Choices(
            mode=self.mode, length=rules.length, down=str(rules.cards_down), won=rules.won_cards
        )

    def fits(self, choices: Choices) -> bool:
        return self.mode == choices.mode and self.game.rules == choices.rules()
