"""The one way that a command travels from the page to the controller."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

_receivers: list[Callable[..., None]] = []


def deliver_to(receiver: Callable[..., None]) -> None:
    _receivers.append(receiver)


def send(*commands: object) -> None:
    """For event listeners alone: nothing is sent while a frame is being drawn."""
    for receiver in _receivers:
        receiver(*commands)
