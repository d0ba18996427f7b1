"""A choice for each row of the table of rules. What cannot go with the rest cannot be chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app.setup.links import value_in_words
from war.engine.rules import OPTIONS, unmet, values_of
from war.text.rules import label, line
from war.web.screens.options import Options, picture

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.rules import Option, Rules
    from war.text.translator import Translator
    from war.web.dom import Node


class RulePicker:
    """`prefix` keeps the inputs' names apart from those of other pickers."""

    def __init__(self, holder: Node, prefix: str, options: Sequence[Option] = OPTIONS) -> None:
        self._rows = []
        node = holder.add("div", "rule-picker")
        for option in [option for option in options if len(_offered(option)) > 1]:
            values = _offered(option)
            art = [picture(f"down-{each}") for each in values] if option.word == "down" else []
            group = Options(node, prefix + option.word, [value_in_words(v) for v in values], art)
            self._rows.append((option, group, group.node.add("p", "line")))

    def show(self, words: Translator, rules: Rules) -> None:
        values = values_of(rules)
        for option, group, note in self._rows:
            chosen, barred = values[option.name], []
            group.legend.text(words(f"rule.{option.name}.title"))
            for value in _offered(option):
                if unmet(option, value, values, option.needs + option.matters):
                    barred.append(value)
                text = label(words, option, value)
                group.show(value_in_words(value), text, value == chosen, value not in barred)
            has_choice = len(barred) < len(_offered(option)) - 1
            sentences = [line(words, option, rules)] * has_choice
            note.text(
                " ".join(sentences + [words(f"rule.{option.name}.needs") for _ in barred[:1]])
            )


def _offered(option: Option) -> list[Any]:
    return [value for value in option.values if value not in option.unoffered]
