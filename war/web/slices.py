"""Long work, done in slices so short that the page still answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Iterator

_SLICE_TIME = 10
# MicroPython collects garbage only between slices, and a clock that guards privacy may stand still.
_MOST_STEPS = 100


class Slices:
    """The work yields after each small step: True if that should end the slice."""

    def __init__(self) -> None:
        self._work: Iterator[bool] | None = None
        self._is_posted = False
        self._clock = window.performance
        # A timer would wait 4 ms each time, and a whole second in a hidden tab.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = callback(self._slice)

    def start(self, work: Iterator[bool]) -> None:
        """Any work under way is dropped."""
        self._work = work
        self._post()

    def _post(self) -> None:
        if not self._is_posted:
            self._is_posted = True
            self._channel.port2.postMessage(0)

    def _slice(self, _event: Any) -> None:
        self._is_posted = False
        clock = self._clock
        end = clock.now() + _SLICE_TIME
        for steps, is_enough in enumerate(self._work or (), 1):
            if is_enough or steps == _MOST_STEPS or clock.now() > end:
                self._post()
                return
        self._work = None
