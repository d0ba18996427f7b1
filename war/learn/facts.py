"""Facts: what a question is about, however its cards fell, and which of them a plan has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import RANKS
from war.learn.plan import LESSONS, WHOLE
from war.learn.questions import written

if TYPE_CHECKING:
    from war.learn.plan import Plan
    from war.learn.questions import Turn

SIGNS = "+-*?=,/"
_LOWEST_WINS = [lesson.name for lesson in LESSONS if lesson.ranking == "lowest-wins"]


def fact_of(question: str, lesson: str = "") -> str:
    """A question in its one spelling: "8*7" is "7*8", and "4,7" is "7,4".

    Among three or four seats, who wins comes down to the best two, which depend on the `lesson`.
    Text that is no question stays as it is, and is a fact of no plan.
    """
    try:
        if "," in question:
            values = sorted([(_size(value), value) for value in question.split(",")])
            low, high = values[:2] if lesson in _LOWEST_WINS else values[-2:]
            return high[1] + "," + low[1]
        for sign in "+*":
            if sign in question and "?" not in question:
                first, last = question.split(sign)
                return question if int(first) <= int(last) else last + sign + first
    except (ValueError, ZeroDivisionError):
        pass
    return question


def numbers_in(question: str) -> list[int]:
    """Such as [7, 10] for "7+?=10"."""
    for sign in SIGNS:
        question = question.replace(sign, " ")
    return [int(part) for part in question.split() if len(part) < 4 and _is_number(part)]


def turns_of(plan: Plan) -> list[Turn]:
    """All that a seat may turn up. A pair that is worth the same either way round is there once."""
    lesson = plan.kind
    cards = range(1, lesson.highest(plan.upto) + 1)
    if lesson.cards == 1:
        return [(card,) for card in cards]
    firsts = plan.tables or cards
    return [
        (first, last)
        for first in firsts
        for last in cards
        if first <= last
        or not (last in firsts and first in cards)
        or lesson.worth(first, last) != lesson.worth(last, first)
    ]


def turns_by_text(plan: Plan) -> dict[str, Turn]:
    """By its fact where values are asked, and otherwise by how it is written."""
    form = plan.kind.question or plan.kind.value
    return {fact_of(written(form, turn, plan)): turn for turn in turns_of(plan)}


def fitting(facts: list[str], plan: Plan) -> list[str]:
    """Those that this plan can deal."""
    known = turns_by_text(plan) if facts else {}
    parts = 1 if plan.kind.question else 2
    return [fact for fact in facts if [text in known for text in fact.split(",")] == [True] * parts]


def _size(value: str) -> int:
    if "/" in value:
        top, bottom = value.split("/")
        return WHOLE // int(bottom) * int(top)
    return RANKS.index(value) + 1 if value.isalpha() else int(value)


def _is_number(text: str) -> bool:
    return all("0" <= char <= "9" for char in text)
