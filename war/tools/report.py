"""What `war simulate` prints for people: progress and the summary."""

import sys
from typing import Any

from war.engine.rules import OPTIONS, Rules

_BAR_WIDTH = 40
_ALWAYS_NAMED = ("length", "cards_down")


def draw_progress(played: int, games: int) -> None:
    filled = "#" * (_BAR_WIDTH * played // games)
    _overwrite(f"[{filled:{_BAR_WIDTH}}] {played:,} of {games:,} games")


def clear_progress() -> None:
    _overwrite("")


def _overwrite(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def describe(rules: Rules, summary: dict[str, Any]) -> str:
    games, battles, seed = summary["games"], summary["battles"], summary["seed"]

    def share(count: int) -> str:
        return f"{count:>10,}  {count / games:6.1%}"

    house_rules = "".join(
        f", {option.name.replace('_', ' ')} {value}"
        for option in OPTIONS
        if (value := getattr(rules, option.name)) != option.values[0]
        and option.name not in _ALWAYS_NAMED
    )
    if rules.hand:
        house_rules += ", " + " against ".join(summary["rivals"])
    interval = (
        "  (95% confidence: {:,.2f} to {:,.2f})".format(*battles["ci95"]) if games > 1 else ""
    )
    lines = [
        f"{games:,} {rules.length} {'game' if games == 1 else 'games'}, {rules.cards_down} down"
        f"{house_rules}, {'secure shuffle' if seed is None else f'seed {seed}'}",
        "",
        *(f"Seat {seat} wins      {share(wins)}" for seat, wins in enumerate(summary["wins"])),
        f"Draws            {share(summary['draws'])}",
    ]
    if "endless" in summary["reasons"]:
        lines.append(f"  endless        {share(summary['reasons']['endless'])}")
    lines += [
        "",
        f"Battles, mean    {battles['mean']:>10,.2f}{interval}",
        f"  median         {battles['median']:>10,.1f}",
        f"  90th percentile{battles['p90']:>10,}",
        f"  longest        {battles['max']:>10,}",
        f"Wars a game      {summary['wars']['mean']:>10,.2f}",
        "",
        "          Battles     Games",
    ]
    tallest = max(bar["games"] for bar in summary["histogram"])
    for bar in summary["histogram"]:
        span = f"{bar['from']:,}" + (f"-{bar['to']:,}" if bar["to"] != bar["from"] else "")
        drawn = "#" * round(_BAR_WIDTH * bar["games"] / tallest)
        lines.append(f"{span:>17}{bar['games']:>10,}  {drawn}".rstrip())
    return "\n".join(lines)
