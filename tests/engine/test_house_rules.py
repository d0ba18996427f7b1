"""The rulings for three and four seats and for each house rule, on stacked decks."""

import pytest

from war import Game, IllegalMove, Rules
from war.engine.deal import cards_aside
from war.engine.events import Battle, LaidDown, Outcome, Reshuffled, TurnedUp
from war.engine.game import MOST_BATTLES

UNDER = {"length": "full", "won_cards": "under"}


def game_of(decks, shuffle=list, **rules):
    """`decks` has a bar between one seat's cards and the next's."""
    decks = [deck.split() for deck in decks.split("|")]
    return Game(Rules(players=len(decks), **rules), decks, shuffle)


def played_out(game):
    while game.outcome is None:
        game.play_battle()
    return game


def names(piles):
    return [" ".join(map(str, pile)) for pile in piles]


@pytest.mark.parametrize(
    ("pack", "players", "each", "aside"),
    [("standard", 3, 17, 1), ("jokers", 4, 13, 2), ("short", 3, 10, 2), ("numbers", 4, 10, 0)],
)
def test_the_deal_is_even_and_in_blocks_and_the_rest_is_set_aside(pack, players, each, aside):
    rules, order = Rules(pack=pack, players=players), []
    game = Game(rules, shuffle=lambda cards: order.extend(cards) or cards)
    assert game.position().decks == [order[seat * each :][:each] for seat in range(players)]
    assert len(order) - sum(played_out(game).held) == cards_aside(rules) == aside


def test_only_a_tie_for_the_highest_is_a_war():
    assert game_of("5C | 5D | 9H").play_battle() == Battle(winner=2, wars=0, cards=3)


def test_the_tied_seats_fight_and_the_winner_takes_every_card():
    game = game_of("9C 2C 3C | 5D AD AH | 9H 2H 4H", cards_down=1)
    declared = [game.flip(seat) for seat in range(3)][-1][-1]
    assert declared.fighters == game.due == (0, 2)
    with pytest.raises(IllegalMove, match="not in this war"):
        game.flip(1)
    assert game.play_battle() == Battle(winner=2, wars=1, cards=7)


def test_among_all_a_seat_that_did_not_tie_can_win():
    game = game_of("9C 2C 3C | 5D AD AH | 9H 2H 4H", cards_down=1, war_among="all")
    assert game.play_battle() == Battle(winner=1, wars=1, cards=9)


def test_the_one_tied_seat_with_a_card_takes_the_table_without_laying():
    game = game_of("9C | 5D AD | 9H 2H", length="full")
    assert game.play_battle() == Battle(winner=2, wars=1, cards=3)
    assert (game.held, game.outcome, game.due) == ((0, 1, 4), None, (1, 2))
    with pytest.raises(IllegalMove, match="no card"):
        game.flip(0)


def test_if_no_tied_seat_has_a_card_the_others_fight():
    game = game_of("9C | 9D | 2H 3H | 4S KS", length="full")
    assert game.play_battle() == Battle(winner=3, wars=1, cards=6)
    assert game_of("9C | 9D | 2H 3H", length="full").play_battle().winner == 2


def test_if_none_can_fight_even_a_beaten_seat_takes_its_own_back():
    game = game_of("9C | 9D | 2H")
    assert game.play_battle() == Battle(winner=None, wars=1, cards=3)
    assert (game.held, game.outcome.reason) == ((1, 1, 1), "equal-cards")


def test_a_quick_game_ends_with_one_deck_left_and_that_deck_counts():
    game = played_out(game_of("9C 2C 3C | 5D AD AH | 9H 2H 4H"))
    assert (game.battles, game.held, game.outcome.winner) == (1, (0, 2, 7), 2)


def test_a_quick_game_goes_on_while_two_decks_have_cards():
    game = played_out(game_of("9C 3C | 9D 4D | 2H 5H | 2S 6S"))
    assert (game.battles, game.held) == (2, (0, 6, 0, 2))


@pytest.mark.parametrize(
    ("decks", "pack", "ranking", "winner"),
    [
        ("AS | XR", "jokers", "ace-high", 1),
        ("XB | XR", "jokers", "ace-high", None),
        ("XB | AS", "jokers", "lowest-wins", 1),
        ("XB | 2S | AS", "jokers", "two-beats-ace", 0),
        ("AS | 2C", "standard", "ace-low", 1),
        ("AS | 7C", "short", "ace-low", 1),
        ("AS | 2C", "standard", "two-beats-ace", 1),
        ("AS | KC", "standard", "two-beats-ace", 0),
        ("3S | 2C", "standard", "two-beats-ace", 0),
        ("AS | 2C | 5D", "standard", "two-beats-ace", 2),
        ("AS | AC | 2D", "standard", "two-beats-ace", 2),
        ("AS | KC | 2D", "standard", "lowest-wins", 2),
        ("1S | 10C", "numbers", "ace-high", 1),
        ("1S | 10C", "numbers", "lowest-wins", 0),
    ],
)
def test_rankings(decks, pack, ranking, winner):
    assert game_of(decks, pack=pack, ranking=ranking).play_battle().winner == winner


