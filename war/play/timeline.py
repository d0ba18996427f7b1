"""Cues waiting their turn, on the one timer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.cues import Cue
    from war.play.pacing import Script
    from war.play.ports import Clock


class Timeline:
    """Hands cues to `on_due` in order. A late timer delays the rest; nothing catches up."""

    def __init__(self, clock: Clock, on_due: Callable[[list[Cue]], None]) -> None:
        self._clock = clock
        self._on_due = on_due
        self._waiting: Script = []
        self._now = 0.0
        self._read_at = clock.now()
        self._pace = 1.0
        self._is_running = True

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def time_left(self) -> float:
        self._advance()
        return self._waiting[-1][0] - self._now if self._waiting else 0

    def add(self, script: Script) -> list[Cue]:
        """Queue cues by their delays from now. Returns those that are due at once."""
        self._advance()
        due = []
        for delay, cue in script:
            if delay == 0:
                due.append(cue)
                continue
            # MicroPython's sort is not stable, and cues of one moment must keep their order.
            index = len(self._waiting)
            while index and self._waiting[index - 1][0] > self._now + delay:
                index -= 1
            self._waiting.insert(index, (self._now + delay, cue))
        self._arm()
        return due

    def flush(self) -> list[Cue]:
        """Take every waiting cue now."""
        cues = [cue for _, cue in self._waiting]
        self._waiting = []
        self._arm()
        return cues

    def run(self, is_running: bool, pace: float) -> None:
        """Freeze or thaw, and stretch every delay by `pace`."""
        self._advance()
        self._is_running = is_running
        self._pace = pace
        self._arm()

    def _advance(self) -> None:
        reading = self._clock.now()
        if self._is_running and self._waiting:
            passed = (reading - self._read_at) / self._pace
            self._now = min(self._now + passed, self._waiting[0][0])
        self._read_at = reading

    def _arm(self) -> None:
        if self._is_running and self._waiting:
            self._clock.set_timer((self._waiting[0][0] - self._now) * self._pace, self._fire)
        else:
            self._clock.cancel_timer()

    def _fire(self) -> None:
        self._now = self._waiting[0][0]
        self._read_at = self._clock.now()
        due = []
        while self._waiting and self._waiting[0][0] <= self._now:
            due.append(self._waiting.pop(0)[1])
        self._arm()
        self._on_due(due)
