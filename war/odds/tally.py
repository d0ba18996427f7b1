"""Sums up games in a space that does not grow with their number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from war.odds.playout import Played

_Z_95 = 1.959964
_ROUND_WIDTHS = (1, 2, 5)
_MOST_BARS = 25


class Tally:
    def __init__(self, seats: int) -> None:
        self.games = self.draws = self.wars = self._battles = self._squares = 0
        self.wins = [0] * seats
        self._reasons: dict[str, int] = {}
        self._games_of_length: dict[int, int] = {}
        # Kept in order as they come: MicroPython is very slow to sort what is nearly sorted.
        self.lengths: list[int] = []

    def add(self, game: Played) -> None:
        winner, reason, length, wars, _ = game
        self.games += 1
        self.wars += wars
        self._battles += length
        self._squares += length * length
        if winner is None:
            self.draws += 1
        else:
            self.wins[winner] += 1
        self._reasons[reason] = self._reasons.get(reason, 0) + 1
        if length in self._games_of_length:
            self._games_of_length[length] += 1
        else:
            self._games_of_length[length] = 1
            _insert_in_order(self.lengths, length)

    def mean(self) -> float:
        return self._battles / self.games

    def deviation(self) -> float | None:
        games = self.games
        spread = games * self._squares - self._battles**2
        return None if games < 2 else float((spread / (games * (games - 1))) ** 0.5)

    def margin(self) -> float | None:
        """Half the width of the mean's 95 % confidence interval."""
        deviation = self.deviation()
        return None if deviation is None else float(_Z_95 * deviation / self.games**0.5)

    def median(self) -> float:
        return (self._nth((self.games + 1) // 2) + self._nth(self.games // 2 + 1)) / 2

    def percentile(self, percent: int) -> int:
        return self._nth((percent * self.games + 99) // 100)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints; docs/reference.md lists the fields."""
        mean, margin = self.mean(), self.margin()
        spans = spans_for([self])
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "reasons": dict(sorted(self._reasons.items())),
            "battles": {
                "mean": mean,
                "ci95": None if margin is None else [mean - margin, mean + margin],
                "sd": self.deviation(),
                "median": self.median(),
                "p90": self.percentile(90),
                "max": self.lengths[-1],
            },
            "wars": {"mean": self.wars / self.games, "total": self.wars},
            "histogram": [
                {"from": least, "to": most, "games": games}
                for (least, most), games in zip(spans, self.games_in(spans))
            ],
        }

    def games_in(self, spans: list[tuple[int, int]]) -> list[int]:
        counts, at = [0] * len(spans), 0
        for length in self.lengths:
            while length > spans[at][1]:
                at += 1
            counts[at] += self._games_of_length[length]
        return counts

    def _nth(self, rank: int) -> int:
        """The length of the rank-th shortest game."""
        for length in self.lengths:
            rank -= self._games_of_length[length]
            if rank <= 0:
                break
        return length


def spans_for(tallies: list[Tally]) -> list[tuple[int, int]]:
    """Each bar's shortest and longest game, in a histogram that suits all these tallies.

    The bars have one round width. The last also takes the longest 1 % of games.
    """
    shortest = min([tally.lengths[0] for tally in tallies])
    longest = max([tally.lengths[-1] for tally in tallies])
    reach = max([tally.percentile(99) for tally in tallies])
    widths = (step * 10**power for power in range(12) for step in _ROUND_WIDTHS)
    width = next(width for width in widths if (reach - shortest) // width < _MOST_BARS - 1)
    starts = range(shortest // width * width, reach + 1, width)
    return [(start, start + width - 1 if start + width <= reach else longest) for start in starts]


def _insert_in_order(numbers: list[int], number: int) -> None:
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) // 2
        if numbers[middle] < number:
            low = middle + 1
        else:
            high = middle
    numbers.insert(low, number)
