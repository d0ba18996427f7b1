"""One game that nobody watches, and its row in the CSV."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.engine.events import Battle
from war.engine.game import Game

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.rules import Rules
    from war.engine.shuffle import Shuffle


class Played(NamedTuple):
    """A finished game. `winner` is None for a draw; `decks` has each seat's cards as dealt.

    `wars` counts every tie, an unfought one too.
    """

    winner: int | None
    reason: str
    battles: int
    wars: int
    decks: list[list[str]]


class Playout:
    """A game that is played a stretch at a time, so that a long one holds nothing up."""

    def __init__(self, rules: Rules, shuffle: Shuffle, rivals: Sequence[str] = ()) -> None:
        """`rivals` has each seat's level in Tactics. Without them, the oldest card is played."""
        self._game = game = Game(rules, shuffle=shuffle)
        self._rivals = rivals
        self._decks = [[card.name for card in cards] for cards in game.unplayed()]
        self._wars = 0
        self.wars_fought = 0

    @property
    def battles(self) -> int:
        return self._game.battles

    def advance(self, battles: int) -> Played | None:
        """Play this many battles at most. Returns the game once it is over."""
        game = self._game
        play_battle = self._play_rivals if self._rivals else game.play_battle
        for _ in range(battles):
            battle = play_battle()
            if battle.wars:
                self._wars += battle.wars
                self.wars_fought += battle.wars_fought
            outcome = game.outcome
            if outcome is not None:
                return Played(outcome.winner, outcome.reason, game.battles, self._wars, self._decks)
        return None

    def _play_rivals(self) -> Battle:
        from war.engine.rivals import pick  # Here, since the lab has no use for it.

        game = self._game
        for _ in ("lead", "answer"):
            seat = game.due[0]
            for event in game.flip(seat, pick(game, self._rivals[seat])):
                if isinstance(event, Battle):
                    return event
        return game.play_battle()


def csv_header(deck_columns: int = 0) -> str:
    decks = "".join([f",deck{seat}" for seat in range(deck_columns)])
    return f"game,winner,reason,battles,wars{decks}\n"


def csv_row(number: int, game: Played, deck_columns: int = 0) -> str:
    """No field can hold a comma or a quote, so none is quoted."""
    winner = "draw" if game.winner is None else game.winner
    decks = "".join(["," + " ".join(deck) for deck in game.decks[:deck_columns]])
    return f"{number},{winner},{game.reason},{game.battles},{game.wars}{decks}\n"
