"""Fin, Lulu and Gus."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import model
from tests.engine.test_tactics import TACTICS, any_move, any_tactics, dealt
from tests.support.games import seeds
from tests.support.micropython import printed_on_micropython
from war import Game, pick
from war.engine.rivals import LEVELS
from war.odds.seeded import batches, play_batch
from war.tools.build.sources import game_sources


def share_won(level, other, games, rules=TACTICS):
    """Of the decided games, with seats alternating."""
    won = lost = 0
    for seat, rivals in enumerate([(level, other), (other, level)]):
        for batch in batches(games // 2):
            winners = [game.winner for game in play_batch(rules, seat, batch, rivals)]
            won, lost = won + winners.count(seat), lost + winners.count(1 - seat)
    return won / (won + lost)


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
    assert share_won("medium", "easy", 1000) == pytest.approx(0.81, abs=0.04)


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


def test_micropython_picks_the_same_cards(capsys):
    exec(ON_ANY_PYTHON, {})
    assert printed_on_micropython(ON_ANY_PYTHON, game_sources()) == capsys.readouterr().out
