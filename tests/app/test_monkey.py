"""Seeded fuzzing of the controller over every option, on CPython and on MicroPython."""

import pytest

from tests.app import monkey
from tests.app.interpreter import result_on_cpython, result_on_micropython

GAMES = """
import sys
from tests.app.monkey import play
from tests.support.fakes import dealt

tab = dealt("players=person,computer,person,computer")
while tab.frame.state != "over":
    tab.turn()
result = ["war.app.play.questions" in sys.modules, tab.speech()]
result += [play(seed, 80) for seed in range(4)]
result.append("war.app.play.questions" in sys.modules)
"""


@pytest.mark.parametrize("first", range(0, 60, 10))
def test_however_it_is_prodded_every_frame_is_sound_and_the_game_can_be_ended(first):
    logs = [monkey.play(seed, 150) for seed in range(first, first + 10)]
    # A game of one battle may tell only its result.
    fought = ("Battle", "take", "limit of 1 battle")
    assert all(any(words in line for words in fought for line in log) for log in logs)


@pytest.mark.builds
def test_micropython_plays_the_same_games_and_loads_the_quiz_only_for_one_that_asks():
    had_quiz, *games, has_quiz = result_on_micropython(GAMES)
    assert games == result_on_cpython(GAMES)[1:-1]
    assert (had_quiz, has_quiz) == (False, True)
