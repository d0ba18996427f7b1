"""Tactics: the rulings, and what holds whichever cards are chosen."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import model
from tests.support.games import seeds, tie_prone_decks
from war import Game, IllegalMove, Rules
from war.engine.events import Battle, Drew, LaidDown, TurnedUp
from war.engine.rules import settle
from war.tools.folders import SITE

TACTICS = Rules(hand=3)
any_tactics = st.fixed_dictionaries(
    {
        "hand": st.just(3),
        "cards_down": st.integers(0, 3),
        "pack": st.sampled_from(["standard", "jokers", "short", "numbers"]),
        "ranking": st.sampled_from(["ace-high", "ace-low", "two-beats-ace", "lowest-wins"]),
    }
).map(settle)
sizes = st.sampled_from([1, 2, 3, 4, 5, 6, 8, None])


def names(piles):
    return [[str(card) for card in pile] for pile in piles]


def dealt(*decks, **options):
    return Game(Rules(hand=3, **options), [deck.split() for deck in decks])


def any_move(game, chance):
    """A seat, and a card if one may be named. An answer matches the lead where it can."""
    seat = chance.choice(game.due)
    if not game.is_choosing:
        return seat, None
    led = [card.number for card in game.position().table[1 - seat]]
    hand = game.hands[seat]
    return seat, chance.choice([card for card in hand if card.number in led] or hand)


def test_one_leads_the_other_answers_and_both_draw():
    game = dealt("2C 9H KS 4C 5C", "3D 8D QD 6D 7D")
    assert (names(game.hands), game.held) == ([["2C", "9H", "KS"], ["3D", "8D", "QD"]], (5, 5))
    assert game.due == (0,)
    assert repr(game.flip(0, "9♥")) == "[TurnedUp(seat=0, card=9H)]"
    assert game.due == (1,)
    assert list(map(repr, game.flip(1, game.hands[1][2]))) == [
        "TurnedUp(seat=1, card=QD)",
        "Battle(winner=1, wars=0, cards=2)",
        "Drew(seat=0, card=4C)",
        "Drew(seat=1, card=6D)",
    ]
    assert (names(game.hands), game.held) == ([["2C", "KS", "4C"], ["3D", "8D", "6D"]], (4, 6))
    assert (game.due, str(game.flip(1)[0].card)) == ((1,), "3D")


def test_a_war_comes_off_the_deck_and_then_out_of_the_hand():
    game = dealt("2C 9H KS 4C 5C 6C", "3D 9D QD 6D 7D 8D")
    assert game.flip(0, "9H")[0].from_hand
    game.flip(1, "9D")
    assert (game.due, game.is_choosing) == ((0, 1), False)
    laid = [(type(event), event.from_hand) for event in game.flip(1)]
    assert laid == [(LaidDown, False)] * 3 + [(TurnedUp, True)]
    assert game.flip(0)[-1] == Battle(winner=1, wars=1, cards=10)
    assert names(game.hands) == [["KS"], ["QD"]]


def test_a_refused_move_says_why_and_changes_nothing():
    game = dealt("2C 9H KS 4C", "3D 9D QD 6D")

    def refuses(cause, *move):
        before = game.position(), game.due
        with pytest.raises(IllegalMove, match=cause):
            game.flip(*move)
        assert (game.position(), game.due) == before

    refuses("must wait for the lead", 1, "3D")
    refuses("must wait for the lead", 1)
    refuses("4C is not in seat 0's hand", 0, "4C")
    refuses("3D is not in seat 0's hand", 0, "3D")
    refuses("unknown card", 0, 0)
    game.flip(0, "9H")
    refuses("already up", 0, "KS")
    game.flip(1, "9D")
    refuses("in a war", 0, "KS")
    game = Game(decks=[["2C"], ["3C"]])
    refuses("no card can be named", 0, "2C")
    assert (game.hands, game.is_choosing) == (((), ()), False)


@pytest.mark.parametrize(
    "options", [{"players": 3}, {"length": "full"}, {"pack": "numbers", "score": "sum"}]
)
def test_tactics_is_a_quick_game_for_two_by_rank(options):
    with pytest.raises(ValueError, match="hand=3 needs"):
        Rules(hand=3, **options)


@settings(max_examples=300)
@given(any_tactics, seeds, sizes | st.just("dealt"))
def test_the_engine_agrees_with_the_model_whatever_is_chosen(rules, seed, size):
    decks = None if size == "dealt" else tie_prone_decks(rules, seed, size)
    game, chance, chosen = Game(rules, decks, deal=str(seed)), random.Random(seed), {}
    decks = decks or model.dealt(rules, str(seed))
    expected = model.tactics_of(rules, decks, lambda seat, *_: chosen.pop(seat))
    # The hands as a view would keep them, from the events alone.
    shown = [list(hand) for hand in game.hands]
    while game.outcome is None:
        seat, card = any_move(game, chance)
        if card:
            chosen[seat] = str(card)
        for event in game.flip(seat, card):
            if isinstance(event, Drew):
                shown[event.seat].append(event.card)
            elif isinstance(event, Battle):
                now = game.position()
                piles = map(names, (now.decks, now.won, now.hands))
                assert (event.winner, event.wars, *piles) == next(expected)
                assert event.held == game.held
            elif getattr(event, "from_hand", False):
                shown[seat].remove(getattr(event, "card", shown[seat][0]))
        assert names(shown) == names(game.hands)
    assert next(expected, None) is None
    first, second = game.held
    assert game.outcome.winner == (None if first == second else int(second > first))


@settings(max_examples=100)
@given(any_tactics, seeds)
def test_every_position_resumes_and_plays_on_alike(rules, seed):
    game, chance = Game(rules, tie_prone_decks(rules, seed)), random.Random(seed)
    while game.outcome is None:
        twin = Game.resume(game.position())
        assert (twin.position(), twin.due) == (game.position(), game.due)
        laid = [sorted(repr(vars(event)) for event in each.battle_so_far) for each in (twin, game)]
        assert laid[0] == laid[1]
        move = any_move(game, chance)
        assert list(map(vars, twin.flip(*move))) == list(map(vars, game.flip(*move)))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda at: at.hands[0].pop(), "51 cards"),
        (lambda at: at.hands.append([]), "one for each seat"),
        (lambda at: at.hands[0].append(at.decks[0].pop()), "too many cards"),
        (lambda at: at.decks[0].append(at.hands[0].pop()), "too few"),
        (lambda at: at.table[1].append(at.hands[1].pop()), "not as the rules lay them"),
    ],
)
def test_an_impossible_position_is_refused(damage, cause):
    position = Game(TACTICS, deal="A").position()
    damage(position)
    with pytest.raises(ValueError, match=cause):
        Game.resume(position)


def test_a_common_game_with_a_hand_is_refused():
    with pytest.raises(ValueError, match="a hand in a game with none"):
        Game.resume(replace(Game(TACTICS).position(), rules=Rules()))


def test_a_common_game_loads_nothing_of_tactics():
    program = "import sys, war; war.Game().play_battle(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], cwd=SITE).split())
    assert b"war.engine.game" in loaded
    assert not loaded & {b"war.engine.tactics", b"war.engine.rivals"}
