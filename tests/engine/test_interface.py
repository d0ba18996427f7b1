"""The public Python names, and what they refuse."""

import copy
import subprocess
import sys

import pytest

from tests.support.stacking import NAMES
from war import Game, IllegalMove, Rules
from war.tools.folders import SITE


def test_defaults():
    assert Rules() == Rules(length="quick", cards_down=3, won_cards="pile", pickup="winner-first")
    game = Game(Rules())
    assert (game.held, game.battles, game.outcome) == ((26, 26), 0, None)


def test_the_engine_needs_nothing_installed():
    program = "from war import Game, Rules; print(Game(Rules()).held)"
    run = subprocess.run([sys.executable, "-S", "-c", program], cwd=SITE, capture_output=True)
    assert run.stdout.strip() == b"(26, 26)"


def test_the_shuffle_deals_the_first_26_to_seat_0():
    decks = Game(Rules(), shuffle=lambda cards: cards[::-1]).position().decks
    assert [str(card) for card in decks[0] + decks[1]] == NAMES[::-1]
    assert len(decks[0]) == 26


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": "long"}, "length"),
        ({"cards_down": 2}, "cards_down"),
        ({"cards_down": True}, "cards_down"),
        ({"cards_down": "3"}, "cards_down"),
        ({"won_cards": "over"}, "won_cards"),
        ({"won_cards": "under"}, "full"),
        ({"pickup": None}, "pickup"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"decks": [["1S"], ["2C"]]}, "unknown card '1S'"),
        ({"decks": [["2C"], ["2C"]]}, "repeated card 2C"),
        ({"decks": [[], ["2C"]]}, "empty"),
        ({"decks": [["2C", "3C"], ["4C"]]}, "unequal"),
        ({"decks": [["2C"]]}, "two decks"),
        ({"decks": ["2C", "3C"]}, "list of cards"),
        ({"rules": "full"}, "Rules"),
        ({"shuffle": 3}, "function"),
        ({"shuffle": lambda cards: None}, "return a list"),
        ({"shuffle": lambda cards: cards[:1] * 52}, "once each"),
    ],
)
def test_bad_games(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)


@pytest.mark.parametrize("seat", [2, -1, "0", None, True])
def test_there_are_two_seats(seat):
    with pytest.raises(IllegalMove, match="no seat"):
        Game().flip(seat)


def test_nothing_is_played_after_the_end():
    game = Game(decks=[["AS"], ["2C"]])
    game.play_battle()
    with pytest.raises(IllegalMove, match="over"):
        game.play_battle()


def test_play_battle_finishes_a_half_played_battle():
    game = Game(decks=[["AS", "3C"], ["2C", "4C"]])
    game.flip(1)
    assert (game.play_battle().winner, game.held) == (0, (3, 1))


def test_a_copy_plays_on_alone():
    game = Game(decks=[["AS", "3C"], ["2C", "4C"]])
    assert copy.deepcopy(game).play_battle().winner == 0
    assert game.battles == 0
