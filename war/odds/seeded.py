"""`war.simulate`. It holds the only seeded generator, and is never sent to a browser."""

import random
from collections.abc import Iterator
from functools import partial
from numbers import Integral

from war.engine.rules import Rules
from war.engine.shuffle import fisher_yates, secure_shuffle
from war.odds.playout import Played, Playout

USUAL_GAMES = 10_000
# A seed is spent batch by batch, so this, and not the number of cores, fixes the games.
BATCH = 100
_STRETCH = 10_000


def simulate(
    rules: Rules | None = None, games: int = USUAL_GAMES, seed: int | None = None
) -> Iterator[Played]:
    """Yield finished games, each played only when it is asked for.

    A seed gives the same games as `war simulate --seed`. Without one, the shuffle is secure.
    """
    if rules is not None and not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
    if not _is_whole(games) or games < 1:
        raise ValueError(f"games must be a whole number from 1, not {games!r}")
    if seed is not None and not _is_whole(seed):
        raise ValueError(f"seed must be None or a whole number, not {seed!r}")
    rules = rules or Rules()
    return (game for batch in batches(games) for game in play_batch(rules, seed, batch))


def batches(games: int) -> Iterator[range]:
    return (range(first, min(first + BATCH, games)) for first in range(0, games, BATCH))


def play_batch(
    rules: Rules, seed: int | None, batch: range, rivals: tuple[str, ...] = ()
) -> Iterator[Played]:
    seeded = partial(fisher_yates, random_bytes=random.Random(f"{seed}/{batch.start}").randbytes)
    for _ in batch:
        playout = Playout(rules, secure_shuffle if seed is None else seeded, rivals)
        while (played := playout.advance(_STRETCH)) is None:
            pass
        yield played


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)
