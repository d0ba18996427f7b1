import csv
import json
import math
import os
import pty
import runpy
import signal
import statistics
import subprocess
from functools import cache

import pytest

from tests.support.commands import WAR, run_war
from war import Rules
from war.tools.folders import SITE
from war.tools.simulate import simulate


@cache
def summary(arguments):
    run = run_war("simulate", "--json", "--seed", 1, *arguments.split())
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)


def within_error(known, deviation, games, known_games, rounding):
    """Four standard errors of the gap between this sample and the known figure's, plus rounding."""
    error = deviation * math.sqrt(1 / games + 1 / known_games)
    return pytest.approx(known, abs=4 * error + rounding)


@pytest.mark.parametrize(("down", "battles", "draws"), [(3, 21.2, 0.104), (1, 23.3, 0.127)])
def test_known_figures_of_quick_games(down, battles, draws):
    found = summary(f"--games 20000 --down {down}")
    mean = within_error(battles, found["battles"]["sd"], 20_000, 100_000, 0.05)
    assert found["battles"]["mean"] == mean
    assert found["battles"]["mean"] + found["wars"]["mean"] != mean, "a war is not a battle"
    assert found["draws"] / 20_000 == within_error(draws, 0.33, 20_000, 100_000, 0.0005)
    assert found["wins"][0] / sum(found["wins"]) == within_error(0.5, 0.5, 17_000, math.inf, 0)


@pytest.mark.parametrize(
    ("down", "games", "mean", "median", "deviation"),
    [(3, 10_000, 266, 201, 218), (1, 2000, 444, 336, 361)],
)
def test_known_figures_of_full_games(down, games, mean, median, deviation):
    found = summary(f"--games {games} --length full --down {down}")
    battles = found["battles"]
    assert found["draws"] == 0
    known_mean = within_error(mean, deviation, games, 20_000, 0.5)
    assert battles["mean"] == known_mean
    # For lengths shaped like these, the median errs about as much as the mean, and s.d. 1.5 times.
    assert battles["median"] == within_error(median, deviation, games, 20_000, 0.5)
    assert battles["sd"] == within_error(deviation, 1.5 * deviation, games, 20_000, 0.5)
    if down == 3:
        assert battles["mean"] + found["wars"]["mean"] != known_mean, "a war is not a battle"
        long = sum(bar["games"] for bar in found["histogram"] if bar["from"] >= 550)
        assert long / games == within_error(0.098, 0.3, games, 20_000, 0.0005)
        script = runpy.run_path(SITE / "docs/draw_lengths.py")
        assert script["draw"](found) == (SITE / script["CHART"]).read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [("--pickup seat-order", 0.2, 0.6), ("--pickup seat-order --down 1", 0.65, 1), ("", 0, 0)],
)
def test_the_share_of_games_with_won_cards_under_that_never_end(options, least, most):
    found = summary(f"--games 100 --length full --won-cards under {options}")
    assert least <= found["reasons"].get("endless", 0) / 100 <= most


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    def games(seed, cores):
        return list(simulate(Rules(), 450, seed, cores))

    assert games(7, 1) == games(7, 2) == games(7, 3) != games(8, 1)
    assert games(None, 2) != games(None, 2)


def test_the_csv_has_a_row_a_game_and_agrees_with_the_summary(tmp_path):
    found = summary(f"--games 250 --length full --csv {tmp_path / 'games.csv'}")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    lengths = sorted(int(row["battles"]) for row in rows)
    margin = 1.96 * statistics.stdev(lengths) / math.sqrt(250)
    assert [int(row["game"]) for row in rows] == list(range(1, 251))
    assert found["wins"] == [[row["winner"] for row in rows].count(seat) for seat in "01"]
    assert found["wars"]["total"] == sum(int(row["wars"]) for row in rows)
    assert sum(bar["games"] for bar in found["histogram"]) == 250
    assert found["battles"] == {
        "mean": pytest.approx(mean := statistics.mean(lengths)),
        "ci95": pytest.approx([mean - margin, mean + margin], abs=0.01),
        "sd": pytest.approx(statistics.stdev(lengths)),
        "median": statistics.median(lengths),
        "p90": lengths[224],
        "max": lengths[-1],
    }


@pytest.mark.parametrize("games", [1, 300])
def test_the_report_for_people(games):
    run = run_war("simulate", "--games", games)
    assert run.stderr == ""
    for words in ("secure shuffle", "Seat 0 wins", "Draws", "median", "90th", "Wars", "#" * 40):
        assert words in run.stdout


def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_cleanly(tmp_path):
    (tmp_path / "games.csv").write_text("earlier")
    screen, terminal = pty.openpty()
    command = [*WAR, "simulate", "--games", "10000000", "--csv", tmp_path / "games.csv"]
    with subprocess.Popen(command, cwd=SITE, stderr=terminal, start_new_session=True) as process:
        shown = os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        while b"war: stopped" not in shown:
            shown += os.read(screen, 65536)
    assert b"of 10,000,000 games" in shown
    assert b"Traceback" not in shown
    assert process.returncode == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
