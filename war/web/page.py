"""The view: hands each frame to the screens, the sound, the speech and the host."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from war.web.browser import bridge, callback, window
from war.web.dialogs import Dialogs
from war.web.dom import by_id
from war.web.screens.start.screen import StartScreen
from war.web.sound.player import Sound
from war.web.speech import Announcer, Voice
from war.web.table.view import TableView
from war.web.toolbar import Toolbar

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.screens.end.screen import EndScreen

_SCREENS = {"setup": "start", "playing": "table", "paused": "table", "over": "end"}


def screen_of(frame: Frame) -> str:
    return _SCREENS[frame.state]


def is_covered(frame: Frame) -> bool:
    return bool(frame.sheets or frame.confirming)


class Page:
    """`frame` is the last one shown."""

    frame: Frame

    def __init__(self) -> None:
        self.root = by_id("war")
        self._start = StartScreen()
        self._table: TableView | None = None
        self._end: EndScreen | None = None
        self._toolbar = Toolbar(self.root)
        self._sound, self._announcer, self._voice = Sound(), Announcer(), Voice()
        self._dialogs = Dialogs(self._voice)
        self._toast, self._break = by_id("toast"), by_id("break")
        # The screen, and the number of its game.
        self._seen: tuple[str, int] = ("", 0)
        self._told: dict[str, object] = {"address": {}, "depth": 0, "at table": False}
        window.ResizeObserver.new(callback(self._resized)).observe(by_id("felt").element)

    def show(self, frame: Frame) -> None:
        self.frame = frame
        root, screen = self.root, screen_of(frame)
        before, self._seen = self._seen, (screen, frame.table.number if frame.table else 0)
        is_new = self._seen != before
        self._show_hooks(frame)
        self._toolbar.show(frame)
        self._toast.text("" if frame.start else frame.notice)
        self._toast.show(bool(frame.notice) and not frame.start)
        self._break.show(frame.is_on_break)
        self._show_screen(frame, is_new)
        self._dialogs.show(frame)
        if is_new and (before[0] or screen != "start"):
            self.focus_home()
        root.set("data-state", frame.state)
        self._announcer.say(frame.speech)
        self._sound.play(frame)
        self._voice.say(frame)
        self._tell_the_browser(frame)
        if is_new and (before[0], screen) == ("end", "table"):
            # Between games, a newer release that is waiting is taken up. The deal is saved.
            bridge.takeUpdate("continue")

    def wake(self) -> None:
        """Call within a tap or a key: only then will a browser start sound or speech."""
        self._sound.wake()
        self._voice.wake(self.frame)

    def focus_home(self) -> None:
        """Focus on what the player is most likely to press next."""
        view = {"start": self._start, "table": self._table, "end": self._end}[self._seen[0]]
        if view is not None and not is_covered(self.frame):
            view.focus()

    def _show_screen(self, frame: Frame, is_new: bool) -> None:
        if frame.start is not None:
            self._table = self._end = None
            self._start.show(frame)
        elif frame.ending is None:
            if self._table is None or is_new:
                self._table, self._end = TableView(frame), None
            self._table.show(frame)
        else:
            if self._end is None or is_new:
                from war.web.screens.end.screen import EndScreen

                self._end = EndScreen()
                # The last counts stay in the page, for whoever reads them there.
                if self._table is not None:
                    self._table.show(frame)
            self._end.show(frame)

    def _show_hooks(self, frame: Frame) -> None:
        root, table = self.root, frame.table
        winner = frame.ending and frame.ending.outcome.winner
        scores = table.answers.scores if table else ()
        root.set("data-screen", screen_of(frame))
        root.set("data-covered", is_covered(frame) or None)
        root.set("data-four-colours", frame.settings.four_colours)
        root.set("data-battles", table.scene.battles if table else 0)
        root.set("data-result", frame.ending and ("draw" if winner is None else winner))
        root.set("data-asking", table.question.kind if table and table.question else None)
        root.set("data-asked", sum([score.asked for score in scores]))
        root.set("data-right", sum([score.right for score in scores]))

    def _tell_the_browser(self, frame: Frame) -> None:
        is_turned = frame.start is not None and frame.start.page != "first"
        depth = is_turned + len(frame.sheets) + bool(frame.confirming)
        is_at_table = screen_of(frame) == "table"
        if self._has_changed("address", frame.address):
            bridge.editAddress(json.dumps(frame.address))
        if self._has_changed("depth", depth):
            bridge.setDepth(depth)
        if self._has_changed("at table", is_at_table):
            bridge.isAtTable = is_at_table
        for signal in frame.signals:
            bridge.tell(json.dumps(dict(signal.details, event=signal.event)))

    def _has_changed(self, name: str, value: object) -> bool:
        before, self._told[name] = self._told[name], value
        return value != before

    def _resized(self, *_: object) -> None:
        if self._table is not None and self._seen[0] == "table":
            self._table.resize()
