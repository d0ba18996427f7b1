"""Sums up simulated games in a space that does not grow with their number."""

import math
from collections import Counter
from typing import Any

from war.tools.simulate import Result

_Z_95 = 1.959964
_ROUND_WIDTHS = (1, 2, 5)


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self._winners: Counter[int | None] = Counter()
        self._reasons: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._wars = 0

    def add(self, results: list[Result]) -> None:
        winners, reasons, lengths, wars = zip(*results, strict=True)
        self.games += len(results)
        self._winners.update(winners)
        self._reasons.update(reasons)
        self._lengths.update(lengths)
        self._wars += sum(wars)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints; docs/reference.md lists the fields."""
        games = self.games
        mean = sum(length * count for length, count in self._lengths.items()) / games
        squares = math.fsum((length - mean) ** 2 * n for length, n in self._lengths.items())
        deviation = math.sqrt(squares / (games - 1)) if games > 1 else None
        margin = None if deviation is None else _Z_95 * deviation / math.sqrt(games)
        return {
            "games": games,
            "wins": [self._winners[0], self._winners[1]],
            "draws": self._winners[None],
            "reasons": dict(sorted(self._reasons.items())),
            "battles": {
                "mean": mean,
                "ci95": None if margin is None else [mean - margin, mean + margin],
                "sd": deviation,
                "median": (self._nth((games + 1) // 2) + self._nth(games // 2 + 1)) / 2,
                "p90": self._nth((9 * games + 9) // 10),
                "max": max(self._lengths),
            },
            "wars": {"mean": self._wars / games, "total": self._wars},
            "histogram": self._histogram(),
        }

    def _nth(self, rank: int) -> int:
        """The length of the rank-th shortest game."""
        for length in sorted(self._lengths):
            rank -= self._lengths[length]
            if rank <= 0:
                break
        return length

    def _histogram(self) -> list[dict[str, int]]:
        """Up to 25 bars of one round width. The last also takes the longest 1 % of games."""
        reach = self._nth((99 * self.games + 99) // 100)
        widths = (step * 10**power for power in range(12) for step in _ROUND_WIDTHS)
        width = next(width for width in widths if (reach - min(self._lengths)) // width < 24)
        bars: Counter[int] = Counter()
        for length, count in self._lengths.items():
            bars[min(length, reach) // width] += count
        return [
            {
                "from": bar * width,
                "to": max(self._lengths) if bar == max(bars) else (bar + 1) * width - 1,
                "games": bars[bar],
            }
            for bar in range(min(bars), max(bars) + 1)
        ]
