"""Pictures of the seats' values side by side. Whatever wins is marked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.table.quiz.shapes import DIGIT, WIDTH, block, disc, label, line, picture

if TYPE_CHECKING:
    from war.web.table.quiz.shapes import Entry

_MOST_COUNTERS = 20
_ROW, _FRACTION_ROW = 28, 31
# Among three or four, the person asked may sit at a side, where the panel is narrower.
_NARROW = 228
# Where a row's picture begins, after its number.
_LEFT = 32


def counters(entries: list[Entry]) -> str:
    """A row for each seat, in fives. Numbers too large to count are lengths."""
    most = max([entry.value for entry in entries])
    if most > _MOST_COUNTERS:
        return _lengths(entries, most)
    places = max(5, most)
    gaps = 4 * ((places - 1) // 5)
    step = min(22, (_width(entries) - _LEFT - 4 - gaps) / places)
    width, rows = _LEFT + places * step + gaps + 4, []
    for entry in entries:
        xs = [_LEFT + (at + 0.5) * step + 4 * (at // 5) for at in range(entry.value)]
        discs = [disc(x, _ROW / 2, step * 0.44, "own") for x in xs]
        rows.append([label(_LEFT / 2, _ROW / 2, entry.value)] + discs)
    return _together(entries, rows, width, _ROW)


def bars(entries: list[Entry]) -> str:
    """Of one length, each cut into its own number of parts."""
    rows, middle = [], _FRACTION_ROW / 2
    for entry in entries:
        taken, whole = min(entry.turn), max(entry.turn)
        step, x = (_width(entries) - _LEFT - 6) / whole, _LEFT / 2
        parts = [label(x, middle - 7.5, taken), label(x, middle + 7.5, whole)]
        parts.append(line(f"M{x - 9} {middle}h18"))
        for at in range(whole):
            parts.append(block(_LEFT + at * step, 6, step, 19, "own" if at < taken else "cell"))
        rows.append(parts)
    return _together(entries, rows, _width(entries), _FRACTION_ROW)


def rods(entries: list[Entry]) -> str:
    """A rod for each ten, and a cube for each one."""
    cube = 7.4 if len(entries) == 2 else 4.8
    step, height, cells = cube + 1.4, 10 * cube + 8, []
    for entry in entries:
        tens, ones = entry.turn
        parts, joints = [label(14, height / 2, entry.value)], ""
        for at in range(tens):
            x = 27 + at * step
            parts.append(block(x, 4, cube, 10 * cube, "own rod"))
            joints += "".join([f"M{x:.1f} {4 + n * cube:.1f}h{cube}" for n in range(1, 10)])
        for at in range(ones):
            x, y = 30 + (tens + at // 5) * step, height - 4 - cube - at % 5 * (cube + 2.5)
            parts.append(block(x, y, cube, cube, "own cube"))
        cells.append(parts + [line(joints, "joint")])
    return _together(entries, cells, _width(entries) / 2 - 1, height, 2)


def _lengths(entries: list[Entry], most: int) -> str:
    left, rows = 3 * DIGIT + 12, []
    for entry in entries:
        length = (_width(entries) - left - 6) * entry.value / most
        rows.append([label(left / 2, _ROW / 2, entry.value), block(left, 6, length, 16, "own", 3)])
    return _together(entries, rows, _width(entries), _ROW)


def _width(entries: list[Entry]) -> int:
    return WIDTH if len(entries) == 2 else _NARROW


def _together(
    entries: list[Entry], cells: list[list[str]], width: float, height: float, columns: int = 1
) -> str:
    """Each seat's shapes in a cell of this size, in its own colour."""
    parts = []
    for at, entry in enumerate(entries):
        x, y = at % columns * (width + 2), at // columns * height
        parts.append(f'<g class="colour-{entry.character}" transform="translate({x:.0f} {y:.0f})">')
        parts += [block(0, 1, width, height - 2, "best", 8)] * entry.is_best + cells[at]
        # A child taps the marked picture as readily as its card. An SVG shape has no click().
        target = f'<div data-answer="{entry.seat}"></div>'
        parts.append(
            f'<foreignObject width="{width}" height="{height}">{target}</foreignObject></g>'
        )
    lines = (len(entries) + columns - 1) // columns
    return picture(columns * (width + 2) - 2, lines * height, parts)
