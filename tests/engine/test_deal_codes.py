"""A code must give the same game in every release. Never change these answers."""

import pytest

from tests.engine import model
from war import Game, Rules

# From a shell: each card's `printf GRANDMA7:0:10H | sha256sum`, sorted.
GRANDMA_7 = """
8C 3H 3S 3C QH 7C AD 9C 4C 2C 10D 8S AC QS 5H 9D KC KH JD JS 6D 9H 10S 4S 5S QC
KS 5D 2S 6H 7D 8H KD 2H 9S 7S 4H QD AS 6S 4D 5C 10C 2D AH 8D JC JH 6C 3D 7H 10H
"""
# Rules, and the battles, wars and cards held at the end, as tests/engine/model.py has them.
KNOWN_GAMES = [
    ({}, 22, 1, (30, 22)),
    ({"length": "full"}, 310, 15, (0, 52)),
    ({"length": "full", "cards_down": 1}, 312, 17, (52, 0)),
    ({"length": "full", "won_cards": "under", "pickup": "random"}, 210, 17, (0, 52)),
    (
        {"length": "full", "players": 3, "pack": "jokers", "ranking": "two-beats-ace"},
        198,
        15,
        (0, 54, 0),
    ),
    (
        {"length": "full", "players": 4, "war_among": "all", "battle_limit": 100},
        49,
        4,
        (0, 0, 0, 52),
    ),
    ({"length": "full", "pack": "numbers", "score": "product", "cards_down": 0}, 96, 1, (40, 0)),
]


def test_the_deal():
    decks = Game(deal="GRANDMA 7").position().decks
    assert [str(card) for card in decks[0] + decks[1]] == GRANDMA_7.split()
    assert model.dealt(Rules(), "GRANDMA7") == [GRANDMA_7.split()[:26], GRANDMA_7.split()[26:]]


@pytest.mark.parametrize(("options", "battles", "wars", "held"), KNOWN_GAMES)
def test_whole_games(options, battles, wars, held):
    game, ties = Game(Rules(**options), deal="GRANDMA 7"), 0
    while game.outcome is None:
        ties += game.play_battle().wars
    assert (game.battles, ties, game.held) == (battles, wars, held)


@pytest.mark.parametrize(
    "typed", ["grandma7", " Grandma 7 ", "grand-ma-7", "grandma\u00a07", "Grandma–7", "GRANDMA7\n"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert Game(deal=typed).position() == Game(deal="GRANDMA7").position()
    assert Game(deal=typed).deal == "GRANDMA7"


@pytest.mark.parametrize("typed", ["", " - ", "a" * 41, "é", "ß", "\u0667", "a_b", "a:0", 7, b"A"])
def test_a_bad_code_is_told_what_is_allowed(typed):
    with pytest.raises(ValueError, match="1 to 40 letters"):
        Game(deal=typed)


def test_forty_characters_will_do_whatever_lies_between_them():
    assert Game(deal="a - " * 40).deal == "A" * 40


def test_a_code_does_not_go_with_a_shuffle():
    with pytest.raises(ValueError, match="not both"):
        Game(deal="A", shuffle=list)
