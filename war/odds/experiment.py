"""A run of the odds lab: as many games under each set of rules, played a step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.shuffle import fisher_yates
from war.odds.playout import Playout, csv_header, csv_row
from war.odds.tally import Tally
from war.odds.top_cards import TopCards

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules
    from war.engine.shuffle import Shuffle
    from war.odds.playout import Played

STEP_BATTLES = 50
# A call into the browser costs as much as a shuffle does, so one call serves many.
_BYTES_A_CALL = 4096


class Trial:
    """The games under one set of rules."""

    def __init__(self, rules: Rules, shuffle: Shuffle) -> None:
        self.rules = rules
        self.tally = Tally(rules.players)
        self.top_cards = TopCards(rules)
        self._shuffle = shuffle
        self._playout: Playout | None = None
        self._rows = [csv_header()]

    def play_on(self) -> Played | None:
        """Returns a game once it is over."""
        self._playout = self._playout or Playout(self.rules, self._shuffle)
        game = self._playout.advance(STEP_BATTLES)
        if game is not None:
            self._playout = None
        return game

    def add(self, game: Played) -> None:
        self.tally.add(game)
        self.top_cards.add(game)
        self._rows.append(csv_row(self.tally.games, game))

    def take_csv(self) -> str:
        """The CSV's text since it was last taken. It is not kept, so a trial does not grow."""
        text, self._rows = "".join(self._rows), []
        return text


class Experiment:
    def __init__(
        self, rule_sets: Sequence[Rules], games: int, random_bytes: Callable[[int], bytes]
    ) -> None:
        self.trials = [Trial(rules, self._shuffle) for rules in rule_sets]
        self.games = games
        self.played = 0
        # A game counts once each trial has finished one, so a stopped run has them level.
        self._round: list[Played] = []
        self._random_bytes = random_bytes
        self._stock = b""
        self._used = 0

    @property
    def is_finished(self) -> bool:
        return self.played == self.games

    def step(self) -> None:
        """Play on for a short while. The trials take turns, a game each."""
        game = self.trials[len(self._round)].play_on()
        if game is not None:
            self._round.append(game)
        if len(self._round) == len(self.trials):
            for trial, each in zip(self.trials, self._round):
                trial.add(each)
            self._round = []
            self.played += 1

    def _shuffle(self, cards: list[Card]) -> list[Card]:
        return fisher_yates(cards, self._unused_bytes)

    def _unused_bytes(self, count: int) -> bytes:
        if self._used + count > len(self._stock):
            self._stock, self._used = self._random_bytes(_BYTES_A_CALL), 0
        self._used += count
        return self._stock[self._used - count : self._used]
