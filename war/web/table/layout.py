"""Where everything lies on the felt: a pure function of its size, the seats and the seating."""

from __future__ import annotations

from typing import NamedTuple

from war.web.table.geometry import (
    BOTTOM,
    CARD_HEIGHT,
    LEFT,
    RIGHT,
    TOP,
    Box,
    centred,
    columns,
    cut,
    facing,
    inset,
    part,
    rows,
)

# Corners, as (is at the right, is at the top).
_NEAR_LEFT, _NEAR_RIGHT, _FAR_LEFT, _FAR_RIGHT = (0, 0), (1, 0), (0, 1), (1, 1)
_EDGES = {_NEAR_LEFT: BOTTOM, _FAR_RIGHT: TOP, _FAR_LEFT: LEFT, _NEAR_RIGHT: RIGHT}
_LARGEST_DECK, _LARGEST_CARD = 150, 230
_TOUCH, _SHORTEST_QUESTION = 46, 290
# In card widths: the gap in a pair, the working under it, and how much of a fanned card shows.
_PAIR_GAP, _WORKING, _CORNER, _SPREAD = 0.05, 0.46, 0.36, 1.06
# A station's size, then its deck, won pile, mascot, score and name; all in widths of the deck.
_STATIONS = (
    (
        (4.3, 1.52),
        (0, 0.12, 1, 1.4),
        (1.12, 0.65, 0.62, 0.87),
        (1.8, 0.37, 1.15, 1.15),
        (3.0, 0.2, 1.3, 0.92),
        (3.0, 1.14, 1.3, 0.38),
    ),
    (
        (2.5, 1.86),
        (0, 0.12, 1, 1.4),
        (1.1, 0.79, 0.52, 0.73),
        (1.68, 0.72, 0.82, 0.82),
        (1.25, 0, 1.1, 0.68),
        (0, 1.55, 2.5, 0.31),
    ),
    (
        (1.8, 2.75),
        (0, 1.03, 1, 1.4),
        (1.14, 1.56, 0.62, 0.87),
        (0, 0.05, 0.85, 0.85),
        (0.87, 0.16, 0.93, 0.72),
        (0, 2.45, 1.8, 0.3),
    ),
)


class Setup(NamedTuple):
    """`people` says of each seat whether a person has it."""

    width: float
    height: float
    people: tuple[bool, ...]
    is_beside: bool
    cards_up: int
    has_ladder: bool
    asks: bool


class Asking(NamedTuple):
    """`share` is how much of the felt a question needs: 0 for a single line."""

    seat: int
    share: float


class Station(NamedTuple):
    deck: Box
    won: Box
    mascot: Box
    score: Box
    name: Box


class Spot(NamedTuple):
    """Where a seat's cards land. `tray` holds the others of a war, and `working` a pair's sum."""

    slot: Box
    fronts: tuple[Box, ...]
    working: Box
    tray: Box


class Layout(NamedTuple):
    """Tuples are by seat. `strips` are for words, by the edge that each faces.

    Cards lie in the `arena` and meet in its `middle`. `panel` is for an open question, which
    may need the felt cleared of stations.
    """

    stations: tuple[Station, ...]
    spots: tuple[Spot, ...]
    strips: dict[int, Box]
    arena: Box
    middle: Box
    panel: Box | None
    is_cleared: bool


def lay_out(setup: Setup, is_war: bool = False, asking: Asking | None = None) -> Layout:
    """A question takes a strip if that leaves room to answer it, and else the stations' room."""
    if asking is not None and not asking.share:
        layout = _arrange(setup, is_war, asking, False)
        is_roomy = layout.panel is not None and layout.panel.width >= _SHORTEST_QUESTION
        if is_roomy and layout.spots[0].fronts[0].width >= _TOUCH:
            return layout
    return _arrange(setup, is_war, asking, asking is not None)


