"""The view: shows each frame, and passes on what is pressed."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from war.app import commands
from war.app.lobby import without_deal
from war.app.setup.address import query_of
from war.app.setup.presets import whole_game
from war.model.settings import SPEEDS
from war.web.browser import bridge, callback, window
from war.web.dialogs import Dialogs
from war.web.dom import by_id
from war.web.screens.start.screen import StartScreen
from war.web.sound.player import Sound
from war.web.speech import Announcer, Voice
from war.web.toolbar import Toolbar

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.frame import Frame
    from war.model.choices import Choices
    from war.web.screens.end.screen import EndScreen
    from war.web.table.view import TableView

    Send = Callable[[object], None]

_SCREENS = {"setup": "start", "playing": "table", "paused": "table", "over": "end"}


class Page:
    """`frame` is the last one shown. `table` is there once a game has been."""

    frame: Frame

    def __init__(self, send: Send) -> None:
        self.send = send
        self.root = by_id("war")
        self.screen = ""
        self.table: TableView | None = None
        self._end: EndScreen | None = None
        self._start = StartScreen(send)
        self._toolbar = Toolbar(self.root)
        self._sound, self._announcer = Sound(), Announcer()
        self._voice = Voice()
        self.dialogs = Dialogs(send, self._voice)
        self._toast, self._break = by_id("toast"), by_id("break")
        self._last_seen: tuple[object, ...] = ()
        window.ResizeObserver.new(callback(self._resized)).observe(by_id("felt").element)

    def _resized(self, *_: object) -> None:
        if self.table is not None and self.screen == "table":
            self.table.resize()

    @property
    def scenery(self) -> tuple[object, ...]:
        """This differs whenever other controls have come under the player's finger."""
        frame = self.frame
        question = frame.table and frame.table.question
        asked = question and (question.kind, question.seat, question.why is None)
        return self.screen, self._start.page, self.dialogs.topmost, asked

    def show(self, frame: Frame) -> None:
        self.frame = frame
        root, screen = self.root, _SCREENS[frame.state]
        root.set("data-screen", screen)
        root.set("data-four-colours", frame.settings.four_colours)
        root.set("data-battles", frame.table.scene.battles if frame.table else 0)
        winner = frame.ending and frame.ending.outcome.winner
        root.set("data-result", frame.ending and ("draw" if winner is None else winner))
        self._show_quiz_hooks(frame)
        self._toolbar.show(frame)
        self._toast.text("" if frame.start else frame.notice)
        self._toast.show(bool(frame.notice) and not frame.start)
        self._break.show(frame.is_on_break)
        seen = (screen, frame.table and frame.table.number)
        is_new = seen != self._last_seen
        if is_new and self.screen:
            self.dialogs.withdraw()
        self._show_screen(screen, frame, is_new)
        self.dialogs.show(frame)
        root.set("data-covered", self.dialogs.topmost or None)
        was_drawn, self.screen, self._last_seen = bool(self.screen), screen, seen
        if is_new and (was_drawn or screen != "start"):
            self.focus_home()
        root.set("data-state", frame.state)
        self._announcer.say(frame.speech)
        self._sound.play(frame)
        self._voice.say(frame)
        for event, details in frame.signals:
            bridge.tell(json.dumps(dict(details, event=event)))

    def wake(self) -> None:
        """Call within a tap or a key: only then will a browser start sound or speech."""
        self._sound.wake()
        self._voice.wake(self.frame)

    def focus_home(self) -> None:
        """Focus on what the player is most likely to press next."""
        view = {"start": self._start, "table": self.table, "end": self._end}[self.screen]
        if view is not None and not self.dialogs.topmost:
            view.focus()

    def act(self, action: str) -> None:
        """Do what a button with this `data-action` says."""
        frame = self.frame
        if frame.is_on_break or self.dialogs.act(action, frame) or self._start.act(action, frame):
            return
        if (
            self.screen == "table"
            and self.table
            and self.table.quiz
            and self.table.quiz.act(action)
        ):
            return
        if action == "speed":
            speed = SPEEDS[(SPEEDS.index(frame.settings.speed) + 1) % len(SPEEDS)]
            self.send(commands.Change("speed", speed))
        elif not self._takes_update(action, frame):
            self.send(commands.Press(action))

    def _takes_update(self, action: str, frame: Frame) -> bool:
        """Between games, a newer release that is waiting is taken up, and then deals."""
        is_ready = frame.ending is not None and frame.ending.is_ready and not frame.is_host_paused
        if not is_ready or action not in ("again", "replay"):
            return False
        _carry(frame.choices if action == "replay" else without_deal(frame.choices))
        # Named even when empty, or the address's own code would be dealt again.
        bridge.picked += "&deal=" + (frame.choices.deal if action == "replay" else "")
        return bool(bridge.takeUpdate("play"))

    def _show_screen(self, screen: str, frame: Frame, is_new: bool) -> None:
        if screen == "start":
            self._start.show(frame)
            _carry(frame.choices)
        elif screen == "table":
            if self.table is None or is_new:
                from war.web.table.view import TableView

                self.table = TableView(frame)
            self.table.show(frame)
        else:
            if self._end is None:
                from war.web.screens.end.screen import EndScreen

                self._end = EndScreen()
            self._end.show(frame)
        if screen != self.screen:
            if screen == "table":
                self._start.turn_to("first")
            if self.table is not None and screen == "end":
                self.table.show(frame)

    def _show_quiz_hooks(self, frame: Frame) -> None:
        table = frame.table
        scores = table.answers.scores if table else ()
        self.root.set("data-asking", table.question.kind if table and table.question else None)
        self.root.set("data-asked", sum([score.asked for score in scores]))
        self.root.set("data-right", sum([score.right for score in scores]))


def _carry(choices: Choices) -> None:
    """Say what a reload for an update must bring back."""
    bridge.picked = "&".join(
        [f"{name}={value}" for name, value in whole_game(query_of(choices)).items()]
    )
