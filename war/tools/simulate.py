"""Plays many games with the real engine, on every core."""

import multiprocessing
import os
import random
import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from war.engine.game import Game
from war.engine.rules import Rules
from war.engine.shuffle import fisher_yates, secure_shuffle

# A seed is spent batch by batch, so this, and not the number of cores, fixes the result.
BATCH = 100


class Result(NamedTuple):
    winner: int | None
    reason: str
    battles: int
    wars: int


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # The most that Windows can wait on.


def play_batch(rules: Rules, seed: int | None, first: int, count: int) -> list[Result]:
    seeded = partial(fisher_yates, random_bytes=random.Random(f"{seed}/{first}").randbytes)
    results = []
    for _ in range(count):
        game = Game(rules, shuffle=secure_shuffle if seed is None else seeded)
        wars = 0
        while game.outcome is None:
            wars += game.play_battle().wars
        results.append(Result(game.outcome.winner, game.outcome.reason, game.battles, wars))
    return results


def simulate(
    rules: Rules, games: int, seed: int | None, cores: int
) -> Generator[list[Result], None, None]:
    """Yield the games in order, in batches. Only a few are in hand, however many are played."""
    batches = ((first, min(BATCH, games - first)) for first in range(0, games, BATCH))
    if cores == 1 or games <= BATCH:
        for batch in batches:
            yield play_batch(rules, seed, *batch)
        return
    # Ctrl-C goes to every process. Only this one acts on it.
    pool = ProcessPoolExecutor(
        cores, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    in_hand: deque[Future[list[Result]]] = deque()
    try:
        for batch in batches:
            in_hand.append(pool.submit(play_batch, rules, seed, *batch))
            if len(in_hand) > 4 * cores:
                yield in_hand.popleft().result()
        while in_hand:
            yield in_hand.popleft().result()
    finally:
        # A batch of endless games takes seconds, so an interrupted run does not wait for it.
        for worker in multiprocessing.active_children() if in_hand else []:
            worker.terminate()
        pool.shutdown(cancel_futures=True)
