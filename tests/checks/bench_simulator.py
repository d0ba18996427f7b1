"""The simulator against a bare loop, on two cores, and at ten times the size."""

import subprocess
import sys
import time
from functools import partial
from statistics import median

from tests.support.games import seeded_shuffle
from war import Rules
from war.tools.simulate import play_batch, simulate

FULL = Rules(length="full")
TRIES = 5
# A process's peak memory starts from its parent's size, so a small one stands between.
WEIGH = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def bare_game(shuffle):
    """A full game, three down, on lists of integers. Returns how many battles it took."""
    pack = shuffle(list(range(13)) * 4)
    first, second, first_won, second_won = pack[:26], pack[26:], [], []
    table, battles, face_down = [], 0, 0
    while (first or first_won) and (second or second_won):
        if len(first) <= face_down and first_won:
            first, first_won = first + shuffle(first_won), []
        if len(second) <= face_down and second_won:
            second, second_won = second + shuffle(second_won), []
        if face_down:
            for deck in (first, second):
                table += [deck.pop(0) for _ in range(min(face_down, len(deck) - 1))]
        one, other = first.pop(0), second.pop(0)
        table += (one, other)
        face_down = 3 if one == other else 0
        if not face_down:
            (first_won if one > other else second_won).extend(table)
            table = []
            battles += 1
    return battles + bool(table)


def timed(action):
    start = time.perf_counter()
    result = action()
    return time.perf_counter() - start, result


def cost_against_bare_loop(seed):
    shuffle = seeded_shuffle(seed)
    bare, bare_battles = timed(lambda: sum(bare_game(shuffle) for _ in range(2000)))
    real, games = timed(lambda: play_batch(FULL, seed, 0, 2000))
    # By battle, so that the luck of the deals does not count.
    return (real / sum(game.battles for game in games)) / (bare / bare_battles)


def gain_from_second_core(seed):
    one, two = (timed(partial(list, simulate(FULL, 8000, seed, cores)))[0] for cores in (1, 2))
    return one / two


def run_command(games):
    """The seconds that `war simulate` takes, and its largest process in kilobytes."""
    command = [sys.executable, "-m", "war", "simulate", "--games", str(games), "--seed", "1"]
    return timed(lambda: int(subprocess.check_output([sys.executable, "-c", WEIGH, *command])))


def measure(verdicts):
    cost = median(map(cost_against_bare_loop, range(TRIES)))
    verdicts.report("simulator: a full game / a bare loop's", cost, most=10)
    gain = median(map(gain_from_second_core, range(TRIES)))
    verdicts.report("simulator: two cores / one", gain, least=1.7)
    (short, small), (long, large) = run_command(100_000), run_command(1_000_000)
    detail = f"{short:.1f} s to {long:.1f} s"
    verdicts.report("simulator: time for ten times the games", long / short, detail, most=11)
    detail = f"{small:,} to {large:,} KB"
    verdicts.report("simulator: memory for ten times the games", large / small, detail, most=1.05)
