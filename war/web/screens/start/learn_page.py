"""Learn: You call it, and the number games, each chosen whole by its picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.setup.presets import LESSONS, lesson_of
from war.web.screens.options import Options, picture

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node


class LearnPage:
    def __init__(self, holder: Node) -> None:
        switch = holder.add("label", "switch")
        self._ask = switch.add_markup('<input type="checkbox" name="ask">')
        text = switch.add("span")
        self._ask_label, self._ask_line = text.add("b"), text.add("small")
        names = [name for name, _ in LESSONS]
        self._lessons = Options(holder, "lesson", names, [picture(name) for name in names])

    def show(self, frame: Frame) -> None:
        words, chosen = frame.words, lesson_of(frame.choices)
        self._ask.element.checked = frame.choices.asks
        self._ask_label.text(words("learn.ask"))
        self._ask_line.text(words("learn.ask_line"))
        self._lessons.legend.text(words("learn.lessons"))
        for name, _ in LESSONS:
            self._lessons.show(name, words("learn.lesson." + name), name == chosen)
