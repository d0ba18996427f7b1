"""`war simulate`, run as a user runs it."""

import csv
import json
import os
import pty
import shlex
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

from tests.support.commands import WAR, run_war
from war import Rules, simulate
from war.engine.rules import values_of
from war.tools.cli import main
from war.tools.folders import SITE
from war.tools.workers import play_on_cores, usable_cores


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    def games(seed, cores):
        return [game for batch in play_on_cores(Rules(), 450, seed, cores, True) for game in batch]

    assert list(simulate(Rules(), 450, 7)) == games(7, 1) == games(7, 3) != games(8, 1)
    assert games(None, 2) != games(None, 2)


def test_every_option_as_people_type_it_reaches_the_csv_and_the_summary(tmp_path):
    arguments = """--games 1,000 --seed 3 --players 3 --length FULL --battle-limit 5 --down 0
        --pack Numbers --ranking "Lowest Wins" --score Sum --war-among ALL --won-cards under
        --pickup " random" --json --deals --csv"""
    run = run_war("simulate", *shlex.split(arguments), tmp_path / "games.csv")
    found = json.loads(run.stdout)
    values = [3, "full", 5, 0, "numbers", "lowest-wins", "sum", "all", "under", "random", 0]
    assert found["rules"] == dict(zip(values_of(Rules()), values, strict=True))
    games = list(simulate(Rules(**found["rules"]), games=1000, seed=3))
    header, *rows = csv.reader((tmp_path / "games.csv").read_text().splitlines())
    assert header == ["game", "winner", "reason", "battles", "wars", "deck0", "deck1", "deck2"]
    for number, (row, game) in enumerate(zip(rows, games, strict=True), 1):
        winner = "draw" if game.winner is None else game.winner
        assert row == [*map(str, (number, winner, *game[1:4])), *map(" ".join, game.decks)]
    winners = [game.winner for game in games]
    assert [*found["wins"], found["draws"]] == [winners.count(seat) for seat in (0, 1, 2, None)]


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("--players 5", "--players: '5' is not 2, 3 or 4"),
        ("--pack tarot", "--pack: 'tarot' is not standard, jokers, short or numbers"),
        ("--battle-limit 0", "--battle-limit: '0' is not a whole number from 1"),
        ("--battle-limit 9", "--battle-limit 9 needs --length full"),
        ("--score product", "--score product needs --pack numbers"),
        ("--pack short --ranking two-beats-ace", "two-beats-ace needs --pack standard or jokers"),
        ("--length full --pickup random", "--pickup random needs --won-cards under"),
        ("--games 1,5", "not a whole number"),
        ("--rivals hard,easy", "--rivals needs --hand 3"),
        ("--hand 3 --rivals hard", "a level for each of two seats"),
        ("--hand 3 --rivals hard,gus", "a level is easy, medium or hard"),
        ("--hand 3 --players 3", "--hand 3 needs --players 2"),
        ("--seed 1,5", "--seed: '1,5' is not a whole number"),
        ("--deals", "--deals needs --csv"),
    ],
)
def test_a_bad_option_is_one_line_in_the_names_of_the_flags(arguments, line, capsys):
    assert main(["simulate", *arguments.split()]) == 2
    out, complaint = capsys.readouterr()
    assert (out, complaint.count("\n"), line in complaint) == ("", 1, True)


