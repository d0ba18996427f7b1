"""What the lab is to play: one set of rules or two, and how many games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app.setup.links import value_in_words
from war.engine.rules import OPTIONS, Rules, settle, values_of
from war.text.rules import COMMON, label
from war.web.browser import listen
from war.web.screens.options import Options
from war.web.screens.rule_picker import RulePicker

if TYPE_CHECKING:
    from war.text.translator import Translator
    from war.web.dom import Node

_COUNTS = (100, 1000, 10_000, 100_000)


def labels_of(words: Translator, rules: Rules) -> list[str]:
    """The first screen's choices, and every other that is not the default."""
    values = values_of(rules)
    return [
        label(words, option, values[option.name])
        for option in OPTIONS
        if option.name in COMMON or values[option.name] != option.values[0]
    ]


class Setup:
    _words: Translator

    def __init__(self, holder: Node) -> None:
        self.games = 1000
        self._games_rules: Rules | None = None
        self._first = _RuleSet(holder, 0)
        switch = holder.add("label", "switch")
        self._compare = switch.add_markup('<input type="checkbox" name="lab-compare">')
        self._compare_text = switch.add("span")
        self._second = _RuleSet(holder, 1)
        self._is_comparing = False
        self._counts = Options(holder, "lab-games", [str(count) for count in _COUNTS])
        listen(switch.element, "change", self._compare_changed)
        listen(self._counts.node.element, "change", self._count_changed)

    @property
    def rule_sets(self) -> list[Rules]:
        return [self._first.rules] + [self._second.rules] * self._is_comparing

    def open(self, words: Translator, rules: Rules) -> None:
        """The first set starts as the game's rules, and follows them when they change."""
        self._words = words
        if rules != self._games_rules:
            self._games_rules = self._first.rules = rules
        self._show()

    def _show(self) -> None:
        words = self._words
        self._compare_text.text(words("lab.compare"))
        self._first.show(words, self._is_comparing)
        self._second.show(words, self._is_comparing)
        self._second.node.show(self._is_comparing)
        self._counts.legend.text(words("lab.amount"))
        for count in _COUNTS:
            self._counts.show(str(count), words.number(count), count == self.games)

    def _compare_changed(self, event: Any) -> None:
        self._is_comparing = bool(event.target.checked)
        if self._is_comparing and not self._second.is_picked:
            # Something to compare at once: the same game, with other wars.
            values = values_of(self._first.rules)
            values["cards_down"] = 1 if values["cards_down"] == 3 else 3
            self._second.rules = settle(values)
        self._show()

    def _count_changed(self, event: Any) -> None:
        self.games = int(event.target.value)


class _RuleSet:
    """Its picker is made when it is first unfolded."""

    _words: Translator

    def __init__(self, holder: Node, index: int) -> None:
        self.rules = Rules()
        self.is_picked = self._is_one_of_two = False
        self._index = index
        self.node = holder.add("details", f"lab-rules set-{index}")
        summary = self.node.add("summary")
        self._name, self._change = summary.add("b"), summary.add("u")
        self._chips = summary.add("span", "chips")
        self._picker: RulePicker | None = None
        listen(self.node.element, "toggle", self._toggled)
        listen(self.node.element, "change", self._picked)

    def show(self, words: Translator, is_one_of_two: bool) -> None:
        self._words, self._is_one_of_two = words, is_one_of_two
        self._name.text(words(f"lab.set.{self._index}.name" if is_one_of_two else "lab.rules"))
        self._change.text(words("lab.change"))
        self._chips.empty()
        for text in labels_of(words, self.rules):
            self._chips.add("span", text=text)
        if self._picker is not None:
            self._picker.show(words, self.rules)

    def _toggled(self, _event: Any) -> None:
        if self._picker is None:
            self._picker = RulePicker(self.node, f"lab-{self._index}:")
            self._picker.show(self._words, self.rules)

    def _picked(self, event: Any) -> None:
        values, word = values_of(self.rules), event.target.name.split(":")[-1]
        for option in OPTIONS:
            for value in option.values:
                if (option.word, value_in_words(value)) == (word, event.target.value):
                    values[option.name] = value
        self.rules, self.is_picked = settle(values), True
        self.show(self._words, self._is_one_of_two)
