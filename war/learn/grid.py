"""The grid of a lesson's facts, which fills with colour as a child learns them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.learn.facts import fact_of, numbers_in, turns_by_text, turns_of
from war.learn.plan import UPTOS, Plan
from war.learn.practice import LEARNING, NOT_MET, states_of
from war.learn.questions import written

if TYPE_CHECKING:
    from war.learn.practice import Marks

    States = dict[str, str]


class Cell(NamedTuple):
    """Where a cell stands for many facts, `fact` is one that is being learnt, or else any."""

    fact: str
    state: str


class Grid(NamedTuple):
    """Headings, and a row of `cells` for each of `rows`. A place with no fact is None."""

    rows: list[str]
    columns: list[str]
    cells: list[list[Cell | None]]


def grid_of(plan: Plan, marks: Marks) -> Grid:
    """It has every fact of the plan, and grows to hold any others that have been met."""
    lesson, states = plan.kind, states_of(plan.lesson, marks)
    met = {max(numbers_in(fact) or [0]) for fact in states} if lesson.has_upto else set()
    uptos = sorted({upto for upto in met | {plan.upto} | set(plan.tables) if upto in UPTOS})
    whole = Plan(lesson=plan.lesson, upto=max(plan.upto, uptos[-1]))
    if not lesson.question:
        return _comparisons(whole, states)
    columns = range(1, lesson.highest(whole.upto) + 1)
    rows = uptos if lesson.cards == 1 else list(columns)
    cells = []
    for row in rows:
        if lesson.cards == 1:
            own = Plan(lesson=plan.lesson, upto=row)
            asked = [written(lesson.question, turn, own) for turn in turns_of(own)]
        else:
            asked = [written(lesson.question, (row, column), whole) for column in columns]
            # 9-4 is in the row of 9 alone.
            asked = [question for question in asked if numbers_in(question)[0] == row]
        line = [Cell(fact=fact, state=states.get(fact, NOT_MET)) for fact in map(fact_of, asked)]
        cells.append(_padded(line, len(columns)))
    return Grid(rows=list(map(str, rows)), columns=list(map(str, columns)), cells=cells)


def _comparisons(plan: Plan, states: States) -> Grid:
    """A triangle, with a cell for each two headings. It is learning while any of its facts is."""
    lesson = plan.kind
    headings: list[str] = []
    examples: list[str] = []
    for turn in turns_of(plan):
        heading = written(lesson.heading, turn, plan)
        if heading not in headings:
            headings.append(heading)
            examples.append(written(lesson.value, turn, plan))
    places = {
        value: headings.index(written(lesson.heading, turn, plan))
        for value, turn in turns_by_text(plan).items()
    }
    cells = [
        [Cell(fact=fact_of(one + "," + other), state=NOT_MET) for other in examples[: row + 1]]
        for row, one in enumerate(examples)
    ]
    for fact, state in states.items():
        at = [places.get(value, -1) for value in fact.split(",")]
        if len(at) == 2 and min(at) >= 0:
            row, column = max(at), min(at)
            # Dicts have no order on MicroPython, so the choice among equals is by the fact.
            cell = Cell(fact=fact, state=state)
            cells[row][column] = max(cells[row][column], cell, key=_urgency)
    padded = [_padded(line, len(headings)) for line in cells]
    return Grid(rows=headings, columns=headings, cells=padded)


def _urgency(cell: Cell) -> tuple[bool, bool, str]:
    return cell.state == LEARNING, cell.state != NOT_MET, cell.fact


def _padded(line: list[Cell], length: int) -> list[Cell | None]:
    return [line[at] if at < len(line) else None for at in range(length)]
