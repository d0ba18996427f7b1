"""Pictures of how one seat's value is reached. Each ends on the answer, which is marked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.lessons import MOST_STEPS
from war.web.table.quiz.shapes import HEIGHT, WIDTH, answer, block, disc, label, line, picture

if TYPE_CHECKING:
    from war.web.table.quiz.shapes import Entry

_CELL, _FRAME_GAP = 25, 8
_ROOMY_SPAN = 10


def ten_frames(entries: list[Entry]) -> str:
    """The larger number, and then the smaller counted on from it."""
    total = entries[0].value
    return _frames(max(entries[0].turn), total, (total + 9) // 10 * 10, 0, "more")


def empty_places(entries: list[Entry]) -> str:
    (filled,), missing = entries[0].turn, entries[0].value
    return _frames(filled, filled + missing, filled + missing, filled, "blank")


def number_line(entries: list[Entry]) -> str:
    """Hops back from the larger number. The line shows as much as they need."""
    high, hops, end = max(entries[0].turn), min(entries[0].turn), entries[0].value
    span = max(_ROOMY_SPAN, hops)
    first, step, base = max(0, high - span), (WIDTH - 24) / span, 46
    is_roomy = hops <= _ROOMY_SPAN

    def x_of(number: float) -> float:
        return 12 + (number - first) * step

    ticks = "".join([f"M{x_of(first + at):.1f} {base - 4}v8" for at in range(span + 1)])
    parts = [line(f"M2 {base}H{WIDTH - 2}{ticks}")]
    for hop in range(hops):
        arc = f"M{x_of(high - hop):.1f} {base - 6}q{-step / 2:.1f} -30 {-step:.1f} 0"
        parts.append(line(arc, "rule hop"))
    parts.append(label(x_of(high - hops / 2), 13, f"− {hops}"))
    parts.append(line(f"M{x_of(end) - 3:.1f} {base - 13}l3 7 6-5", "rule hop"))
    parts.append(disc(x_of(high), base, 6, "own"))
    for number in range(first, first + span + 1):
        is_clear = number % 5 == 0 and end + 1 < number < high - 1
        if number != end and (is_roomy or is_clear or number == high):
            parts.append(label(x_of(number), base + 20, number))
    return picture(WIDTH, base + 32, parts + [answer(x_of(end), base + 20, end)])


def array(entries: list[Entry]) -> str:
    """Each column is one step, with the count so far under it."""
    rows, columns = min(entries[0].turn), max(entries[0].turn)
    if columns > MOST_STEPS:
        return _split_array(rows, columns)
    across, down = 26, min(24, (HEIGHT - 26) / rows)
    parts, base = [], rows * down + 14
    for column in range(columns):
        x, count = (column + 0.5) * across, rows * (column + 1)
        classes = "more" if column % 2 else "own"
        parts += [disc(x, (row + 0.5) * down, down * 0.44, classes) for row in range(rows)]
        parts.append(label(x, base, count) if column + 1 < columns else answer(x + 1, base, count))
    return picture(columns * across + 4, base + 12, parts)


def _split_array(rows: int, columns: int) -> str:
    """Ten columns and the rest, beside a sum of the two."""
    step = min(120 / columns, HEIGHT / rows)
    top, parts = (HEIGHT - rows * step) / 2, []
    for column in range(columns):
        x = (column + 0.5) * step + 4 * (column >= MOST_STEPS)
        classes = "fine own" if column < MOST_STEPS else "fine more"
        parts += [disc(x, top + (row + 0.5) * step, step * 0.43, classes) for row in range(rows)]
    for y, count, classes in ((22, MOST_STEPS, "own"), (50, columns - MOST_STEPS, "more")):
        parts.append(block(130, y - 12, WIDTH - 130, 24, classes, 8))
        parts.append(label(179, y, f"{rows} × {count} =", classes))
        parts.append(label(243, y, rows * count, classes))
    parts += [line(f"M218 70H{WIDTH}"), answer(243, 88, rows * columns)]
    return picture(WIDTH, HEIGHT, parts)


def _frames(given: int, last: int, places: int, start: int, classes: str) -> str:
    """The counters after those `given`, up to the `last`, are numbered from `start`."""
    parts, width, height = [], 0, 0
    for at in range(places):
        frame, count = at // 10, at + 1
        left = frame % 2 * (5 * _CELL + _FRAME_GAP) + at % 5 * _CELL
        top = frame // 2 * (2 * _CELL + _FRAME_GAP) + at % 10 // 5 * _CELL
        width, height = max(width, left + _CELL), max(height, top + _CELL)
        x, y = left + _CELL / 2, top + _CELL / 2
        parts.append(block(left, top, _CELL, _CELL, "cell"))
        if count <= given:
            parts.append(disc(x, y, 11, "own"))
            if count == given and not start:
                parts.append(label(x, y, count, "own"))
        elif count < last:
            parts.append(disc(x, y, 11, classes) + label(x, y, count - start, classes))
        elif count == last:
            parts.append(answer(x, y, count - start))
    return picture(width, height, parts)
