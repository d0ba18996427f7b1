"""The line over the table: the battle's number, and what is special about this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show.narration import battle_number
from war.engine.deal import cards_aside
from war.text.rules import house_rules
from war.web.dom import by_id

if TYPE_CHECKING:
    from war.app.frame import Frame, Table


class Heading:
    def __init__(self) -> None:
        self._battle = by_id("battle")
        self._chips = by_id("table").find(".chips")
        self._drawn: object = None
        self._numbered: object = None

    def show(self, frame: Frame, table: Table) -> None:
        words, choices = frame.words, frame.choices
        numbered = battle_number(table.scene), words
        if numbered != self._numbered:
            self._numbered = numbered
            self._battle.text(words("table.battle", number=numbered[0]))
        if (table.number, words) == self._drawn:
            return
        self._drawn = table.number, words
        facts = house_rules(words, choices.rules)
        if cards_aside(choices.rules):
            facts.append(words("table.aside", count=cards_aside(choices.rules)).rstrip("."))
        if choices.deal:
            facts.append(words("table.code", code=words.isolated(choices.deal)))
        if choices.is_apart:
            facts.append(words("table.apart"))
        self._chips.empty()
        for fact in facts:
            self._chips.add("span", text=fact)
