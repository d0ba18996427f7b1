"""The public Python names, and what they refuse."""

import subprocess
import sys

import pytest

from tests.support.stacking import NAMES, PLAIN
from war import Game, IllegalMove, Rules
from war.engine.rules import settle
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
        ({"cards_down": 4}, "cards_down must be 3, 2, 1 or 0, not 4"),
        ({"players": 5}, "players"),
        ({"players": 2.0}, "players"),
        ({"pack": ["short"]}, "pack"),
        ({"war_among": "some"}, "war_among"),
        ({"battle_limit": 10}, "needs length='full'"),
        ({"length": "full", "battle_limit": 0}, "whole number from 1"),
        ({"length": "full", "battle_limit": True}, "whole number from 1"),
        ({"length": "full", "pickup": "random"}, "needs won_cards='under'"),
        ({"pack": "short", "ranking": "two-beats-ace"}, "needs pack"),
        ({"pack": "numbers", "ranking": "two-beats-ace"}, "needs pack"),
        ({"pack": "numbers", "ranking": "ace-low"}, "needs pack"),
        ({"score": "product"}, "needs pack='numbers'"),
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
        ({"decks": [["XR"], ["2C"]]}, "not in the standard pack"),
        ({"decks": [["11S"], ["2C"]]}, "rank then suit"),
        ({"decks": [["as"], ["A♠"]]}, "repeated card AS"),
        ({"decks": [["2C"] * 100_000, ["3C"]]}, "more cards than"),
        ({"rules": Rules(players=3), "decks": [["2C"], ["3C"]]}, "three decks"),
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


@pytest.mark.parametrize("typed", ["10h", "TH", "th", "10♥", "10 ♥\ufe0f", " T-h ", "10♡"])
def test_a_card_is_read_as_people_write_it(typed):
    assert str(Game(decks=[[typed], ["as"]]).position().decks) == "[[10H], [AS]]"


def test_what_the_first_release_could_construct_still_can_be():
    assert Rules(pickup="seat-order").pickup == Rules(length="full", pickup="seat-order").pickup


def test_settling_drops_what_is_bad_or_of_no_use_and_keeps_the_rest():
    wanted = {"cards_down": 1, "pack": "odd", "score": "sum", "war_among": "all", "battle_limit": 9}
    assert settle(wanted) == Rules(cards_down=1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda at: at.decks[0].pop(), "51 cards"),
        (lambda at: at.decks[0].append(at.decks[1][0]), "repeated"),
        (lambda at: at.won.append([]), "one for each seat"),
        (lambda at: at.won[0].append(at.decks[0].pop()), "before the first battle"),
        (lambda at: at.landmark.extend(at.decks), "landmark"),
        (lambda at: at.table[0].append(at.decks[0].pop(0)), "not as the rules lay them"),
        (lambda at: at.table[1].append(at.decks[1].pop(0)), "decided battle"),
    ],
)
def test_an_impossible_position_is_refused(damage, cause):
    game = Game(decks=PLAIN)
    game.flip(0)
    position = game.position()
    damage(position)
    with pytest.raises(ValueError, match=cause):
        Game.resume(position)
