"""Speed and memory against their targets. docs/speed.md gives the method."""

import argparse
import time

from tests.checks import (
    bench_lab,
    bench_memory,
    bench_players,
    bench_simulator,
    bench_start,
    bench_taps,
)
from tests.checks.verdicts import Verdicts

PARTS = {
    "start": bench_start,
    "taps": bench_taps,
    "players": bench_players,
    "memory": bench_memory,
    "lab": bench_lab,
    "simulator": bench_simulator,
}


def main(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests benchmark")
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args(arguments).only
    verdicts = Verdicts()
    for name in [only] if only else PARTS:
        start = time.monotonic()
        PARTS[name].measure(verdicts)
        print(f"({name} took {time.monotonic() - start:.0f} s)", flush=True)
    return 1 if verdicts.missed else 0
