"""The one shuffle: Fisher–Yates with rejection sampling."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from war.engine.cards import Card

    Item = TypeVar("Item")
    Shuffle = Callable[[list[Card]], list[Card]]


class NoSecureRandom(RuntimeError):
    """There is no secure source of random bytes, so no fair shuffle."""


def fisher_yates(items: list[Item], random_bytes: Callable[[int], bytes]) -> list[Item]:
    """Return up to 256 items in a new order, each order exactly as likely as any other."""
    order = list(items)
    choices = len(order)
    if choices > 256:
        raise ValueError("one byte a draw shuffles 256 items at most")
    while choices > 1:
        for byte in random_bytes(choices - 1):
            # Bytes above the last whole multiple of `choices` would favour the low picks.
            if byte < 256 - 256 % choices:
                pick = byte % choices
                choices -= 1
                order[pick], order[choices] = order[choices], order[pick]
    return order


def secure_shuffle(cards: list[Card]) -> list[Card]:
    """Shuffle on fresh bytes from the operating system."""
    return fisher_yates(cards, _system_bytes)


def _system_bytes(count: int) -> bytes:
    try:
        return os.urandom(count)
    except (AttributeError, NotImplementedError, OSError):
        raise NoSecureRandom("this system has no secure source of random bytes") from None
