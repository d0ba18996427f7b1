"""Rules in words: a label for the table, and a line that a parent understands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.deal import cards_aside
from war.engine.position import can_come_round
from war.engine.rules import OPTIONS, unmet, values_of
from war.learn.plan import USUAL_UPTO

if TYPE_CHECKING:
    from war.engine.rules import Option, Rules
    from war.learn.plan import Plan
    from war.model.choices import Choices
    from war.text.translator import Translator

# What the first screen offers, so no house rule.
COMMON = {"length": ("quick", "full"), "cards_down": (3, 1)}


def label(words: Translator, option: Option, value: object) -> str:
    return _about(words, option, value, "label")


def line(words: Translator, option: Option, rules: Rules) -> str:
    """True of this game as a whole, where another rule changes what this one comes to."""
    value = getattr(rules, option.name)
    if option.name == "length" and rules.battle_limit:
        return words("rule.length.limited")
    if value == "ace-high" and rules.pack == "numbers":
        return words("rule.ranking.numbers")
    if value == "under" and not can_come_round(rules):
        return words("rule.won_cards.plain")
    return _about(words, option, value, "line")


def house_rules(words: Translator, rules: Rules) -> list[str]:
    """The label of each rule that is not the common game's. The seats speak for themselves."""
    values = values_of(rules)
    return [
        label(words, option, values[option.name])
        for option in OPTIONS[1:]
        if option.name != "hand"
        if values[option.name] not in COMMON.get(option.name, option.values[:1])
    ]


def lesson_name(words: Translator, plan: Plan) -> str:
    if _is_named_by_upto(plan):
        return words("learn.make", number=plan.upto)
    return words("learn.lesson." + plan.lesson)


def _is_named_by_upto(plan: Plan) -> bool:
    """Make 10 is Make 20, where that is what it asks."""
    return "{upto}" in plan.kind.question


def specials(words: Translator, choices: Choices) -> list[str]:
    """Labels for all that sets a game apart from the common one, with its own name first."""
    plan, labels = choices.lesson, []
    if plan is not None:
        tables = words.listed([str(table) for table in plan.tables] or [""])
        labels += [lesson_name(words, plan)]
        labels += [words("invite.tables", tables=tables)] * bool(plan.tables)
        labels += [words("invite.upto", number=plan.upto)] * (
            plan.upto != USUAL_UPTO and not _is_named_by_upto(plan)
        )
    else:
        labels += [words("start.tactics")] * bool(choices.rules.hand)
        labels += house_rules(words, choices.rules) + [words("learn.ask")] * choices.asks
    if choices.deal:
        labels.append(words("table.code", code=words.isolated(choices.deal)))
    return labels


def description(words: Translator, rules: Rules) -> list[str]:
    """A line for each rule that has a bearing on this game."""
    values, lines = values_of(rules), []
    for option in OPTIONS:
        value, other = values[option.name], option.values[-1]
        has_bearing = option.name != "hand" and not unmet(
            option, other, values, option.needs + option.matters
        )
        if value != option.values[0] or has_bearing:
            lines.append(line(words, option, rules))
    if cards_aside(rules):
        lines.append(words("table.aside", count=cards_aside(rules)))
    return lines


def _about(words: Translator, option: Option, value: object, part: str) -> str:
    if option.is_count:
        kind = "none" if value is None else "count"
        return words(f"rule.{option.name}.{kind}.{part}", count=value)
    return words(f"rule.{option.name}.{value}.{part}")
