"""Rectangles on the felt, in pixels from its top left corner."""

from __future__ import annotations

from typing import NamedTuple

CARD_HEIGHT = 1.4
# Clockwise degrees that make a thing upright for the person at each edge.
BOTTOM, LEFT, TOP, RIGHT = 0, 90, 180, -90
# By turn: where its own x axis points.
_ACROSS = {BOTTOM: (1, 0), LEFT: (0, 1), TOP: (-1, 0), RIGHT: (0, -1)}


class Box(NamedTuple):
    """`x` and `y` are its centre. `width` and `height` are as seen by the person that it faces."""

    x: float
    y: float
    width: float
    height: float
    turn: int


def facing(box: Box, turn: int) -> Box:
    """The same patch of felt, seen from another edge."""
    width, height = (box.height, box.width) if (turn - box.turn) % 180 else (box.width, box.height)
    return Box(x=box.x, y=box.y, width=width, height=height, turn=turn)


def whole(width: float, height: float) -> Box:
    return Box(x=width / 2, y=height / 2, width=width, height=height, turn=BOTTOM)


def part(box: Box, left: float, top: float, width: float, height: float) -> Box:
    """A box within another, measured from that one's own top left corner."""
    along, down = left + (width - box.width) / 2, top + (height - box.height) / 2
    dx, dy = _ACROSS[box.turn]
    x, y = box.x + along * dx - down * dy, box.y + along * dy + down * dx
    return Box(x=x, y=y, width=width, height=height, turn=box.turn)


def centred(box: Box, width: float, height: float) -> Box:
    return Box(x=box.x, y=box.y, width=width, height=height, turn=box.turn)


def around(boxes: list[Box]) -> Box:
    """The smallest box that holds these, which are all of one size."""
    size, xs, ys = facing(boxes[0], BOTTOM), [box.x for box in boxes], [box.y for box in boxes]
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    width, height = size.width + max(xs) - min(xs), size.height + max(ys) - min(ys)
    return Box(x=x, y=y, width=width, height=height, turn=BOTTOM)


def inset(box: Box, margin: float) -> Box:
    return centred(box, box.width - 2 * margin, box.height - 2 * margin)


def cut(box: Box, edge: int, depth: float) -> tuple[Box, Box]:
    """A strip along one edge, which faces that edge; and the rest, which faces as before."""
    seen = facing(box, edge)
    strip = part(seen, 0, seen.height - depth, seen.width, depth)
    return strip, facing(part(seen, 0, 0, seen.width, seen.height - depth), box.turn)


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    step = (box.width + gap) / count
    return [part(box, at * step, 0, step - gap, box.height) for at in range(count)]


def rows(box: Box, count: int) -> list[Box]:
    height = box.height / count
    return [part(box, 0, at * height, box.width, height) for at in range(count)]


def offset(box: Box, other: Box) -> tuple[float, float]:
    """How far across and down another box is, along this one's own axes."""
    x, y = other.x - box.x, other.y - box.y
    dx, dy = _ACROSS[box.turn]
    return x * dx + y * dy, y * dx - x * dy


def leftness(box: Box, turn: int) -> float:
    """Sorts boxes from left to right as the person at that edge sees them, and then downwards."""
    dx, dy = _ACROSS[turn]
    return (box.x * dx + box.y * dy) + (box.y * dx - box.x * dy) / 1000


def css(box: Box) -> str:
    return (
        f"left:{box.x - box.width / 2:.1f}px;top:{box.y - box.height / 2:.1f}px;"
        f"width:{box.width:.1f}px;height:{box.height:.1f}px;rotate:{box.turn}deg;"
    )
