"""Plays each frame's sounds, and marks a war with a vibration."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app.show import cues
from war.web.browser import Clock, bridge, js_value, or_none, window

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.sound.synthesiser import Synthesiser

# Milliseconds on, off and on.
_RUMBLE = [50, 60, 90]


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._synthesiser: Synthesiser | None = None
        self._is_on = True
        self._waiting: list[Frame] = []
        self._clock = Clock()

    def wake(self) -> None:
        if self._context is None and self._is_on:
            self._context = or_none(bridge.newAudioContext())
        self._is_running()

    def play(self, frame: Frame) -> None:
        """The notes are made in a task of their own, so that they never hold up a card."""
        if frame.is_silent == self._is_on:
            self._is_on = not frame.is_silent
            if self._synthesiser is not None:
                self._synthesiser.set_on(self._is_on)
        if frame.cues and self._is_on and self._context is not None:
            if not self._waiting:
                self._clock.set_timer(0, self._play_waiting)
            self._waiting.append(frame)

    def _play_waiting(self) -> None:
        from war.web.sound.score import notes_of
        from war.web.sound.synthesiser import Synthesiser

        frames, self._waiting = self._waiting, []
        if not (self._is_on and self._is_running()):
            return
        self._synthesiser = self._synthesiser or Synthesiser(self._context)
        for frame in frames:
            self._synthesiser.play(notes_of(frame))
            if _is_felt(frame):
                bridge.call(window.navigator, "vibrate", js_value(_RUMBLE))

    def _is_running(self) -> bool:
        """Phones stop the sound for another app. Notes given meanwhile would all sound at once."""
        if self._context is None or self._context.state == "running":
            return self._context is not None
        bridge.call(self._context, "resume")
        return False


def _is_felt(frame: Frame) -> bool:
    is_war = any(isinstance(cue, cues.Tie) for cue in frame.cues)
    if not is_war or frame.table is None or frame.table.is_hurried:
        return False
    return not window.matchMedia("(prefers-reduced-motion: reduce)").matches
