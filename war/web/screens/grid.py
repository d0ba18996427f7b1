"""A child's grid of facts: known, learning and not yet met, each with a shape of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.learn.plan import Plan
from war.learn.practice import KNOWN, LEARNING, NOT_MET
from war.text.lessons import question_written
from war.web.table.quiz.maths import escaped, maths

if TYPE_CHECKING:
    from war.learn.grid import Cell, Grid
    from war.text.translator import Translator
    from war.web.dom import Node

_STATES = (KNOWN, LEARNING, NOT_MET)
_CORNERS = {"+": "+", "-": "−", "*": "×"}


def add_grid(holder: Node, words: Translator, lesson: str, grid: Grid) -> Node:
    return holder.add_markup(grid_markup(words, lesson, grid))


def grid_markup(words: Translator, lesson: str, grid: Grid) -> str:
    """One string, since 400 cells made one by one would each cross into the browser."""
    names = {state: escaped(words("grid." + state)) for state in _STATES}
    # 7 × 8 has two cells, and is one fact.
    facts = {cell.fact: cell.state for row in grid.cells for cell in row if cell}
    known, title = list(facts.values()).count(KNOWN), words("learn.lesson." + lesson)
    caption = escaped(words("grid.caption", lesson=title, known=known, all=len(facts)))
    question = Plan(lesson=lesson).kind.question
    corner = "".join([_CORNERS.get(char, "") for char in question])
    columns = "".join([f'<th scope="col">{maths(heading)}</th>' for heading in grid.columns])
    rows = [f"<tr><td>{corner}</td>{columns}</tr>"]
    for heading, row in zip(grid.rows, grid.cells):
        cells = "".join([_cell(words, cell, names) if cell else "<td></td>" for cell in row])
        rows.append(f'<tr><th scope="row">{maths(heading)}</th>{cells}</tr>')
    key = "".join([f'<li><i class="{state}"></i>{names[state]}</li>' for state in _STATES])
    # A wide grid scrolls, which the keyboard can do only where it has the focus.
    scrolls = f' tabindex="0" role="group" aria-label="{caption}"' * (len(grid.columns) > 10)
    return (
        f'<figure class="fact-grid"><figcaption>{caption}</figcaption>'
        f'<div{scrolls}><table aria-label="{escaped(title)}">{"".join(rows)}</table></div>'
        f'<ul aria-hidden="true">{key}</ul></figure>'
    )


def _cell(words: Translator, cell: Cell, names: dict[str, str]) -> str:
    """Its headings say what it is. One that is being learnt names its fact too."""
    title = ""
    if cell.state == LEARNING:
        title = f' title="\u2066{escaped(question_written(words, cell.fact, True))}\u2069"'
    return f'<td class="{cell.state}"{title}><span class="unseen">{names[cell.state]}</span></td>'
