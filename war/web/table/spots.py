"""Where the cards that are played lie: those that meet in the middle, and the rest of a war's."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.web.table.geometry import CARD_HEIGHT, Box, centred, part

if TYPE_CHECKING:
    from war.web.table.corners import Corner

# In card widths: the gap in a pair, how much of a fanned card shows, and the most between two.
_PAIR_GAP, _CORNER, _SPREAD = 0.05, 0.36, 1.06


class Group(NamedTuple):
    """What a seat turns up in one move: its `cards`, over a `working` this many widths deep."""

    cards: int
    working: float


ONE_CARD, PAIR = Group(cards=1, working=0), Group(cards=2, working=0.5)
FRACTION = Group(cards=2, working=1.0)


class Spot(NamedTuple):
    """Where a seat's cards land. `tray` holds the others of a war, and `working` a pair's sum."""

    slot: Box
    fronts: tuple[Box, ...]
    working: Box
    tray: Box


def places_in(
    middle: Box, corners: list[Corner], turns: list[int], group: Group, gap: float, largest: float
) -> list[Box]:
    """The cards meet in one line, or in a near and a far one where that is much roomier."""
    across, down = _size_of(group)
    # Each seat's footprint in card widths, as seen from the bottom.
    widths = [down if turn % 180 else across for turn in turns]
    heights = [across if turn % 180 else down for turn in turns]
    seats = range(len(corners))
    by_side = sorted(
        seats, key=lambda at: (corners[at].is_right, corners[at].is_right != corners[at].is_far)
    )
    two_lines = [[at for at in by_side if corners[at].is_far == is_far] for is_far in (True, False)]
    gap *= 1.5 * group.cards

    def card_width(lines: list[list[int]]) -> float:
        depth = sum([max([heights[seat] for seat in line]) for line in lines])
        fits = [(middle.width - gap * len(line)) / sum([widths[s] for s in line]) for line in lines]
        return max(1, min(fits + [largest, (middle.height - gap * len(lines)) / depth]))

    lines, favour = [by_side], 1.2 if len(seats) == 2 else 0.85
    if all(two_lines) and card_width(two_lines) > card_width(lines) * favour:
        lines = two_lines
    unit, places = card_width(lines), {}
    depths = [max([heights[seat] for seat in line]) * unit + gap for line in lines]
    top = middle.y - sum(depths) / 2
    for line, depth in zip(lines, depths):
        left = middle.x - sum([widths[seat] * unit + gap for seat in line]) / 2
        for seat in line:
            width = widths[seat] * unit + gap
            x, y = left + width / 2, top + depth / 2
            places[seat] = Box(x=x, y=y, width=across * unit, height=down * unit, turn=turns[seat])
            left += width
        top += depth
    return [places[seat] for seat in seats]


def spot_at(place: Box, group: Group, tray: Box) -> Spot:
    width = place.width / _size_of(group)[0]
    height, step = width * CARD_HEIGHT, width * (1 + _PAIR_GAP)
    return Spot(
        slot=part(place, 0, 0, place.width, height),
        fronts=tuple([part(place, at * step, 0, width, height) for at in range(group.cards)]),
        working=part(place, 0, height, place.width, place.height - height),
        tray=tray,
    )


def fan(tray: Box, count: int, widest: float) -> list[Box]:
    """Places for this many cards, as large as can be with every corner in sight."""
    width, lines = 0.0, 1
    for tried in range(1, 5):
        in_line = (count + tried - 1) // tried
        fitting = min(tray.height / tried / CARD_HEIGHT, tray.width / (1 + (in_line - 1) * _CORNER))
        if min(widest, fitting) > width * 1.15:
            width, lines = min(widest, fitting), tried
    in_line, height = (count + lines - 1) // lines, width * CARD_HEIGHT
    step = min(width * _SPREAD, (tray.width - width) / max(1, in_line - 1))
    area = centred(tray, width + step * (in_line - 1), height * lines)
    corners = [(at % in_line * step, at // in_line * height) for at in range(count)]
    return [part(area, left, top, width, height) for left, top in corners]


def _size_of(group: Group) -> tuple[float, float]:
    """In widths of one card."""
    return group.cards + _PAIR_GAP * (group.cards - 1), CARD_HEIGHT + group.working
