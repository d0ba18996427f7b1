"""The odds lab's logic."""

import json
import random
import tracemalloc

import pytest

from tests.support.games import seeded_shuffle
from tests.support.micropython import printed_on_micropython
from war import Game, Rules, simulate
from war.engine.events import WarDeclared
from war.odds import experiment
from war.odds.experiment import STEP_BATTLES, Experiment, Trial
from war.odds.top_cards import TopCards
from war.tools.build.sources import game_sources

FULL = Rules(length="full")


def seeded(rule_sets, games):
    return Experiment(rule_sets, games, random.Random(1).randbytes)


@pytest.mark.parametrize(
    ("options", "rank", "most"),
    [
        ({}, "A", 4),
        ({"ranking": "two-beats-ace"}, "A", 4),
        ({"ranking": "ace-low"}, "K", 4),
        ({"ranking": "lowest-wins"}, "2", 4),
        ({"pack": "jokers"}, "X", 2),
        ({"pack": "jokers", "ranking": "lowest-wins"}, "2", 4),
        ({"pack": "short", "ranking": "lowest-wins"}, "7", 4),
        ({"pack": "numbers", "score": "product"}, "10", 4),
        ({"pack": "numbers", "ranking": "lowest-wins"}, "1", 4),
    ],
)
def test_every_seat_is_counted_by_its_best_cards(options, rank, most):
    rules = Rules(players=3, **options)
    top, dealt, won = TopCards(rules), [0] * (most + 1), [0] * (most + 1)
    for game in simulate(rules, 300, seed=1):
        top.add(game)
        for seat, deck in enumerate(game.decks):
            count = [card[:-1] for card in deck].count(rank)
            dealt[count] += 1
            won[count] += game.winner == seat
    assert (top.rank, top.dealt, top.won) == (rank, dealt, won)
    assert won[0] / dealt[0] < won[2] / dealt[2]


def test_the_trials_keep_level_and_their_rows_add_up_to_their_tally():
    run, taken = seeded([FULL, Rules(players=4)], 30), [[], []]
    while not run.is_finished:
        run.step()
        assert {trial.tally.games for trial in run.trials} == {run.played}
        taken = [rows + trial.take_rows() for rows, trial in zip(taken, run.trials, strict=True)]
    for rows, trial in zip(taken, run.trials, strict=True):
        numbers, winners, _, battles, wars = zip(*rows, strict=True)
        assert list(numbers) == list(range(1, 31))
        assert (sum(battles) / 30, sum(wars)) == (trial.tally.mean(), trial.tally.wars)
        assert [winners.count(seat) for seat in range(trial.rules.players)] == trial.tally.wins


@pytest.mark.parametrize("rules", [Rules(), Rules(players=4), Rules(pack="short", length="full")])
def test_the_lab_counts_the_wars_that_a_player_sees_declared(rules):
    trial, shuffle, unfought = Trial(rules, seeded_shuffle(1)), seeded_shuffle(1), 0
    for _ in range(60):
        while (played := trial.play_on()) is None:
            pass
        game, events = Game(rules, shuffle=shuffle), []
        while game.outcome is None:
            events += game.flip(game.due[0])
        assert played.wars == [type(event) for event in events].count(WarDeclared)
        unfought += sum(getattr(event, "wars", 0) for event in events) - played.wars
    assert unfought > 0


def test_a_long_game_shows_its_battles_so_far():
    run, shown = seeded([Rules(), Rules(length="full", cards_down=0)], 1), []
    while not run.is_finished:
        shown.append(run.battles_so_far)
        run.step()
    assert shown[1:] == list(range(0, run.trials[1].tally.lengths[0], STEP_BATTLES))
    assert (shown[-1] > 0, run.battles_so_far) == (True, 0)


def test_a_step_is_short_however_long_the_game(monkeypatch):
    battles, play_battle = [], Game.play_battle
    monkeypatch.setattr(Game, "play_battle", lambda game: battles.append(1) or play_battle(game))
    run, steps = seeded([FULL], 20), []
    while not run.is_finished:
        run.step()
        steps.append(len(battles))
        battles.clear()
    assert max(steps) == STEP_BATTLES < run.trials[0].tally.lengths[-1]


def test_no_random_byte_is_used_twice(monkeypatch):
    source, used = iter(range(10**6)), []

    def shuffle(cards, random_bytes):
        drawn = random_bytes(len(cards) - 1)
        assert len(drawn) == len(cards) - 1
        used.extend(drawn)
        return cards

    monkeypatch.setattr(experiment, "fisher_yates", shuffle)
    run = Experiment(
        [Rules(), Rules(pack="short")], 200, lambda n: [next(source) for _ in range(n)]
    )
    while not run.is_finished:
        run.step()
    assert len(set(used)) == len(used) == 200 * (51 + 31)


def test_ten_times_the_games_take_no_more_memory():
    run, sizes = seeded([Rules()], 1000), []
    tracemalloc.start()
    for games in (100, 1000):
        while run.played < games:
            run.step()
        run.trials[0].take_rows()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 900 * 10


ON_ANY_PYTHON = """
import json
from hashlib import sha256
from war import Game, Rules
from war.odds.experiment import Experiment
from war.odds.tally import spans_for

def counted_bytes(count, calls=[]):
    calls.append(count)
    texts = [str(len(calls) * count + at) for at in range(count // 32)]
    return b"".join([sha256(text.encode()).digest() for text in texts])

full = Rules(length="full", players=3, pack="jokers", ranking="two-beats-ace")
run = Experiment([full, Rules(pack="numbers", score="sum")], 12, counted_bytes)
while not run.is_finished:
    run.step()
spans = spans_for([trial.tally for trial in run.trials])
found = [spans]
for trial in run.trials:
    tally = trial.tally
    found += [list(row) for row in trial.take_rows()]
    found += [trial.top_cards.won, tally.games_in(spans), tally.median()]
    found += [round(100 * tally.mean()), round(100 * tally.margin())]
game = Game(full, deal="Grandma 7")
while game.outcome is None:
    game.play_battle()
print(json.dumps(found + [game.battles, game.held]))
"""


@pytest.mark.builds
def test_micropython_plays_the_same_games_from_the_same_bytes_or_code(capsys):
    exec(ON_ANY_PYTHON, {})
    expected = json.loads(capsys.readouterr().out)
    assert json.loads(printed_on_micropython(ON_ANY_PYTHON, game_sources())) == expected
    assert expected[-2:] == [198, [0, 54, 0]]
