"""The view: hands each frame to the screens, the sound, the speech and the host."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Protocol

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

_SCREENS = {"setup": "start", "playing": "table", "paused": "table", "over": "end"}


class View(Protocol):
    def show(self, frame: Frame) -> None: ...

    def focus(self) -> None:
        """On what the player is most likely to press next."""


def screen_of(frame: Frame) -> str:
    return "report" if frame.report else _SCREENS[frame.state]


def is_covered(frame: Frame) -> bool:
    return bool(frame.sheets or frame.confirming)


class Page:
    """`frame` is the last one shown."""

    frame: Frame

    def __init__(self) -> None:
        self.root = by_id("war")
        self._start = StartScreen()
        self._view: View = self._start
        self._report: View | None = None
        self._toolbar = Toolbar(self.root)
        self._sound, self._announcer, self._voice = Sound(), Announcer(), Voice()
        self._dialogs = Dialogs(self._voice)
        self._toast, self._break = by_id("toast"), by_id("break")
        # The screen, and the number of its game.
        self._seen: tuple[str, int] = ("", 0)
        self._told: dict[str, object] = {"address": {}, "depth": 0, "lang": "", "at table": False}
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
        self._dialogs.close_spent(frame)
        self._show_screen(frame, is_new)
        self._dialogs.show(frame)
        if is_new and (before[0] or screen != "start"):
            self.focus_home()
        root.set("data-state", frame.state)
        self._announcer.say(frame.speech)
        self._sound.play(frame)
        self._voice.say(frame)
        self._tell_the_browser(frame)
        if (before[0], screen) == ("end", "table"):
            # Between games, a newer release that is waiting is taken up. The deal is saved.
            bridge.takeUpdate("continue")

    def wake(self) -> None:
        """Call within a tap or a key: only then will a browser start sound or speech."""
        self._sound.wake()
        self._voice.wake(self.frame)

    def focus_home(self) -> None:
        if not is_covered(self.frame):
            self._view.focus()

    def _show_screen(self, frame: Frame, is_new: bool) -> None:
        """The views of a game are made anew for each, so nothing of one can reach the next."""
        screen = screen_of(frame)
        if is_new:
            if screen != "start":
                self._start.leave()
            # The last counts stay in the page, for whoever reads them there.
            if screen == "end" and isinstance(self._view, TableView):
                self._view.show(frame)
            self._view = self._view_of(screen, frame)
        self._view.show(frame)

    def _view_of(self, screen: str, frame: Frame) -> View:
        if screen == "table":
            return TableView(frame)
        if screen == "end":
            from war.web.screens.end.screen import EndScreen

            return EndScreen(frame)
        if screen == "report":
            from war.web.screens.report.screen import ReportScreen

            self._report = self._report or ReportScreen()
            return self._report
        return self._start

    def _show_hooks(self, frame: Frame) -> None:
        root, table = self.root, frame.table
        winner = frame.ending and frame.ending.outcome.winner
        question = table.question if table else None
        root.set("data-screen", screen_of(frame))
        root.set("data-covered", is_covered(frame) or None)
        root.set("data-four-colours", frame.settings.four_colours)
        root.set("data-battles", table.scene.battles if table else 0)
        root.set("data-result", frame.ending and ("draw" if winner is None else winner))
        root.set("data-asking", question and question.kind)
        root.set("data-question", question and question.text)
        root.set("data-asked", table.answers.asked if table else 0)
        root.set("data-right", table.answers.right if table else 0)

    def _tell_the_browser(self, frame: Frame) -> None:
        is_at_table = screen_of(frame) == "table"
        if self._has_changed("address", frame.address):
            bridge.editAddress(json.dumps(frame.address))
        if self._has_changed("depth", frame.depth):
            bridge.setDepth(frame.depth)
        if self._has_changed("lang", frame.settings.lang):
            bridge.keepLanguage(frame.settings.lang)
        if self._has_changed("at table", is_at_table):
            bridge.isAtTable = is_at_table
        for signal in frame.signals:
            bridge.tell(json.dumps(dict(signal.details, event=signal.event)))

    def _has_changed(self, name: str, value: object) -> bool:
        before, self._told[name] = self._told[name], value
        return value != before

    def _resized(self, *_: object) -> None:
        if isinstance(self._view, TableView):
            self._view.resize()
