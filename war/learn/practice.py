"""What a player's marks say of each fact, and what to practise next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.learn.facts import fact_of, fitting, numbers_in
from war.learn.plan import TABLES, UPTOS, USUAL_UPTO, Plan

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    # Of one player in one lesson, oldest first: a question, and whether the first try was right.
    Marks = Iterable[tuple[str, bool]]

KNOWN, LEARNING, NOT_MET = "known", "learning", "not-met"
_RIGHT_RUNNING = 2


def states_of(lesson: str, marks: Marks) -> dict[str, str]:
    """KNOWN or LEARNING, for each fact that has been met."""
    needs = _needs(lesson, marks)
    return {fact: LEARNING if need[0] else KNOWN for fact, need in needs.items()}


def due_facts(plan: Plan, marks: Marks) -> list[str]:
    """The facts being learnt that fit the plan. A game brings back the first four.

    Those that were wrong when last asked come first, and of them the latest.
    """
    due = [(need, fact) for fact, need in _needs(plan.lesson, marks).items() if need[0]]
    return fitting([fact for _, fact in sorted(due, reverse=True)], plan)


def plan_for(lesson: str, facts: Sequence[str]) -> Plan:
    """A plan that has these facts. Of bonds to several numbers, it has those of the first."""
    kind = Plan(lesson=lesson).kind
    rows = [numbers for numbers in map(numbers_in, facts) if numbers and min(numbers) > 0]
    tables = _tables_for(rows) if kind.has_tables else []
    if tables:
        # A table's own card may be above `upto`.
        rows = [[min(row)] if max(row) in tables else row for row in rows]
    upto = max([max(row) for row in rows] or [USUAL_UPTO])
    if rows and "{upto}" in kind.question:
        upto = rows[0][-1]
    elif upto > UPTOS[0] or tables:
        upto = max(upto, USUAL_UPTO)
    return Plan(lesson=lesson, upto=max(UPTOS[0], min(upto, UPTOS[-1])), tables=tuple(tables))


def _needs(lesson: str, marks: Marks) -> dict[str, tuple[int, int]]:
    """By fact: how many more right answers it needs, and the place of its latest mark."""
    facts: dict[str, str] = {}
    needs: dict[str, tuple[int, int]] = {}
    for place, (question, is_right) in enumerate(marks):
        fact = facts.get(question)
        if fact is None:
            fact = facts[question] = fact_of(question, lesson)
        need = needs.get(fact)
        if not is_right:
            needs[fact] = (_RIGHT_RUNNING, place)
        elif need is None or need[0]:
            needs[fact] = (need[0] - 1 if need else 0, place)
    return needs


def _tables_for(pairs: list[list[int]]) -> list[int]:
    """A few tables that have all these pairs, the commonest first. Empty if no tables do."""
    tables = []
    while pairs:
        counts = [len([pair for pair in pairs if table in pair]) for table in TABLES]
        if not any(counts):
            return []
        tables.append(TABLES[counts.index(max(counts))])
        pairs = [pair for pair in pairs if tables[-1] not in pair]
    return tables
