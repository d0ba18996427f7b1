"""Games for property tests."""

import random
from functools import partial

from hypothesis import strategies as st

from tests.support.stacking import NAMES
from war import Rules
from war.engine.shuffle import fisher_yates

PAGE_RULES = [
    Rules(length=length, cards_down=down, won_cards=won)
    for length, won in (("quick", "pile"), ("full", "pile"), ("full", "under"))
    for down in (3, 1)
]
SEAT_ORDER = Rules(length="full", won_cards="under", pickup="seat-order")

seeds = st.integers(0, 2**32)
page_rules = st.sampled_from(PAGE_RULES)


def seeded_shuffle(seed):
    return partial(fisher_yates, random_bytes=random.Random(seed).randbytes)


@st.composite
def tie_prone_decks(draw, whole_pack=False):
    """Two equal decks. Most deals have few wars, so these pair many cards with their equals."""
    chance = random.Random(draw(seeds))
    size = 26 if whole_pack else draw(st.integers(1, 26))
    pairs = [(NAMES[at], NAMES[at + 13]) for at in [*range(13), *range(26, 39)]]
    first, second = map(list, zip(*chance.sample(pairs, size), strict=True))
    for _ in range(draw(st.integers(0, 30))):
        one, other = chance.randrange(size), chance.randrange(size)
        first[one], second[other] = second[other], first[one]
    return [first, second]


def moves(game, seed, most=400):
    """Flip whichever seat may, in a random order. Yields the events of each move."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.outcome is None:
            yield game.flip(chance.choice([seat for seat in (0, 1) if game.can_flip(seat)]))
