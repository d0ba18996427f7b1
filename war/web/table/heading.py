"""The line over the table: the battle's number, and what is special about this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show.narration import battle_number
from war.engine.deal import cards_aside
from war.text.rules import house_rules, lesson_name
from war.web.dom import by_id

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.web.dom import Node


class Heading:
    def __init__(self) -> None:
        self._battle = by_id("battle")
        self._chips = by_id("table").find(".chips")
        self._progress: Node | None = None
        self._words: object = None
        self._numbered: object = None

    def show(self, frame: Frame, table: Table) -> None:
        words, number = frame.words, battle_number(table.scene)
        if words is not self._words:
            self._words, self._numbered = words, None
            self._chips.empty()
            for fact in _facts(frame):
                self._chips.add("span", text=fact)
            self._progress = self._chips.add("span", "progress") if table.progress else None
        if (number, table.progress) == self._numbered:
            return
        self._numbered = number, table.progress
        self._battle.text(words("table.battle", number=number))
        if self._progress is not None and table.progress:
            done, total = table.progress
            self._progress.text(words("table.progress", done=done, total=total))
            self._progress.style(f"--done:{100 * done // total}%")


def _facts(frame: Frame) -> list[str]:
    """A lesson's name says all that its rules would."""
    words, choices = frame.words, frame.choices
    if choices.lesson is not None:
        facts = [lesson_name(words, choices.lesson)]
    else:
        facts = house_rules(words, choices.rules)
        if cards_aside(choices.rules):
            facts.append(words("table.aside", count=cards_aside(choices.rules)).rstrip("."))
    if choices.deal:
        facts.append(words("table.code", code=words.isolated(choices.deal)))
    if choices.is_apart:
        facts.append(words("table.apart"))
    return facts
