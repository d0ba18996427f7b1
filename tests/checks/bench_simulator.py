"""The simulator against a bare loop, on two cores, at ten times the size, and on known figures."""

import subprocess
import sys
import time
from functools import partial
from itertools import islice
from statistics import median

from tests.odds import known_figures
from tests.support.games import seeded_shuffle
from war import Rules, simulate
from war.odds.tally import Tally
from war.tools.workers import play_on_cores, usable_cores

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
    """By battle, so that the luck of the deals does not count. The two take turns at the CPU."""
    shuffle, games = seeded_shuffle(seed), simulate(FULL, 2000, seed)
    bare = real = bare_battles = real_battles = 0
    for _ in range(200):
        start = time.process_time()
        bare_battles += sum(bare_game(shuffle) for _ in range(10))
        middle = time.process_time()
        real_battles += sum(game.battles for game in islice(games, 10))
        bare, real = bare + middle - start, real + time.process_time() - middle
    return (real / real_battles) / (bare / bare_battles)


def gain_from_second_core(seed):
    one, two = (timed(partial(list, play_on_cores(FULL, 8000, seed, n)))[0] for n in (1, 2))
    return one / two


def run_command(games):
    """The seconds that `war simulate` takes, and its largest process in kilobytes."""
    command = [sys.executable, "-m", "war", "simulate", "--games", str(games), "--seed", "1"]
    return timed(lambda: int(subprocess.check_output([sys.executable, "-c", WEIGH, *command])))


def compare_with_known_figures(verdicts):
    for name, (rules, games, figures) in zip(known_figures.NAMES, known_figures.CASES, strict=True):
        tally = Tally(rules.players)
        for batch in play_on_cores(rules, games, 1, usable_cores()):
            for game in batch:
                tally.add(game)
        for kind, figure, gap in known_figures.gaps(tally, games, figures):
            label = f"simulator: standard errors off the known {kind}"
            detail = f"{figure:.4g} for {figures[kind]}; {name}"
            verdicts.report(label, gap, detail, most=known_figures.MOST_ERRORS)


def measure(verdicts):
    cost = median(map(cost_against_bare_loop, range(TRIES)))
    verdicts.report("simulator: a full game / a bare loop's", cost, most=4)
    gain = median(map(gain_from_second_core, range(TRIES)))
    verdicts.report("simulator: two cores / one", gain, least=1.7)
    (short, small), (long, large) = run_command(100_000), run_command(1_000_000)
    detail = f"{short:.1f} s to {long:.1f} s"
    verdicts.report("simulator: time for ten times the games", long / short, detail, most=11)
    detail = f"{small:,} to {large:,} KB"
    verdicts.report("simulator: memory for ten times the games", large / small, detail, most=1.05)
    compare_with_known_figures(verdicts)
