"""`war simulate`: its arguments, and the run that they ask for."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from war.engine.rivals import LEVELS
from war.engine.rules import OPTIONS, Need, Option, Rules, either, is_allowed, unmet, values_of
from war.odds.playout import csv_header, csv_row
from war.odds.seeded import USUAL_GAMES
from war.odds.tally import Tally
from war.tools import report
from war.tools.errors import UsageError
from war.tools.output import replacing
from war.tools.workers import play_on_cores, usable_cores

MOST_GAMES = 10_000_000
_STANDARD_OUTPUT = 1
_FLAGS = {option.name: "--" + option.name.replace("_", "-") for option in OPTIONS}
_FLAGS["cards_down"] = "--down"


def add_arguments(parser: argparse.ArgumentParser, read_path: Callable[[str], Path]) -> None:
    add = parser.add_argument
    add("--games", type=_games, default=USUAL_GAMES, metavar="N", help=f"default {USUAL_GAMES}")
    add("--seed", type=_seed, help="a whole number; without one the shuffle is the secure one")
    add("--json", action="store_true", help="print one JSON object")
    add(
        "--csv",
        type=lambda text: _STANDARD_OUTPUT if text == "-" else read_path(text),
        metavar="FILE",
        help="write a row for each game; with -, to standard output, and the summary to stderr",
    )
    add("--deals", action="store_true", help="add each seat's cards, as dealt, to the rows")
    add(
        "--rivals",
        type=_rivals,
        default=(),
        metavar="A,B",
        help=f"who plays each seat with --hand 3: {_either(LEVELS)}; default easy,easy",
    )
    rules = parser.add_argument_group("rules", "The first value of each is its default.")
    for option in OPTIONS:
        rules.add_argument(
            _FLAGS[option.name],
            dest=option.name,
            type=partial(_value_of, option),
            default=option.values[0],
            metavar="none|N" if option.is_count else "|".join(map(str, option.values)),
            help="; ".join(_in_words(need) for need in option.needs),
        )


def run(options: argparse.Namespace) -> None:
    rules = _rules_from(vars(options))
    if options.deals and options.csv is None:
        raise UsageError("--deals needs --csv")
    if options.rivals and not rules.hand:
        raise UsageError("--rivals needs --hand 3")
    tally = _play(rules, options)
    summary = {"rules": values_of(rules), "seed": options.seed, **tally.summary()}
    if rules.hand:
        summary["rivals"] = options.rivals or (LEVELS[0],) * rules.players
    text = json.dumps(summary) if options.json else report.describe(rules, summary)
    # Whatever reads the rows from a pipe must get nothing else.
    print(text, file=sys.stderr if options.csv == _STANDARD_OUTPUT else sys.stdout, flush=True)


def _play(rules: Rules, options: argparse.Namespace) -> Tally:
    games, csv, deals = options.games, options.csv, options.deals
    tally = Tally(rules.players)
    deck_columns = rules.players if deals else 0
    with ExitStack() as stack:
        rows = None if csv is None else stack.enter_context(_csv_file(csv))
        if rows is not None:
            rows.write(csv_header(deck_columns))
        stack.callback(report.clear_progress)
        batches = play_on_cores(rules, games, options.seed, usable_cores(), deals, options.rivals)
        for batch in stack.enter_context(closing(batches)):
            for game in batch:
                tally.add(game)
                if rows is not None:
                    rows.write(csv_row(tally.games, game, deck_columns))
            report.draw_progress(tally.games, games)
    return tally


def _read(text: str) -> int | str | None:
    """A value as people type it: "10,000", "Ace Low" or "NONE"."""
    text = text.strip().lower()
    with suppress(ValueError):
        return int(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text))
    return None if text == "none" else re.sub(r"[\s_]+", "-", text)


def _games(text: str) -> int:
    games = _read(text)
    if isinstance(games, int) and 1 <= games <= MOST_GAMES:
        return games
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MOST_GAMES}")


def _seed(text: str) -> int:
    seed = _read(text)
    if isinstance(seed, int):
        return seed
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")


def _rivals(text: str) -> tuple[str, ...]:
    levels = tuple(text.lower().replace(",", " ").split())
    if len(levels) == 2 and set(levels) <= set(LEVELS):
        return levels
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a level for each of two seats, like hard,medium: "
        f"a level is {_either(LEVELS)}"
    )


def _value_of(option: Option, text: str) -> object:
    value = _read(text)
    if is_allowed(option, value):
        return value
    allowed = "a whole number from 1" if option.is_count else _either(option.values)
    raise argparse.ArgumentTypeError(f"{text!r} is not {allowed}")


def _rules_from(arguments: dict[str, Any]) -> Rules:
    values = {option.name: arguments[option.name] for option in OPTIONS}
    for option in OPTIONS:
        value = values[option.name]
        need = unmet(option, value, values, option.needs)
        if need is not None:
            raise UsageError(f"{_FLAGS[option.name]} {_in_words(need._replace(values=(value,)))}")
    return Rules(**values)


def _in_words(need: Need) -> str:
    values = "any other" if need.values is None else _either(need.values)
    return f"{values} needs {_FLAGS[need.other]} {_either(need.among)}"


def _either(values: tuple[object, ...]) -> str:
    return either(values).replace("'", "")


@contextmanager
def _csv_file(path: Path | int) -> Iterator[TextIO]:
    """An existing file is replaced only once every game has been played."""
    if isinstance(path, Path) and path.is_dir():
        raise UsageError(f"cannot write {path}: it is a folder")
    with ExitStack() as stack:
        target: Path | int
        if isinstance(path, int):
            target = os.dup(path)
        elif (descriptor := _descriptor_of(path)) is not None:
            # The shell opened it, and chose whether to add to it or empty it.
            target = os.dup(descriptor)
        elif path.exists() and not os.access(path, os.W_OK):
            raise UsageError(f"cannot write {path}: it is read-only")
        elif path.exists() and not path.is_file():
            target = path  # A pipe or a device is written to, not replaced.
        else:
            target = stack.enter_context(replacing(path))
        yield stack.enter_context(open(target, "w", encoding="utf-8", newline=""))


def _descriptor_of(path: Path) -> int | None:
    """The open output that this path stands for, as /dev/stdout and /dev/fd/3 do."""
    is_numbered = re.search(r"/fd/\d{1,9}$", path.as_posix())
    for descriptor in [int(path.name)] if is_numbered else [1, 2]:
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None
