"""What holds under any rules, for any number of seats."""

import copy
import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import model
from tests.support.games import any_rules, moves, seeded_shuffle, seeds, tie_prone_decks
from war import Game, IllegalMove, Rules
from war.engine.events import Battle, Drew, LaidDown, Reshuffled, TurnedUp
from war.engine.rules import settle, values_of

# Short decks run out in mid-war, where the rulings are hardest. None is a whole deal.
sizes = st.sampled_from([1, 2, 3, 4, 5, 6, 8, None])


def names(piles):
    return [[str(card) for card in pile] for pile in piles]


def every_card(game):
    now = game.position()
    piles = now.decks + now.won + now.table + now.hands
    return sorted(str(card) for pile in piles for card in pile)


@settings(max_examples=600)
@given(any_rules, seeds, sizes | st.just("dealt"))
def test_the_engine_agrees_with_the_model_battle_by_battle(rules, seed, size):
    code = str(seed)
    decks = None if size == "dealt" else tie_prone_decks(rules, seed, size)
    game = Game(rules, decks, deal=code)
    decks = decks or model.dealt(rules, code)
    if rules.hand:
        expected = model.tactics_of(rules, decks, lambda seat, hand, led: hand[0])
    else:
        expected = model.battles_of(rules, code, decks)
    while game.outcome is None and game.battles < 60:
        battle, now = game.play_battle(), game.position()
        winner, wars, *piles = next(expected)
        assert (battle.winner, battle.wars) == (winner, wars)
        if game.outcome is not None and game.outcome.reason == "endless":
            return
        assert [names(now.decks), names(now.won), names(now.hands)][: len(piles)] == piles
    assert (next(expected, None) is None) == (game.outcome is not None)


@given(any_rules, seeds, sizes)
def test_the_same_cards_exist_once_each_after_every_move(rules, seed, size):
    game = Game(rules, tie_prone_decks(rules, seed, size), seeded_shuffle(seed))
    dealt = every_card(game)
    for _ in moves(game, seed, most=200):
        assert every_card(game) == dealt


@given(any_rules, seeds)
def test_every_dealt_game_ends_as_its_rules_say(rules, seed):
    game = Game(rules, shuffle=seeded_shuffle(seed))
    cards = sum(game.held)
    while game.outcome is None:
        game.play_battle()
    held, winner = game.held, game.outcome.winner
    assert (sum(held), game.due) == (cards, ())
    assert game.battles <= (cards if rules.length == "quick" else rules.battle_limit or 999_999)
    leaders = [seat for seat, count in enumerate(held) if count == max(held)]
    assert {
        "more-cards": leaders == [winner],
        "equal-cards": len(leaders) > 1 and winner is None,
        "all-cards": leaders == [winner] and max(held) == cards,
        "out-in-war": leaders == [winner] and max(held) == cards,
        "endless": winner is None and rules.won_cards == "under",
    }[game.outcome.reason]


@settings(max_examples=100)
@given(any_rules, seeds)
def test_every_position_resumes_and_plays_on_alike(rules, seed):
    game = Game(rules, tie_prone_decks(rules, seed), deal=str(seed))
    for turn in range(80):
        if game.outcome is None:
            twin = Game.resume(game.position(), deal=str(seed))
            assert (twin.position(), twin.due) == (game.position(), game.due)
            assert sorted(map(repr, twin.battle_so_far)) == sorted(map(repr, unshuffled(game)))
            seat = game.due[(seed + turn) % len(game.due)]
            assert list(map(vars, twin.flip(seat))) == list(map(vars, game.flip(seat)))
            assert twin.position() == game.position()


def unshuffled(game):
    """A position cannot tell that a pile was shuffled in the middle of this battle."""
    return [event for event in game.battle_so_far if not isinstance(event, Reshuffled)]


@settings(max_examples=150)
@given(any_rules, seeds, sizes)
def test_flips_in_any_order_and_whole_battles_are_the_same_game(rules, seed, size):
    flipped, whole = (Game(rules, tie_prone_decks(rules, seed, size), deal="A") for _ in range(2))
    for events in moves(flipped, seed, most=150):
        for battle in [event for event in events if isinstance(event, Battle)]:
            assert whole.play_battle() == battle
            assert (whole.position(), whole.outcome) == (flipped.position(), flipped.outcome)
            assert (battle.held, sum(map(len, battle.table))) == (whole.held, battle.cards)


