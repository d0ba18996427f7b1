"""What the page's host has asked for, and what it has been told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import Signal

if TYPE_CHECKING:
    from war.app.screen import Deal
    from war.store.save_slot import SaveSlot


class Host:
    """Every `start` that it is told is matched by one `end` or `stop`."""

    def __init__(self) -> None:
        self.is_paused = self.is_muted = self.wants_breaks = False
        # During a break: the deal that waits, and the slot of the game that it may replace.
        self.waiting: tuple[Deal, SaveSlot] | None = None
        # As it has been told: "", "playing" or "paused".
        self._state = ""
        self._signals: list[Signal] = []

    def obey(self, order: str) -> None:
        if order in ("pause", "resume"):
            self.is_paused = order == "pause"
        elif order in ("mute", "unmute"):
            self.is_muted = order == "mute"
        elif order == "breaks":
            self.wants_breaks = True

    def tell(self, event: str, **details: object) -> None:
        self._signals.append(Signal(event=event, details=details))

    def tell_state(self, state: str) -> None:
        """A game is on the table, "playing" or "paused"."""
        if not self._state:
            self._state = "playing"
            self.tell("start")
        if state != self._state:
            self._state = state
            self.tell("pause" if state == "paused" else "resume")

    def tell_end(self, winner: int | None, battles: int) -> None:
        self.tell_state("playing")
        self.tell("end", result="draw" if winner is None else winner, battles=battles)
        self._state = ""

    def tell_stop(self) -> None:
        """Whatever game was on the table has left it."""
        if self._state:
            self.tell_state("playing")
            self.tell("stop")
            self._state = ""

    def take_signals(self) -> tuple[Signal, ...]:
        signals, self._signals = self._signals, []
        return tuple(signals)