def test_rivals_play_by_seat_and_a_deal_includes_the_hand(tmp_path):
    arguments = ["--hand", 3, "--rivals", "Easy, MEDIUM", "--games", 200, "--seed", 1]
    run = run_war("simulate", *arguments, "--json", "--deals", "--csv", tmp_path / "games.csv")
    found = json.loads(run.stdout)
    assert (found["rivals"], found["wins"][1] > 2 * found["wins"][0]) == (["easy", "medium"], True)
    first = next(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert len({*first["deck0"].split(), *first["deck1"].split()}) == 52
    assert "hand 3, easy against medium, seed 1" in run_war("simulate", *arguments).stdout


@pytest.mark.parametrize("games", [1, 300])
def test_the_report_for_people(games):
    run = run_war("simulate", "--games", games, "--players", 3, "--pack", "short")
    assert run.stderr == ""
    for words in ("pack short, secure shuffle", "Seat 2 wins", "Draws", "90th", "Wars", "#" * 40):
        assert words in run.stdout


@pytest.mark.parametrize(
    ("redirection", "first", "last"),
    [
        ("/dev/stdout >>", "earlier", "{"),
        ("/dev/stdout >", "game,", "{"),
        ("/dev/stderr 2>>", "earlier", "3,"),
        ("/dev/fd/3 3>>", "earlier", "3,"),
    ],
)
def test_rows_sent_to_an_open_output_go_where_the_shell_says(tmp_path, redirection, first, last):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    command = f"{shlex.join(WAR)} simulate --games 3 --json --csv {redirection} {log}"
    subprocess.run(command, shell=True, cwd=SITE, check=True, stdout=subprocess.DEVNULL)
    lines = log.read_text().splitlines()
    assert (lines[0][: len(first)], lines[-1][: len(last)]) == (first, last)
    assert [line[:2] for line in lines if line[0].isdigit()] == ["1,", "2,", "3,"]


def test_a_dash_sends_the_rows_alone_to_standard_output_and_a_seed_may_have_commas():
    run = run_war("simulate", "--games", 3, "--seed", "1,000", "--csv", "-")
    battles = [int(row["battles"]) for row in csv.DictReader(run.stdout.splitlines())]
    assert battles == [game.battles for game in simulate(games=3, seed=1000)]
    assert ("seed 1000" in run.stderr, (SITE / "-").exists()) == (True, False)


@contextmanager
def long_run(folder):
    """Yield a run on a terminal once it shows progress, and a function that waits for its end."""
    (folder / "games.csv").write_text("earlier")
    screen, terminal = pty.openpty()
    command = [*WAR, "simulate", "--games", "10000000", "--csv", folder / "games.csv"]
    # A suite that was started in the background ignores SIGINT, and would hand that down.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": terminal, "start_new_session": True, "preexec_fn": heed_ctrl_c}

    def last_words():
        """What it printed but progress. The terminal closes once every process has ended."""
        os.set_blocking(screen, False)
        shown, deadline = b"", time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                shown += os.read(screen, 65536)
            except BlockingIOError:
                time.sleep(0.02)
            except OSError:
                lines = [line.strip() for line in shown.decode().splitlines()]
                return [line for line in lines if line and not line.endswith("games")]
        pytest.fail("a process is still running")

    with subprocess.Popen(command, cwd=SITE, **options) as process:
        os.close(terminal)
        try:
            assert b"of 10,000,000 games" in os.read(screen, 4096)
            yield process, last_words
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)


def files_in(folder):
    return [path.read_text() for path in folder.iterdir()]


def test_ctrl_c_stops_cleanly(tmp_path):
    with long_run(tmp_path) as (process, last_words):
        os.killpg(process.pid, signal.SIGINT)
        assert (last_words(), process.wait()) == (["war: stopped"], 130)
    assert files_in(tmp_path) == ["earlier"]


def test_sigterm_ends_the_workers_and_keeps_the_old_csv(tmp_path):
    with long_run(tmp_path) as (process, last_words):
        process.terminate()
        assert (last_words(), process.wait()) == ([], 143)
    assert files_in(tmp_path) == ["earlier"]


def test_the_workers_end_even_if_the_command_is_killed_outright(tmp_path):
    with long_run(tmp_path) as (process, last_words):
        process.kill()
        assert last_words() == []


@pytest.mark.skipif(usable_cores() == 1, reason="one core needs no workers")
def test_a_killed_worker_is_one_line(tmp_path):
    with long_run(tmp_path) as (process, last_words):
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        os.kill(int(workers[-1]), signal.SIGKILL)
        (line,) = last_words()
        assert ("worker process was killed" in line, process.wait()) == (True, 1)
    assert files_in(tmp_path) == ["earlier"]
