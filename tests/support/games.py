"""Games for property tests."""

import random
from functools import partial

from hypothesis import strategies as st

from war.engine.cards import PACKS
from war.engine.rules import OPTIONS, settle
from war.engine.shuffle import fisher_yates

_VALUES = {o.name: (None, None, None, 1, 7, 50) if o.is_count else o.values for o in OPTIONS}


def some_rules(seed):
    """Any rules that go together. Each option is drawn until it fits, so rare ones are met too."""
    chance = random.Random(seed)
    wanted = {}
    for name, values in _VALUES.items():
        fits = [value for value in values if getattr(settle(wanted | {name: value}), name) == value]
        wanted[name] = chance.choice(fits)
    return settle(wanted)


seeds = st.integers(0, 2**32)
any_rules = seeds.map(some_rules)


def seeded_shuffle(seed):
    return partial(fisher_yates, random_bytes=random.Random(seed).randbytes)


def tie_prone_decks(rules, seed, size=None):
    """Equal decks, a whole deal by default. Most deals have few wars, so these line up equals."""
    chance = random.Random(seed)
    pack = PACKS[rules.pack]
    numbers = chance.sample(range(16), 16)
    cards = [str(card) for card in sorted(pack, key=lambda card: numbers[card.number])]
    cards = cards[: (size or len(pack) // rules.players) * rules.players]
    for _ in range(chance.choice([0, 1, 3, 10, 30])):
        one, other = chance.randrange(len(cards)), chance.randrange(len(cards))
        cards[one], cards[other] = cards[other], cards[one]
    return [cards[seat :: rules.players] for seat in range(rules.players)]


def moves(game, seed, most=400):
    """Flip whichever seat may, in a random order. Yields the events of each move."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.outcome is None:
            yield game.flip(chance.choice(game.due))
