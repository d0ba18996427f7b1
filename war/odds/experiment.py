"""A run of the odds lab: as many games under each set of rules, played a step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.engine.shuffle import fisher_yates
from war.odds.playout import Played, Playout
from war.odds.tally import Tally
from war.odds.top_cards import TopCards

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules
    from war.engine.shuffle import Shuffle

STEP_BATTLES = 50
# A call into the browser costs as much as a shuffle does, so one call serves many.
_BYTES_A_CALL = 4096


class Row(NamedTuple):
    """A game's cells in the lab's CSV. `game` counts from 1, and `winner` is None for a draw."""

    game: int
    winner: int | None
    reason: str
    battles: int
    wars: int


class Trial:
    """The games under one set of rules. Its wars are those fought, as the end screen counts."""

    def __init__(self, rules: Rules, shuffle: Shuffle) -> None:
        self.rules = rules
        self.tally = Tally(rules.players)
        self.top_cards = TopCards(rules)
        self._shuffle = shuffle
        self._playout: Playout | None = None
        self._rows: list[Row] = []

    @property
    def battles_so_far(self) -> int:
        return self._playout.battles if self._playout else 0

    def play_on(self) -> Played | None:
        """Returns a game once it is over."""
        self._playout = playout = self._playout or Playout(self.rules, self._shuffle)
        game = playout.advance(STEP_BATTLES)
        if game is None:
            return None
        self._playout = None
        return Played(
            winner=game.winner,
            reason=game.reason,
            battles=game.battles,
            wars=playout.wars_fought,
            decks=game.decks,
        )

    def add(self, game: Played) -> None:
        self.tally.add(game)
        self.top_cards.add(game)
        self._rows.append(
            Row(
                game=self.tally.games,
                winner=game.winner,
                reason=game.reason,
                battles=game.battles,
                wars=game.wars,
            )
        )

    def take_rows(self) -> list[Row]:
        """Those added since they were last taken. They are not kept, so a trial does not grow."""
        rows, self._rows = self._rows, []
        return rows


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

    @property
    def battles_so_far(self) -> int:
        """In the game that is being played, which may be a very long one."""
        return self.trials[len(self._round)].battles_so_far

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
