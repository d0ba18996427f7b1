"""Cues waiting their turn, on the one timer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.show.cues import Script


class Clock(Protocol):
    """Time in milliseconds, and one timer."""

    def now(self) -> float: ...

    def stamp(self) -> str:
        """The date and time, as text that no other game has."""

    def day(self, ago: int) -> str:
        """The local date, some days ago, such as "2027-01-31"."""

    def set_timer(self, delay: float, callback: Callable[[], None]) -> None:
        """Start the timer, replacing any that is running."""

    def cancel_timer(self) -> None: ...


class Timeline:
    """Cues come due in order. A late timer delays the rest; nothing catches up."""

    def __init__(self, clock: Clock, on_timer: Callable[[], None]) -> None:
        self._clock = clock
        self._on_timer = on_timer
        self._waiting: Script = []
        self._now = 0.0
        self._read_at = clock.now()
        # What every delay is multiplied by; 0 while time stands still.
        self._pace = 0.0

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def time_left(self) -> float:
        return self._waiting[-1][0] - self._now if self._waiting else 0

    def add(self, script: Script) -> None:
        """Queue cues by their delays from now."""
        for delay, cue in script:
            # MicroPython's sort is not stable, and cues of one moment must keep their order.
            index = len(self._waiting)
            while index and self._waiting[index - 1][0] > self._now + delay:
                index -= 1
            self._waiting.insert(index, (self._now + delay, cue))

    def take_due(self) -> object | None:
        if self._waiting and self._waiting[0][0] <= self._now:
            return self._waiting.pop(0)[1]
        return None

    def take_all(self) -> list[object]:
        waiting, self._waiting = self._waiting, []
        return [cue for _, cue in waiting]

    def read_clock(self) -> None:
        reading = self._clock.now()
        if self._pace and self._waiting:
            passed = (reading - self._read_at) / self._pace
            self._now = min(self._now + passed, self._waiting[0][0])
        self._read_at = reading

    def run(self, pace: float) -> None:
        """Set the timer for the next cue. At pace 0, time stands still."""
        self._pace = pace
        if pace and self._waiting:
            self._clock.set_timer((self._waiting[0][0] - self._now) * pace, self._fire)
        else:
            self._clock.cancel_timer()

    def _fire(self) -> None:
        self._now = self._waiting[0][0]
        self._read_at = self._clock.now()
        self._on_timer()
