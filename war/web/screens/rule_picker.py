"""A choice for each row of the table of rules. What would do nothing in this game is not shown."""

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
    """`prefix` keeps the inputs' names apart from those of other pickers.

    A page that `has_medium` among its lengths needs no other way to say that there is no limit.
    """

    def __init__(
        self,
        holder: Node,
        prefix: str,
        options: Sequence[Option] = OPTIONS,
        has_medium: bool = False,
    ) -> None:
        self._has_medium = has_medium
        self._rows = []
        node = holder.add("div", "rule-picker")
        for option in options:
            values = self._offered(option)
            if len(values) > 1:
                art = [picture(f"down-{it}") for it in values] if option.word == "down" else []
                group = Options(node, prefix + option.word, list(map(value_in_words, values)), art)
                self._rows.append((option, group, group.node.add("p", "line")))

    def show(self, words: Translator, rules: Rules) -> None:
        values = values_of(rules)
        for option, group, note in self._rows:
            chosen, offered = values[option.name], self._offered(option)
            needs = option.needs + option.matters
            possible = [value for value in offered if not unmet(option, value, values, needs)]
            group.node.show(len(possible) > 1 and (chosen in offered or chosen is not None))
            group.legend.text(words(f"rule.{option.name}.title"))
            note.text(line(words, option, rules))
            for value in offered:
                group.show(value_in_words(value), label(words, option, value), value == chosen)
                group.offer(value_in_words(value), value in possible)

    def _offered(self, option: Option) -> list[Any]:
        left_out = option.unoffered + (None,) * self._has_medium
        return [value for value in option.values if value not in left_out]
