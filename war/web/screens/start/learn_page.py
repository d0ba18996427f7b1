"""Learn: You call it, and the number games, each chosen whole by its picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.app.setup.presets import LESSONS, lesson_of, whole_game
from war.web.browser import listen
from war.web.screens.options import Options, picture

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node
    from war.web.page import Send


class LearnPage:
    def __init__(self, holder: Node, send: Send) -> None:
        self._send = send
        switch = holder.add("label", "switch")
        self._ask = switch.add_markup('<input type="checkbox" name="ask">')
        text = switch.add("span")
        self._ask_label, self._ask_line = text.add("b"), text.add("small")
        names = [name for name, _ in LESSONS]
        self._lessons = Options(holder, "lesson", names, [picture(name) for name in names])
        listen(holder.element, "change", self._changed)

    def show(self, frame: Frame) -> None:
        words, chosen = frame.words, lesson_of(frame.choices)
        self._ask.element.checked = frame.choices.asks
        self._ask_label.text(words("learn.ask"))
        self._ask_line.text(words("learn.ask_line"))
        self._lessons.legend.text(words("learn.lessons"))
        for name, _ in LESSONS:
            self._lessons.show(name, words("learn.lesson." + name), name == chosen)

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.name == "ask":
            self._send(commands.Choose({"ask": "1" if field.checked else "0"}))
        else:
            self._send(commands.Choose(whole_game(dict(LESSONS)[field.value])))
