"""Where a seat's own things lie: its deck, won pile, mascot, score and name."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.web.table.corners import Corner, bands
from war.web.table.geometry import BOTTOM, LEFT, RIGHT, Box, centred, cut, facing, inset, part, rows

if TYPE_CHECKING:
    # Left, top, width and height.
    Patch = tuple[float, float, float, float]

_LARGEST_DECK = 150


class Shape(NamedTuple):
    """One way to arrange a station, in widths of its deck."""

    width: float
    height: float
    deck: Patch
    won: Patch
    mascot: Patch
    score: Patch
    name: Patch
    hand: tuple[Patch, ...]


class Plan(NamedTuple):
    """The shapes to choose from, and the share of the felt that stations may take.

    On an upright felt they lie in a `band` at each end, or a `lone_band` if all are at one end.
    On a wide one they lie in a `column` at each side.
    """

    shapes: tuple[Shape, ...]
    band: float
    lone_band: float
    column: float


class Station(NamedTuple):
    deck: Box
    won: Box
    mascot: Box
    score: Box
    name: Box
    hand: tuple[Box, ...]


COMMON_PLAN = Plan(
    shapes=(
        Shape(
            width=4.3,
            height=1.52,
            deck=(0, 0.12, 1, 1.4),
            won=(1.12, 0.65, 0.62, 0.87),
            mascot=(1.8, 0.37, 1.15, 1.15),
            score=(3.0, 0.2, 1.3, 0.92),
            name=(3.0, 1.14, 1.3, 0.38),
            hand=(),
        ),
        Shape(
            width=2.5,
            height=1.86,
            deck=(0, 0.12, 1, 1.4),
            won=(1.1, 0.79, 0.52, 0.73),
            mascot=(1.68, 0.72, 0.82, 0.82),
            score=(1.25, 0, 1.1, 0.68),
            name=(0, 1.55, 2.5, 0.31),
            hand=(),
        ),
        Shape(
            width=1.8,
            height=2.75,
            deck=(0, 1.03, 1, 1.4),
            won=(1.14, 1.56, 0.62, 0.87),
            mascot=(0, 0.05, 0.85, 0.85),
            score=(0.87, 0.16, 0.93, 0.72),
            name=(0, 2.45, 1.8, 0.3),
            hand=(),
        ),
    ),
    band=0.215,
    lone_band=0.215,
    column=0.225,
)


def place_stations(
    felt: Box, corners: list[Corner], turns: list[int], plan: Plan, gap: float
) -> tuple[list[Station], Box]:
    """Each seat's station, and the felt that is left between them."""
    cells, arena = (_in_columns if felt.width > felt.height else _in_bands)(felt, corners, plan)
    stations = [
        _station(facing(inset(cell, gap / 2), turn), plan, corner.is_right and turn == BOTTOM)
        for cell, turn, corner in zip(cells, turns, corners)
    ]
    return stations, arena


def _in_bands(felt: Box, corners: list[Corner], plan: Plan) -> tuple[list[Box], Box]:
    share = plan.band if any(corner.is_far for corner in corners) else plan.lone_band
    return bands(felt, corners, share * min(felt.height, felt.width * 1.67, 1160))


def _in_columns(felt: Box, corners: list[Corner], plan: Plan) -> tuple[list[Box], Box]:
    depth = plan.column * min(felt.width, felt.height * 2.67, 1330)
    left, arena = cut(felt, LEFT, depth)
    right, arena = cut(arena, RIGHT, depth)
    cells = []
    for corner in corners:
        column = facing(right if corner.is_right else left, BOTTOM)
        is_shared = Corner(is_right=corner.is_right, is_far=not corner.is_far) in corners
        cells.append(rows(column, 2)[not corner.is_far] if is_shared else column)
    return cells, arena


def _station(cell: Box, plan: Plan, is_mirrored: bool) -> Station:
    """In the shape that gives the largest deck. The deck is at the outer side."""
    fits = [min(cell.width / shape.width, cell.height / shape.height) for shape in plan.shapes]
    shape, unit = plan.shapes[fits.index(max(fits))], min(_LARGEST_DECK, max(fits))
    area = centred(cell, shape.width * unit, shape.height * unit)

    def placed(patch: Patch) -> Box:
        left, top, width, height = patch
        left = shape.width - left - width if is_mirrored else left
        return part(area, left * unit, top * unit, width * unit, height * unit)

    hand = [placed(patch) for patch in shape.hand]
    return Station(
        deck=placed(shape.deck),
        won=placed(shape.won),
        mascot=placed(shape.mascot),
        score=placed(shape.score),
        name=placed(shape.name),
        hand=tuple(reversed(hand) if is_mirrored else hand),
    )
