"""Fin, Lulu and Gus."""

import copy
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import model
from tests.engine.styles import STYLES, share_won
from tests.engine.test_tactics import TACTICS, any_move, any_tactics, dealt
from tests.support.games import seeds, tie_prone_decks
from tests.support.micropython import printed_on_micropython
from war import Game, Rules, pick
from war.engine.rivals import LEVELS
from war.tools.build.sources import game_sources


@given(any_tactics, seeds, st.sampled_from(["easy", "medium"]))
def test_fin_and_lulu_pick_as_the_model_does(rules, seed, level):
    game, chance = Game(rules, deal=str(seed)), random.Random(seed)
    while game.outcome is None:
        seat, card = any_move(game, chance)
        if card:
            hand, led = map(str, game.hands[seat]), game.position().table[1 - seat]
            expected = model.rival_card(level, rules, list(hand), led and str(led[0]))
            assert str(pick(game, level)) == expected
        game.flip(seat, card)


@settings(max_examples=30)
@given(any_tactics, seeds)
def test_a_pick_is_the_same_after_a_resume_however_the_unseen_cards_lie(rules, seed):
    game, chance = Game(rules, deal=str(seed)), random.Random(seed)
    while game.outcome is None:
        if game.is_choosing:
            now = game.position()
            unseen = now.decks[0] + now.decks[1]
            chance.shuffle(unseen)
            twin = Game.resume(replace(now, decks=[unseen[::2], unseen[1::2]]))
            assert [pick(twin, level) for level in LEVELS] == [pick(game, each) for each in LEVELS]
            assert game.position() == now
        game.flip(*any_move(game, chance))


def test_a_pick_needs_a_level_and_a_choice():
    with pytest.raises(ValueError, match="'easy', 'medium' or 'hard', not 'Gus'"):
        pick(Game(TACTICS), "Gus")
    at_war, over = dealt("2C 3C", "2D 3D"), dealt("2C", "3D")
    at_war.flip(0)
    at_war.flip(1)
    over.play_battle()
    for game in (Game(), at_war, over):
        with pytest.raises(ValueError, match="nothing to choose"):
            pick(game, "easy")


def test_lulu_beats_fin_as_often_as_is_known():
    assert share_won("Lulu", "Fin", 1000) == pytest.approx(0.81, abs=0.04)


def test_gus_wins_three_games_in_four_against_lulu():
    assert share_won("Gus", "Lulu", 600) > 0.75


@pytest.mark.parametrize("style", [style for style in STYLES if style not in ("Gus", "Lulu")])
def test_gus_beats_other_styles(style):
    assert share_won("Gus", style, 500 if style == "ten lines" else 100) > 0.55


@pytest.mark.parametrize(
    "options",
    [{"ranking": "lowest-wins", "cards_down": 0}, {"ranking": "two-beats-ace", "pack": "jokers"}],
)
def test_gus_is_as_good_under_house_rules(options):
    assert share_won("Gus", "Lulu", 200, Rules(hand=3, **options)) > 0.7


def best_result(game, seat):
    """1, 0 or -1 for this seat, with best play by both, by trying every move on the engine."""
    if game.outcome is not None:
        return {seat: 1, None: 0}.get(game.outcome.winner, -1)
    due = game.due[0]
    cards = game.hands[due] if game.is_choosing else [None]
    return (max if due == seat else min)(best_result(after(game, card), seat) for card in cards)


def after(game, card):
    twin = copy.copy(game)
    twin.flip(twin.due[0], card)
    return twin


@settings(max_examples=150)
@given(any_tactics, seeds)
def test_gus_is_perfect_once_the_decks_are_empty(rules, seed):
    game, chance = Game(rules, tie_prone_decks(rules, seed, 3 + seed % 3)), random.Random(seed)
    while game.outcome is None:
        seat = game.due[0]
        if game.is_choosing and not any(game.position().decks):
            assert best_result(after(game, pick(game, "hard")), seat) == best_result(game, seat)
        game.flip(*any_move(game, chance))


ON_ANY_PYTHON = """
from war import Game, Rules, pick

for rules in (
    Rules(hand=3),
    Rules(hand=3, pack="jokers", ranking="two-beats-ace", cards_down=1),
    Rules(hand=3, pack="short", ranking="lowest-wins", cards_down=0),
):
    for code in "ABCDEF":
        game = Game(rules=rules, deal=code)
        while game.outcome is None:
            game, card = Game.resume(game.position()), None
            if game.is_choosing:
                print(pick(game, "easy"), pick(game, "medium"))
                card = pick(game, "hard")
            print(game.flip(game.due[0], card)[0])
        print(game.held)
"""


@pytest.mark.builds
def test_micropython_picks_the_same_cards(capsys):
    exec(ON_ANY_PYTHON, {})
    assert printed_on_micropython(ON_ANY_PYTHON, game_sources()) == capsys.readouterr().out