@given(any_rules, seeds, sizes)
def test_no_event_names_a_face_down_card_until_its_battle_is_decided(rules, seed, size):
    game = Game(rules, tie_prone_decks(rules, seed, size), seeded_shuffle(seed))
    lanes = [[] for _ in range(rules.players)]
    for event in itertools.chain.from_iterable(moves(game, seed, most=100)):
        if isinstance(event, (LaidDown, TurnedUp)):
            lanes[event.seat].append(str(event.card) if isinstance(event, TurnedUp) else None)
        named = set(re.findall(r"\b(?:\d+|[JQKAX])[CDHSRB]\b", repr(vars(event))))
        if isinstance(event, Battle):
            assert named == {card for lane in names(event.table) for card in lane}
            for lane, cards in zip(lanes, names(event.table), strict=True):
                assert all(seen in (None, card) for seen, card in zip(lane, cards, strict=True))
                lane.clear()
        elif not isinstance(event, Drew):
            assert named <= {card for lane in lanes for card in lane}


@given(any_rules, seeds, sizes)
def test_a_refused_move_changes_nothing(rules, seed, size):
    game = Game(rules, tie_prone_decks(rules, seed, size), seeded_shuffle(seed))
    for _ in moves(game, seed, most=50):
        before = game.position(), game.outcome, game.due
        for seat in [seat for seat in range(5) if not game.can_flip(seat)]:
            with pytest.raises(IllegalMove):
                game.flip(seat)
        assert (game.position(), game.outcome, game.due) == before


@given(any_rules, seeds, sizes)
def test_a_shuffle_that_fails_loses_no_card_and_the_game_goes_on(rules, seed, size):
    rules, calls = settle(values_of(rules) | {"length": "full"}), itertools.count()

    def shuffle(cards):
        return cards if next(calls) % 2 else None

    game = Game(rules, tie_prone_decks(rules, seed, size), shuffle)
    dealt = every_card(game)
    for _ in range(60):
        try:
            next(moves(game, seed), None)
        except ValueError as fault:
            assert "shuffle must return" in str(fault)
        assert every_card(game) == dealt
        assert bool(game.due) == (game.outcome is None)


@given(any_rules, seeds, st.sampled_from([copy.copy, copy.deepcopy]))
def test_a_copy_plays_on_alone(rules, seed, copier):
    game = Game(rules, tie_prone_decks(rules, seed), deal="A")
    list(moves(game, seed, most=seed % 9))
    twin, before = copier(game), (game.position(), game.due)
    played = list(moves(twin, seed, most=60))
    assert (game.position(), game.due) == before
    assert list(moves(game, seed, most=60)) == played


@given(any_rules, seeds, sizes)
def test_swapping_two_seats_swaps_the_result(rules, seed, size):
    pickup = "random" if rules.pickup == "random" else "winner-first"
    rules = settle(values_of(rules) | {"players": 2, "pickup": pickup})
    decks = tie_prone_decks(rules, seed, size)
    one, other = Game(rules, decks, deal="A"), Game(rules, decks[::-1], deal="A")
    while one.outcome is None and one.battles < 200:
        assert one.play_battle().winner == {0: 1, 1: 0, None: None}[other.play_battle().winner]
        assert one.held == other.held[::-1]
    assert (one.outcome and one.outcome.reason) == (other.outcome and other.outcome.reason)


@given(st.sampled_from(["winner-first", "seat-order"]), st.integers(2, 4), st.integers(2, 5), seeds)
def test_endless_is_said_exactly_when_a_position_comes_back(pickup, players, size, seed):
    rules = Rules(players=players, length="full", won_cards="under", pickup=pickup)
    deal = Game(rules, shuffle=seeded_shuffle(seed)).position().decks
    game = Game(rules, [deck[:size] for deck in deal])
    seen, first_repeat = {str(game.position().decks)}, None
    while game.outcome is None:
        game.play_battle()
        decks = str(game.position().decks)
        if decks in seen:
            first_repeat = first_repeat or game.battles
            assert game.battles <= 3 * first_repeat + 1
        seen.add(decks)
    assert (game.outcome.reason == "endless") == (first_repeat is not None)
