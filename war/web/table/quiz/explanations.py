"""Pictures that show why, after a wrong answer: counters, the ladder, a number line, an array."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.cards import in_sum_order, sign_between, value_written
from war.web.table.captions import add_ladder

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.frame import Frame
    from war.engine.cards import Card
    from war.engine.scoring import Comparison
    from war.web.dom import Node

_MOST_COUNTERS = 10
_CELL = 20


def add_ordering(holder: Node, frame: Frame, comparison: Comparison, order: list[int]) -> None:
    """Which is bigger. `order` is the comparison's places as the cards lie."""
    rules, values = frame.choices.rules, comparison.values
    line = holder.add("p", "signs")
    for place, at in enumerate(order):
        if place:
            line.add("span", text=sign_between(values[order[place - 1]], values[at]))
        text = value_written(frame.words, rules, comparison, at)
        line.add("b", f"colour-{comparison.seats[at]}", text)
    ranks = [cards[0].rank for cards in comparison.cards]
    marks = [(comparison.seats[at], values[at]) for at in order]
    if rules.score == "rank" and not all(rank.isdigit() for rank in ranks):
        add_ladder(holder, frame, comparison)
    elif max(values) <= _MOST_COUNTERS:
        holder.add_markup(_rows_of_counters(marks))
    else:
        holder.add_markup(_number_line(marks))


def add_counting(holder: Node, score: str, cards: Sequence[Card]) -> None:
    """What a pair comes to, with every counter numbered or every row summed."""
    first, second = [card.number for card in in_sum_order(score, cards)]
    if score == "product":
        holder.add_markup(_array(min(first, second), max(first, second)))
        return
    counters = []
    for at in range(first + second if score == "sum" else first):
        x, y = at % _MOST_COUNTERS, at // _MOST_COUNTERS
        if score == "sum" or at < first - second:
            counters.append(_counter(x, y, 2 * (at >= first), at + 1))
        else:
            cross = f"M{x * _CELL + 4} 4l12 12m0-12-12 12"
            counters.append(_counter(x, y, None, None) + f'<path class="rule" d="{cross}"/>')
    rows = (len(counters) + _MOST_COUNTERS - 1) // _MOST_COUNTERS
    holder.add_markup(_picture(max(6, min(len(counters), _MOST_COUNTERS)), rows, counters))


def _rows_of_counters(marks: list[tuple[int, int]]) -> str:
    counters = [
        _counter(at, row, seat, at + 1) if at < value else _counter(at, row, None, None)
        for row, (seat, value) in enumerate(marks)
        for at in range(max(value, 1))
    ]
    return _picture(max([value for _, value in marks] + [6]), len(marks), counters)


def _number_line(marks: list[tuple[int, int]]) -> str:
    """From nought, with a bar as long as each value."""
    step = 5 if max([value for _, value in marks]) <= 30 else 10
    end = (max([value for _, value in marks]) + step - 1) // step * step
    scale, base = 10 * _CELL / end, len(marks) * _CELL + 4
    parts = [f'<path class="rule" d="M10 {base}h{end * scale:.0f}"/>']
    for tick in range(0, end + 1, step):
        x = 10 + tick * scale
        parts.append(f'<path class="rule" d="M{x:.0f} {base - 3}v6"/>' + _text(x, base + 10, tick))
    for row, (seat, value) in enumerate(marks):
        size = f'width="{value * scale:.0f}" height="15" rx="4"'
        parts.append(f'<rect class="colour-{seat}" x="10" y="{row * _CELL + 2}" {size}/>')
        parts.append(_text(21 + value * scale, row * _CELL + 10, value))
    return _picture(12, len(marks) + 1, parts)


def _array(rows: int, columns: int) -> str:
    """Each column is one group, with the count so far under it."""
    squash = min(1, 3.5 / rows)
    parts = []
    for column in range(columns):
        x = (column + 0.5) * _CELL
        for row in range(rows):
            y, radius = (row + 0.5) * _CELL * squash, 8 * squash
            parts.append(
                f'<circle class="colour-{column % 2 * 2}" cx="{x}" cy="{y:.1f}" r="{radius:.1f}"/>'
            )
        parts.append(_text(x, (rows * squash + 0.5) * _CELL, rows * (column + 1)))
    return _picture(max(6, columns), rows * squash + 1, parts)


def _counter(column: int, row: int, seat: int | None, number: int | None) -> str:
    x, y = (column + 0.5) * _CELL, (row + 0.5) * _CELL
    colour = "blank" if seat is None else f"colour-{seat}"
    disc = f'<circle class="{colour}" cx="{x}" cy="{y}" r="9"/>'
    return disc + ("" if number is None else _text(x, y, number, "on " + colour))


def _text(x: float, y: float, number: int, classes: str = "") -> str:
    return f'<text class="{classes}" x="{x:.0f}" y="{y + 3.5:.1f}">{number}</text>'


def _picture(columns: float, rows: float, parts: list[str]) -> str:
    box = f"0 0 {columns * _CELL:.0f} {rows * _CELL:.0f}"
    return f'<svg viewBox="{box}" aria-hidden="true">{"".join(parts)}</svg>'
