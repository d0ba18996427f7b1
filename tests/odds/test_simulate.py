"""`war.simulate`, and the figures that it must reproduce."""

import hashlib
import inspect
import math
import os
import statistics
import subprocess
import sys

import pytest

from tests.odds import known_figures
from war import Game, Rules, simulate
from war.odds.playout import csv_header, csv_row
from war.odds.tally import Tally, spans_for
from war.tools.folders import SITE

UNDER = {"length": "full", "won_cards": "under"}


def tally_of(rules, games):
    tally = Tally(rules.players)
    for game in simulate(rules, games, seed=1):
        tally.add(game)
    return tally


@pytest.mark.parametrize(("rules", "size", "figures"), known_figures.CASES, ids=known_figures.NAMES)
def test_known_figures(rules, size, figures):
    """The benchmark plays them at full size."""
    tally = tally_of(rules, 4000 if rules.length == "quick" else 800)
    for name, figure, gap in known_figures.gaps(tally, size, figures):
        assert gap <= known_figures.MOST_ERRORS, (name, figure)


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({}, "a8518919a5fe6629"),
        ({"cards_down": 1}, "98435fcee59a16ba"),
        ({"length": "full"}, "29c6b657200769db"),
        ({"length": "full", "cards_down": 1}, "dfa0d9313f8d53b2"),
        (UNDER, "e9f3b498ed59e571"),
        (UNDER | {"cards_down": 1}, "3fe7497a4b6bde57"),
        (UNDER | {"pickup": "seat-order"}, "0c928185e5340ba9"),
    ],
)
def test_a_seed_gives_the_games_of_the_first_release(options, digest):
    """Each digest is of that release's `war simulate --seed 1 --games 120 --csv`."""
    games = enumerate(simulate(Rules(**options), games=120, seed=1), 1)
    text = csv_header() + "".join(csv_row(number, game) for number, game in games)
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_a_game_is_a_named_tuple_whose_decks_play_it_again():
    rules = Rules(players=3, pack="jokers")
    for played in simulate(rules, games=20, seed=-5):
        assert played._fields == ("winner", "reason", "battles", "wars", "decks")
        assert {type(card) for deck in played.decks for card in deck} == {str}
        game, wars = Game(rules, played.decks), 0
        while game.outcome is None:
            wars += game.play_battle().wars
        assert played[:4] == (game.outcome.winner, game.outcome.reason, game.battles, wars)


def test_each_game_is_dealt_only_when_asked_for_and_securely_if_there_is_no_seed(monkeypatch):
    asked = []
    monkeypatch.setattr(os, "urandom", lambda count: asked.append(count) or bytes(count))
    games = simulate(Rules(), games=10**12)
    assert (inspect.isgenerator(games), asked) == (True, [])
    next(games)
    assert asked == [51]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("games", value) for value in (0, -1, 1.5, "10", True, None)),
        *(("seed", value) for value in (1.5, "1", True, b"1")),
        ("rules", "full"),
    ],
)
def test_nonsense_is_refused_at_the_call(name, value):
    with pytest.raises(ValueError, match=name):
        simulate(**{name: value})


def test_the_simulator_is_loaded_only_by_those_who_use_it():
    program = "import sys, war; print('war.odds' in sys.modules); from war import *; simulate()"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=SITE).strip() == b"False"
    with pytest.raises(ImportError):
        from war import simulated  # noqa: F401


def test_the_tally_agrees_with_the_standard_library():
    rules = Rules(length="full", players=3, pack="short")
    games, found = list(simulate(rules, 250, seed=1)), tally_of(rules, 250).summary()
    lengths = sorted(game.battles for game in games)
    margin = 1.96 * statistics.stdev(lengths) / math.sqrt(250)
    assert found["wins"] == [[game.winner for game in games].count(seat) for seat in range(3)]
    assert found["wars"]["total"] == sum(game.wars for game in games)
    assert found["battles"] == {
        "mean": pytest.approx(mean := statistics.mean(lengths)),
        "ci95": pytest.approx([mean - margin, mean + margin], abs=0.01),
        "sd": pytest.approx(statistics.stdev(lengths)),
        "median": statistics.median(lengths),
        "p90": lengths[224],
        "max": lengths[-1],
    }
    assert sum(bar["games"] for bar in found["histogram"]) == 250
    for bar in found["histogram"]:
        assert bar["games"] == sum(bar["from"] <= length <= bar["to"] for length in lengths)


def test_two_tallies_share_their_bars():
    tallies = [tally_of(Rules(), 50), tally_of(Rules(length="full"), 30)]
    spans = spans_for(tallies)
    assert len(spans) <= 25
    assert [sum(tally.games_in(spans)) for tally in tallies] == [50, 30]
