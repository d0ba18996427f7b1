"""The buttons that are always in reach, and the screen kept awake for Auto."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import can_play_itself
from war.web.browser import bridge

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node


class Toolbar:
    def __init__(self, root: Node) -> None:
        self._mute, self._auto, self._speed, self._skip = [
            root.find(f'.toolbar [data-action="{action}"]')
            for action in ("mute", "auto", "speed", "skip")
        ]
        self._is_awake = False

    def show(self, frame: Frame) -> None:
        table = None if frame.ending else frame.table
        is_running = table is not None and (table.is_auto or table.is_unattended)
        is_awake = table is not None and table.is_auto and frame.state == "playing"
        if is_awake != self._is_awake:
            self._is_awake = is_awake
            bridge.keepAwake(is_awake)
        self._mute.set("aria-pressed", frame.settings.muted or frame.is_host_muted)
        self._mute.set("aria-disabled", frame.is_host_muted or None)
        self._auto.show(can_play_itself(frame.choices))
        self._auto.set("aria-pressed", table is not None and table.is_auto)
        self._speed.show(is_running)
        can_skip = table is not None and can_play_itself(frame.choices) and not table.is_skipping
        self._skip.show(is_running and can_skip)
        if is_running:
            words, speed = frame.words, frame.settings.speed
            self._speed.set("data-speed", speed)
            self._speed.set("aria-label", words("button.speed", speed=words("menu.speed." + speed)))
