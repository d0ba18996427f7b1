"""The part of the help that describes the game being played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.rules import description, house_rules

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.model.choices import Choices
    from war.text.translator import Translator
    from war.web.dom import Node


class Help:
    def __init__(self, dialog: Node) -> None:
        self._node = dialog.find("#this-game")
        self._drawn: object = None

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        words, choices = frame.words, frame.choices
        if (words, choices) == self._drawn:
            return
        self._drawn = words, choices
        self._node.empty()
        self._node.add("h3", text=words("help.this_game"))
        if choices.lesson or choices.rules.hand or house_rules(words, choices.rules):
            self._node.add("p", "notice", words("help.differs"))
        holder = self._node.add("ul")
        for line in _lines(words, choices):
            holder.add("li", text=line)


def _lines(words: Translator, choices: Choices) -> list[str]:
    rules = choices.rules
    if choices.lesson is not None:
        lines = [words("help.lesson." + choices.lesson.lesson), words("help.lesson.marks")]
    else:
        lines = description(words, rules) + [words("help.short")]
        lines += [words("learn.ask_line")] * choices.asks
    if rules.players > 2:
        lines += [words("help.finished")] * (rules.length == "quick") + [words("help.fighters")]
    return lines
