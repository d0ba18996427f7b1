"""`war simulate` as its user sees it: progress, the summary, JSON and CSV."""

import csv
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from war.engine.rules import Rules
from war.tools.errors import UsageError
from war.tools.output import replacing
from war.tools.simulate import simulate, usable_cores
from war.tools.tally import Tally

_BAR_WIDTH = 40


def run_simulation(
    rules: Rules, games: int, seed: int | None, as_json: bool, csv_path: Path | None
) -> None:
    tally = Tally()
    with ExitStack() as stack:
        rows = None
        if csv_path is not None:
            rows = csv.writer(stack.enter_context(_csv_file(csv_path)), lineterminator="\n")
            rows.writerow(["game", "winner", "reason", "battles", "wars"])
        stack.callback(_draw_progress, "")
        for batch in stack.enter_context(closing(simulate(rules, games, seed, usable_cores()))):
            if rows is not None:
                rows.writerows(
                    (number, "draw" if game.winner is None else game.winner, *game[1:])
                    for number, game in enumerate(batch, tally.games + 1)
                )
            tally.add(batch)
            filled = "#" * (_BAR_WIDTH * tally.games // games)
            _draw_progress(f"[{filled:{_BAR_WIDTH}}] {tally.games:,} of {games:,} games")
    summary = {"rules": asdict(rules), "seed": seed, **tally.summary()}
    print(json.dumps(summary) if as_json else _describe(rules, summary), flush=True)


@contextmanager
def _csv_file(path: Path) -> Iterator[TextIO]:
    """An existing file is replaced only once every game has been played."""
    if path.is_dir():
        raise UsageError(f"cannot write {path}: it is a folder")
    if path.exists() and not os.access(path, os.W_OK):
        raise UsageError(f"cannot write {path}: it is read-only")
    with ExitStack() as stack:
        # A pipe or a device is written to, not replaced.
        is_stream = path.exists() and not path.is_file()
        target = path if is_stream else stack.enter_context(replacing(path))
        yield stack.enter_context(target.open("w", encoding="utf-8", newline=""))


def _draw_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def _describe(rules: Rules, summary: dict[str, Any]) -> str:
    games, battles, seed = summary["games"], summary["battles"], summary["seed"]

    def share(count: int) -> str:
        return f"{count:>10,}  {count / games:6.1%}"

    house_rule = (
        f", won cards under the deck ({rules.pickup})" if rules.won_cards == "under" else ""
    )
    interval = (
        "  (95% confidence: {:,.2f} to {:,.2f})".format(*battles["ci95"]) if games > 1 else ""
    )
    lines = [
        f"{games:,} {rules.length} {'game' if games == 1 else 'games'}, {rules.cards_down} down"
        f"{house_rule}, {'secure shuffle' if seed is None else f'seed {seed}'}",
        "",
        f"Seat 0 wins      {share(summary['wins'][0])}",
        f"Seat 1 wins      {share(summary['wins'][1])}",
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