def test_a_two_from_an_earlier_comparison_does_not_lower_an_ace():
    game = game_of("9C AC | 9D KD | 2H 3H", ranking="two-beats-ace")
    assert game.play_battle().winner == 0


@pytest.mark.parametrize(("down", "winner"), [(0, 0), (1, 1), (2, 0), (3, 1)])
def test_cards_down(down, winner):
    game = game_of("7C AC 2C AH 2H | 7D 3D KD 3S KS", cards_down=down)
    assert game.play_battle() == Battle(winner=winner, wars=1, cards=4 + 2 * down)


@pytest.mark.parametrize(
    ("limit", "outcome"),
    [(1, Outcome(winner=0, reason="more-cards")), (2, Outcome(winner=None, reason="equal-cards"))],
)
def test_at_the_limit_the_most_cards_wins(limit, outcome):
    game = played_out(game_of("AS 2C 3C 4C | KD 5D 6D 7D", length="full", battle_limit=limit))
    assert (game.battles, game.outcome) == (limit, outcome)


@pytest.mark.parametrize("decks", ["7C | 7D", "AS 2C | 3D KD 4D"])
def test_a_game_that_would_be_endless_plays_to_its_limit(decks):
    assert played_out(game_of(decks, **UNDER)).outcome.reason == "endless"
    assert played_out(game_of(decks, battle_limit=300, **UNDER)).battles == 300


def test_decks_that_no_shuffle_can_finish_end_at_the_backstop():
    game = Game(Rules(length="full"), decks=[["KS", "2H"], ["2C", "KD"]])
    game.battles = MOST_BATTLES - 50
    assert played_out(game).outcome == Outcome(winner=None, reason="endless")
    assert game.battles == 1_000_000


@pytest.mark.parametrize(
    ("pickup", "deck"),
    [("winner-first", "8D KD 2C 5H"), ("seat-order", "8D 2C KD 5H"), ("random", "8D 5H 2C KD")],
)
def test_pickup(pickup, deck):
    game = game_of("2C 8C | KD 8D | 5H 8H", lambda cards: cards[::-1], pickup=pickup, **UNDER)
    game.play_battle()
    assert names(game.position().decks) == ["8C", deck, "8H"]


@pytest.mark.parametrize(
    ("score", "values", "winner"),
    [("sum", (11, 12, 11), 1), ("difference", (9, 6, 1), 0), ("product", (10, 27, 30), 2)],
)
def test_a_maths_move_turns_up_a_pair(score, values, winner):
    game = game_of("1C 10C | 9D 3D | 5H 6H", pack="numbers", score=score)
    assert [str(event.card) for event in game.flip(0)] == ["1C", "10C"]
    game.flip(1)
    battle = game.flip(2)[2]
    assert (battle.comparison.values, battle.winner, battle.cards) == (values, winner, 6)


@pytest.mark.parametrize(("left", "down", "up"), [(6, 3, 2), (4, 2, 2), (2, 0, 2), (1, 0, 1)])
def test_a_maths_war_ends_on_a_pair_as_far_as_the_cards_go(left, down, up):
    rest = " ".join(f"{number}C" for number in range(3, 3 + left))
    game = game_of(f"2C 6H {rest} | 3D 4D 1D", length="full", pack="numbers", score="product")
    game.flip(0), game.flip(1)
    assert [type(event) for event in game.flip(0)] == [LaidDown] * down + [TurnedUp] * up


@pytest.mark.parametrize("score", ["sum", "difference", "product"])
def test_a_lone_last_card_counts_as_its_own_number(score):
    game = game_of("7C | 1D 2D", length="full", pack="numbers", score=score)
    game.flip(0)
    assert game.flip(1)[2].comparison.values[0] == 7


def test_the_second_card_of_a_pair_may_need_a_reshuffle():
    game = game_of("9C 9D 5C | 1C 1D 2C 2D", length="full", pack="numbers", score="sum")
    game.play_battle()
    assert [type(event) for event in game.flip(0)] == [TurnedUp, Reshuffled, TurnedUp]


def test_pairs_that_can_only_tie_are_endless():
    game = played_out(game_of("2C 6C | 3D 4D", length="full", pack="numbers", score="product"))
    assert (game.battles, game.outcome.reason) == (1, "endless")
