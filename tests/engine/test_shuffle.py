import itertools
import math
import os
from collections import Counter

import pytest

from tests.support.stacking import DOUBLE_WAR, bytes_that_deal
from war import Game, NoSecureRandom, Rules
from war.engine.shuffle import fisher_yates


def without_rejection(items, random_bytes):
    """The usual mistake: a byte's remainder, which favours the low picks."""
    order = list(items)
    for last, byte in zip(range(len(order) - 1, 0, -1), random_bytes(len(order) - 1), strict=True):
        pick = byte % (last + 1)
        order[pick], order[last] = order[last], order[pick]
    return order


def source_of(drawn):
    """Gives out these bytes, and raises IndexError once they run out."""
    left = list(drawn)
    return lambda count: [left.pop(0) for _ in range(count)]


def is_even(shuffle, size, byte_strings):
    """Whether every order comes from equally many of the byte strings that are long enough."""
    orders = Counter()
    for drawn in byte_strings:
        try:
            orders[tuple(shuffle(list(range(size)), source_of(drawn)))] += 1
        except IndexError:
            continue
    return len(orders) == math.factorial(size) and len(set(orders.values())) == 1


@pytest.mark.parametrize(("shuffle", "is_fair"), [(fisher_yates, True), (without_rejection, False)])
def test_every_order_of_three_cards_comes_from_as_many_byte_strings(shuffle, is_fair):
    assert is_even(shuffle, 3, itertools.product(range(256), repeat=2)) == is_fair


def test_a_rejected_byte_is_replaced_by_a_fresh_one():
    assert is_even(fisher_yates, 3, itertools.product([255], range(256), range(256)))


@pytest.mark.parametrize("size", range(2, 53))
def test_each_card_is_picked_by_as_many_bytes_at_every_size_of_pile(size):
    picks = Counter()
    for byte in range(256):
        try:
            picks[fisher_yates(list(range(size)), source_of([byte] + [0] * (size - 2)))[-1]] += 1
        except IndexError:
            continue
    assert picks == dict.fromkeys(range(size), 256 // size)


def test_the_deal_and_each_reshuffle_draw_on_the_operating_system(monkeypatch):
    asked = []
    deal = bytes(bytes_that_deal(DOUBLE_WAR))
    monkeypatch.setattr(os, "urandom", lambda n: asked.append(n) or (deal if n == 51 else bytes(n)))
    assert [str(card) for card in Game().position().decks[0]] == DOUBLE_WAR[0]
    Game(Rules(length="full"), [["AS"], ["2C", "3C"]]).play_battle()
    assert asked == [51, 1]


def test_no_secure_source_means_no_deal(monkeypatch):
    monkeypatch.delattr(os, "urandom")
    with pytest.raises(NoSecureRandom, match="no secure source"):
        Game()
