"""Plays the batches of a simulation on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from war.engine.rules import Rules
from war.odds.playout import Played
from war.odds.seeded import BATCH, batches, play_batch
from war.tools.errors import ToolError


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # The most that Windows can wait on.


def play_on_cores(
    rules: Rules,
    games: int,
    seed: int | None,
    cores: int,
    with_decks: bool = False,
    rivals: tuple[str, ...] = (),
) -> Generator[list[Played], None, None]:
    """Yield the games in order, in batches. Only a few are in hand, however many are played."""
    if cores == 1 or games <= BATCH:
        for batch in batches(games):
            yield _play(rules, seed, batch, with_decks, rivals)
        return
    pool = ProcessPoolExecutor(cores, initializer=_start_worker)
    in_hand: deque[Future[list[Played]]] = deque()
    try:
        for batch in batches(games):
            # This may fork, and Python drops an exception that a signal raises during a fork.
            _hold_signals(True)
            try:
                in_hand.append(pool.submit(_play, rules, seed, batch, with_decks, rivals))
            finally:
                _hold_signals(False)
            if len(in_hand) > 4 * cores:
                yield in_hand.popleft().result()
        while in_hand:
            yield in_hand[0].result()
            in_hand.popleft()
    except BrokenExecutor:
        raise ToolError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        # A batch of endless games takes seconds, so an interrupted run does not wait for it.
        for worker in multiprocessing.active_children() if in_hand else []:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _play(
    rules: Rules, seed: int | None, batch: range, with_decks: bool, rivals: tuple[str, ...]
) -> list[Played]:
    games = play_batch(rules, seed, batch, rivals)
    # The decks are most of what would pass between the processes.
    return [game if with_decks else game._replace(decks=[]) for game in games]


def _hold_signals(is_held: bool) -> None:
    if sys.platform != "win32":
        stopping = {signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, stopping)


def _start_worker() -> None:
    # Ctrl-C goes to every process. Only the first acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_signals(False)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
