import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import (
    PAGE_RULES,
    SEAT_ORDER,
    moves,
    page_rules,
    seeded_shuffle,
    seeds,
    tie_prone_decks,
)
from war import Game, IllegalMove, Rules
from war.engine.events import TurnedUp

any_rules = st.sampled_from([*PAGE_RULES, SEAT_ORDER])


@given(any_rules, tie_prone_decks(), seeds)
def test_the_same_cards_exist_once_each_after_every_move(rules, decks, seed):
    game = Game(rules, decks, seeded_shuffle(seed))
    for _ in moves(game, seed):
        now = game.position()
        cards = [str(card) for pile in now.decks + now.won + now.table for card in pile]
        assert sorted(cards) == sorted(decks[0] + decks[1])


@given(st.sampled_from([3, 1]), tie_prone_decks(), seeds)
def test_a_quick_game_ends_within_one_pass(down, decks, seed):
    game = Game(Rules(cards_down=down), decks, pytest.fail)
    list(moves(game, seed, most=2 * len(decks[0])))
    assert game.outcome is not None
    assert sum(game.held) == 2 * len(decks[0])


@given(page_rules, tie_prone_decks())
def test_swapping_the_seats_swaps_the_result(rules, decks):
    def shuffle(cards):
        return seeded_shuffle(len(cards))(sorted(cards, key=str))

    one, other = Game(rules, decks, shuffle), Game(rules, decks[::-1], shuffle)
    swap = {0: 1, 1: 0, None: None}
    while one.outcome is None and one.battles < 400:
        assert one.play_battle().winner == swap[other.play_battle().winner]
        assert one.held == other.held[::-1]
    assert (one.outcome is None) == (other.outcome is None)
    if one.outcome is not None:
        assert one.outcome.winner == swap[other.outcome.winner]
        assert one.outcome.reason == other.outcome.reason


@given(any_rules, tie_prone_decks(), seeds)
def test_a_refused_move_changes_nothing(rules, decks, seed):
    game = Game(rules, decks, seeded_shuffle(seed))
    for _ in moves(game, seed, most=100):
        before = game.position(), game.outcome
        for seat in [seat for seat in (0, 1) if not game.can_flip(seat)]:
            with pytest.raises(IllegalMove):
                game.flip(seat)
        assert (game.position(), game.outcome) == before


@given(any_rules, tie_prone_decks(), seeds)
def test_a_move_names_one_card_and_no_more(rules, decks, seed):
    for events in moves(Game(rules, decks, seeded_shuffle(seed)), seed, most=100):
        assert [type(event) for event in events if hasattr(event, "card")] == [TurnedUp]


@given(st.sampled_from([SEAT_ORDER, *PAGE_RULES[-2:]]), seeds, st.integers(2, 7))
def test_endless_is_said_exactly_when_a_position_comes_back(rules, seed, size):
    pack = Game(shuffle=seeded_shuffle(seed)).position().decks
    game = Game(rules, [deck[:size] for deck in pack])
    seen, first_repeat = set(), None
    while game.outcome is None:
        game.play_battle()
        decks = str(game.position().decks)
        if decks in seen:
            first_repeat = first_repeat or game.battles
            assert game.battles <= 3 * first_repeat
        seen.add(decks)
    assert (game.outcome.reason == "endless") == (first_repeat is not None)