def _arrange(setup: Setup, is_war: bool, asking: Asking | None, is_cleared: bool) -> Layout:
    short_side = min(setup.width, setup.height)
    gap = max(4, short_side / 70)
    felt = inset(Box(setup.width / 2, setup.height / 2, setup.width, setup.height, BOTTOM), gap / 2)
    corners = _corners(setup)
    turns = [
        _EDGES[corner] if is_person and not setup.is_beside else BOTTOM
        for corner, is_person in zip(corners, setup.people)
    ]
    cells, arena = _station_cells(felt, corners)
    stations = [
        _station(facing(inset(cell, gap / 2), turn), bool(corner[0]) and turn == BOTTOM)
        for cell, turn, corner in zip(cells, turns, corners)
    ]
    asked_edge = None if asking is None else turns[asking.seat]
    if asking is not None and is_cleared:
        strips: dict[int, Box] = {}
        panel: Box | None
        panel, arena = _panel(felt, turns[asking.seat], asking.share)
    else:
        edges = [turn for turn, is_person in zip(turns, setup.people) if is_person]
        strips, arena = _strips(arena, setup, edges, asked_edge)
        panel = None if asked_edge is None else strips.pop(asked_edge)
    trays, middle = _trays(inset(arena, gap), corners, is_war * (0.75 if is_cleared else 1))
    largest = min(_LARGEST_CARD, 2 * stations[0].deck.width)
    places = _places(middle, corners, turns, setup.cards_up, gap, largest)
    spots = [
        _spot(place, setup.cards_up, facing(inset(tray, gap / 3) if is_war else tray, place.turn))
        for place, tray in zip(places, trays)
    ]
    return Layout(tuple(stations), tuple(spots), strips, arena, middle, panel, is_cleared)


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
    return [
        part(area, at % in_line * step, at // in_line * height, width, height)
        for at in range(count)
    ]


def _corners(setup: Setup) -> list[tuple[int, int]]:
    """People are seated first, from the near left, so that A's deck is left of L's."""
    order = [_NEAR_LEFT, _FAR_RIGHT, _FAR_LEFT, _NEAR_RIGHT]
    if setup.is_beside and sum(setup.people) > 1:
        order = [_NEAR_LEFT, _NEAR_RIGHT, _FAR_RIGHT, _FAR_LEFT]
    elif setup.width > setup.height:
        order = [_NEAR_LEFT, _FAR_RIGHT, _NEAR_RIGHT, _FAR_LEFT]
    seats = range(len(setup.people))
    seated = [s for s in seats if setup.people[s]] + [s for s in seats if not setup.people[s]]
    return [order[seated.index(seat)] for seat in seats]


def _shared(band: Box, corner: tuple[int, int], corners: list[tuple[int, int]]) -> Box:
    """A corner's share of a band across the felt: half, or all if it has no neighbour there."""
    has_neighbour = (1 - corner[0], corner[1]) in corners
    return columns(facing(band, BOTTOM), 2)[corner[0]] if has_neighbour else facing(band, BOTTOM)


def _bands(box: Box, corners: list[tuple[int, int]], depth: float) -> tuple[list[Box], Box]:
    """Each seat's share of a band along the near or the far edge, and what lies between."""
    bands = {}
    for is_far in (0, 1):
        if any(corner[1] == is_far for corner in corners):
            bands[is_far], box = cut(box, TOP if is_far else BOTTOM, depth)
    return [_shared(bands[corner[1]], corner, corners) for corner in corners], box


def _station_cells(felt: Box, corners: list[tuple[int, int]]) -> tuple[list[Box], Box]:
    if felt.width <= felt.height:
        return _bands(felt, corners, min(felt.height * 0.215, felt.width * 0.36, 250))
    depth = min(felt.width * 0.225, felt.height * 0.6, 300)
    left, arena = cut(felt, LEFT, depth)
    right, arena = cut(arena, RIGHT, depth)
    cells = []
    for is_right, is_far in corners:
        band = facing(right if is_right else left, BOTTOM)
        cells.append(rows(band, 2)[1 - is_far] if (is_right, 1 - is_far) in corners else band)
    return cells, arena


def _station(cell: Box, is_mirrored: bool) -> Station:
    """The arrangement that gives the largest deck. The deck is at the outer side."""
    fits = [min(cell.width / each[0][0], cell.height / each[0][1]) for each in _STATIONS]
    shapes = _STATIONS[fits.index(max(fits))]
    unit, (across, down) = min(_LARGEST_DECK, max(fits)), shapes[0]
    area = centred(cell, across * unit, down * unit)
    boxes = [
        part(area, (across - x - w if is_mirrored else x) * unit, y * unit, w * unit, h * unit)
        for x, y, w, h in shapes[1:]
    ]
    return Station(*boxes)


def _strips(
    arena: Box, setup: Setup, edges: list[int], asked_edge: int | None
) -> tuple[dict[int, Box], Box]:
    """Where every question comes to one edge, its room is kept, so that the cards stay put."""
    strips, line = {}, max(26, min(64, min(setup.width, setup.height) * 0.085))
    for edge in (BOTTOM, TOP, LEFT, RIGHT):
        if edge in edges:
            depth = line * (1.55 if setup.has_ladder and edge in (BOTTOM, TOP) else 1)
            is_asked = edge == asked_edge or (setup.asks and len(set(edges)) == 1)
            strips[edge], arena = cut(arena, edge, max(depth, _TOUCH * is_asked))
    return strips, arena


def _panel(felt: Box, turn: int, share: float) -> tuple[Box, Box]:
    """In front of the person, or where the felt is wider than deep, at their right hand."""
    seen = facing(felt, turn)
    if seen.width <= seen.height or not share:
        panel, rest = cut(felt, turn, max(_TOUCH + 4, min(seen.height * share, 520)))
    else:
        right_hand = {BOTTOM: RIGHT, RIGHT: TOP, TOP: LEFT, LEFT: BOTTOM}[turn]
        panel, rest = cut(felt, right_hand, min(seen.width * min(share, 0.56), 560))
    panel = facing(panel, turn)
    return centred(panel, min(panel.width, 560) - 4, min(panel.height, 520) - 4), rest


def _trays(arena: Box, corners: list[tuple[int, int]], size: float) -> tuple[list[Box], Box]:
    both_sides = len({is_far for _, is_far in corners}) > 1
    return _bands(arena, corners, arena.height * (0.25 if both_sides else 0.34) * size)


def _group(cards_up: int) -> tuple[float, float]:
    """The size of a seat's newest cards, in widths of one."""
    return cards_up + _PAIR_GAP * (cards_up - 1), CARD_HEIGHT + _WORKING * (cards_up > 1)


def _places(
    middle: Box,
    corners: list[tuple[int, int]],
    turns: list[int],
    cards_up: int,
    gap: float,
    largest: float,
) -> list[Box]:
    """The cards meet in one line, or in a near and a far one where that is much roomier."""
    across, down = _group(cards_up)
    # Each seat's footprint in card widths, as seen from the bottom.
    sizes = [(down, across) if turn % 180 else (across, down) for turn in turns]
    seats = range(len(corners))
    by_side = sorted(
        seats, key=lambda seat: (corners[seat][0], corners[seat][0] ^ corners[seat][1])
    )
    two_lines = [[seat for seat in by_side if corners[seat][1] == is_far] for is_far in (1, 0)]
    gap *= 1.5 * cards_up

    def card_width(lines: list[list[int]]) -> float:
        depth = sum([max([sizes[seat][1] for seat in line]) for line in lines])
        fits = [
            (middle.width - gap * len(each)) / sum([sizes[s][0] for s in each]) for each in lines
        ]
        return max(1, min(fits + [largest, (middle.height - gap * len(lines)) / depth]))

    lines, favour = [by_side], 1.2 if len(seats) == 2 else 0.85
    if all(two_lines) and card_width(two_lines) > card_width(lines) * favour:
        lines = two_lines
    unit, places = card_width(lines), {}
    depths = [max([sizes[seat][1] for seat in line]) * unit + gap for line in lines]
    y = middle.y - sum(depths) / 2
    for line, depth in zip(lines, depths):
        x = middle.x - sum([sizes[seat][0] * unit + gap for seat in line]) / 2
        for seat in line:
            width = sizes[seat][0] * unit + gap
            places[seat] = Box(
                x + width / 2, y + depth / 2, across * unit, down * unit, turns[seat]
            )
            x += width
        y += depth
    return [places[seat] for seat in seats]


def _spot(place: Box, cards_up: int, tray: Box) -> Spot:
    width = place.width / _group(cards_up)[0]
    height, step = width * CARD_HEIGHT, width * (1 + _PAIR_GAP)
    return Spot(
        part(place, 0, 0, place.width, height),
        tuple([part(place, at * step, 0, width, height) for at in range(cards_up)]),
        part(place, 0, height, place.width, place.height - height),
        tray,
    )
