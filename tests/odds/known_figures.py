"""Figures from a separate implementation of the rules, and how near a sample must come."""

import math

from war import Rules

FULL = {"length": "full"}
# The rules, how many games the figures are from, and the figures. Draws are in per cent.
KNOWN = [
    ({}, 100_000, {"mean": 21.2, "draws": 10.4}),
    ({"cards_down": 1}, 100_000, {"mean": 23.3, "draws": 12.7}),
    (FULL, 20_000, {"mean": 266, "median": 201, "sd": 218}),
    (FULL | {"cards_down": 1}, 20_000, {"mean": 444, "median": 336, "sd": 361}),
    ({"players": 3}, 40_000, {"mean": 13.5, "draws": 6.2}),
    ({"players": 4}, 40_000, {"mean": 11.8, "draws": 14.1}),
    ({"pack": "numbers", "score": "product", "cards_down": 0}, 40_000, {"mean": 9.8}),
    (FULL | {"players": 3}, 4000, {"mean": 270, "sd": 205}),
    (FULL | {"players": 3, "war_among": "all"}, 4000, {"mean": 230}),
    (FULL | {"players": 4}, 4000, {"mean": 293}),
    (FULL | {"pack": "short"}, 4000, {"mean": 70}),
    (FULL | {"pack": "jokers"}, 4000, {"mean": 306}),
    (FULL | {"cards_down": 0}, 4000, {"mean": 569}),
    (FULL | {"cards_down": 2}, 4000, {"mean": 338}),
]
CASES = [(Rules(**options), games, figures) for options, games, figures in KNOWN]
NAMES = [",".join(map("{0[0]}={0[1]}".format, each.items())) or "common" for each, _, _ in KNOWN]
MOST_ERRORS = 4


def gaps(tally, known_games, figures):
    """For each figure: the sample's, and its gap in standard errors, beyond the rounding."""
    deviation, drawn = tally.deviation(), tally.draws / tally.games
    # For lengths shaped like these, the median errs about as much as the mean, and s.d. 1.5 times.
    found = {
        "mean": (tally.mean(), deviation),
        "median": (tally.median(), deviation),
        "sd": (deviation, 1.5 * deviation),
        "draws": (100 * drawn, 100 * math.sqrt(drawn * (1 - drawn))),
    }
    for name, known in figures.items():
        figure, spread = found[name]
        gap = abs(figure - known) - (0.5 if isinstance(known, int) else 0.05)
        yield name, figure, max(gap, 0) / (spread * math.sqrt(1 / tally.games + 1 / known_games))
