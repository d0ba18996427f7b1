"""Each ruling, on a stacked deck."""

import pytest

from tests.support.stacking import DOUBLE_WAR, chain_of_wars
from war import Game, Rules
from war.engine.events import Battle, LaidDown, Outcome, Reshuffled, TurnedUp, WarDeclared


def game_of(orange, purple, shuffle=list, **rules):
    return Game(Rules(**rules), decks=[orange.split(), purple.split()], shuffle=shuffle)


def names(piles):
    return [" ".join(map(str, pile)) for pile in piles]


def test_each_rank_beats_those_below_it_whatever_the_suits():
    ranks = [*map(str, range(2, 11)), *"JQKA"]
    for at, high in enumerate(ranks):
        for low in ranks[:at]:
            assert game_of(high + "C", low + "S").play_battle().winner == 0
            assert game_of(low + "C", high + "S").play_battle().winner == 1


def test_a_battle_waits_for_both_seats():
    game = game_of("9H 2C", "5D 3C")
    (turned,) = game.flip(1)
    assert (turned.seat, str(turned.card), game.battles, game.held) == (1, "5D", 0, (2, 1))
    assert game.flip(0)[1:] == [Battle(winner=0, wars=0, cards=2)]
    assert (game.battles, game.held, game.outcome) == (1, (3, 1), None)


@pytest.mark.parametrize(
    ("down", "wars", "cards"),
    [(3, 0, 2), (3, 1, 10), (3, 2, 18), (3, 3, 26), (1, 0, 2), (1, 1, 6), (1, 2, 10), (1, 3, 14)],
)
def test_cards_taken(down, wars, cards):
    game = Game(Rules(cards_down=down), decks=chain_of_wars(wars, down))
    battle = game.play_battle()
    assert (battle.wars, battle.cards, game.battles) == (wars, cards, 1)
    assert game.held[battle.winner] == 26 + cards // 2


def test_one_flip_lays_a_whole_side_of_a_war_and_names_only_its_last_card():
    game = Game(decks=DOUBLE_WAR)
    game.flip(0)
    assert game.flip(1)[-1] == WarDeclared(number=1)
    *down, up = game.flip(0)
    assert down == [LaidDown(seat=0)] * 3
    assert str(up.card) == "9D"


def test_a_quick_game_is_played_to_the_last_card_and_won_piles_stay_out():
    game = game_of("AS KS QS 2C", "2D 3D 4D 5D")
    for _ in range(3):
        game.play_battle()
        assert game.outcome is None
    game.play_battle()
    assert (game.held, game.outcome) == ((6, 2), Outcome(winner=0, reason="more-cards"))


def test_equal_piles_are_a_draw():
    game = game_of("AS 2C", "2D AD")
    game.play_battle(), game.play_battle()
    assert game.outcome == Outcome(winner=None, reason="equal-cards")


def test_a_tie_on_the_last_card_sends_each_card_home_to_count():
    game = game_of("AS 7C", "2D 7D")
    game.play_battle()
    assert game.play_battle() == Battle(winner=None, wars=1, cards=2)
    assert (game.held, game.outcome.winner) == ((3, 1), 0)


@pytest.mark.parametrize("spare", [0, 1, 2])
def test_a_short_war_turns_up_the_last_card(spare):
    game = game_of(
        " ".join(["7C", *["AC", "AH"][:spare], "3C"]), " ".join(["7D", *["2D", "2H"][:spare], "4D"])
    )
    assert game.play_battle() == Battle(winner=1, wars=1, cards=4 + 2 * spare)


def test_a_short_war_that_ties_again_is_taken_back():
    game = game_of("7C 2C 9C", "7D AD 9D")
    assert game.play_battle() == Battle(winner=None, wars=2, cards=6)
    assert game.outcome.reason == "equal-cards"


def test_the_other_seat_still_lays_the_full_number():
    game = game_of("7C 2C KC", "7D AD AH AS 3D 4D", length="full")
    assert game.play_battle() == Battle(winner=0, wars=1, cards=8)
    assert game.held == (8, 1)


def test_a_full_game_ends_when_one_seat_has_everything():
    game = game_of("2C", "KD 3D", length="full")
    game.play_battle()
    assert (game.held, game.outcome) == ((0, 3), Outcome(winner=1, reason="all-cards"))


def test_between_battles_the_table_is_collected_before_the_reshuffle():
    game = game_of("AS", "2C 3C", shuffle=lambda cards: cards[::-1], length="full")
    game.flip(0)
    assert game.flip(1)[1:] == [Battle(winner=0, wars=0, cards=2), Reshuffled(seat=0, count=2)]
    assert names(game.position().decks) == ["2C AS", "3C"]


def test_in_mid_war_the_reshuffle_comes_when_the_next_card_is_needed():
    game = game_of("AS KS 7C 2H", "2C 3C 7D 4D 5D 6D 8D 9D", length="full")
    game.play_battle(), game.play_battle(), game.flip(0)
    assert game.flip(1)[-1] == WarDeclared(number=1)
    events = game.flip(0)
    assert [type(e) for e in events] == [LaidDown, Reshuffled, LaidDown, LaidDown, TurnedUp]
    assert events[1].count == 4
    assert names(game.position().table) == ["7C 2H AS 2C KS", "7D"]


def test_short_means_deck_plus_won_pile():
    game = game_of("AS 7C", "2C 7D 4D 5D 6D 8D 9D", length="full")
    game.play_battle()
    assert game.play_battle() == Battle(winner=1, wars=1, cards=8)
    assert game.outcome.reason == "all-cards"


@pytest.mark.parametrize(
    ("orange", "wars", "cards"),
    [("7C", 1, 2), ("7C 9C", 2, 7)],
    ids=["at once", "after a short war"],
)
def test_no_card_for_a_war_loses_the_table_and_the_game(orange, wars, cards):
    game = game_of(orange, "7D 2D 3D 4D 9D 5D", length="full")
    assert game.play_battle() == Battle(winner=1, wars=wars, cards=cards)
    assert (game.held[0], game.outcome) == (0, Outcome(winner=1, reason="out-in-war"))


def test_both_out_at_once_take_their_own_back_and_play_on():
    game = game_of("7C 9C", "7D 9D", length="full")
    assert game.play_battle() == Battle(winner=None, wars=2, cards=4)
    assert (names(game.position().decks), game.outcome) == (["7C 9C", "7D 9D"], None)


@pytest.mark.parametrize("won_cards", ["pile", "under"])
def test_cards_of_one_rank_split_equally_are_endless(won_cards):
    game = game_of("7C 7H", "7D 7S", length="full", won_cards=won_cards)
    game.play_battle()
    assert game.outcome == Outcome(winner=None, reason="endless")


@pytest.mark.parametrize(
    ("pickup", "deck"),
    [("winner-first", "4D 7D 3D KD 7C 2C 5C"), ("seat-order", "4D 7C 2C 5C 7D 3D KD")],
)
def test_won_cards_go_under_the_deck_unshuffled(pickup, deck):
    rules = {"length": "full", "cards_down": 1, "won_cards": "under", "pickup": pickup}
    game = game_of("7C 2C 5C 8C", "7D 3D KD 4D", shuffle=pytest.fail, **rules)
    game.play_battle()
    assert names(game.position().decks) == ["8C", deck]
    assert game.position().won == [[], []]


def test_a_game_that_comes_round_is_a_draw():
    game = game_of("AS 2C", "3D KD 4D", length="full", won_cards="under")
    for _ in range(50):
        if game.outcome is None:
            game.play_battle()
    assert game.outcome == Outcome(winner=None, reason="endless")
