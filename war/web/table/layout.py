"""Where everything lies on the felt: a pure function of its size, the seats and the seating."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.web.table.corners import bands, corners_of, edges_of
from war.web.table.geometry import BOTTOM, LEFT, RIGHT, TOP, Box, centred, cut, facing, inset, whole
from war.web.table.spots import places_in, spot_at
from war.web.table.stations import place_stations

if TYPE_CHECKING:
    from war.web.table.spots import Group, Spot
    from war.web.table.stations import Plan, Station

_LARGEST_CARD = 230
_TOUCH, _SHORTEST_QUESTION = 46, 290
# Room for a reason: the area that it takes at the smallest size, and the most that it is given.
_REASON_AREA, _DEEPEST_REASON = 11_500, 52
_TRAY_GAP = 14


class Setup(NamedTuple):
    """`people` says of each seat whether a person has it."""

    width: float
    height: float
    people: tuple[bool, ...]
    is_beside: bool
    group: Group
    has_ladder: bool
    asks: bool
    plan: Plan


class Asking(NamedTuple):
    """`share` is how much of the felt a question needs: 0 for a single line."""

    seat: int
    share: float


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


def lay_out(
    setup: Setup, is_war: bool = False, asking: Asking | None = None, has_reason: bool = False
) -> Layout:
    """A question takes a strip if that leaves room to answer it, and else the stations' room."""
    if asking is not None and not asking.share:
        layout = _arrange(setup, is_war, asking, False, False)
        is_roomy = layout.panel is not None and layout.panel.width >= _SHORTEST_QUESTION
        if is_roomy and layout.spots[0].fronts[0].width >= _TOUCH:
            return layout
    return _arrange(setup, is_war, asking, asking is not None, has_reason)


def sticker_in(middle: Box) -> Box:
    """A war's sticker, which is shown only while no card is in the middle."""
    width = min(middle.width, middle.height * 1.6, 420) * 0.9
    return centred(middle, width, width / 1.6)


def _arrange(
    setup: Setup, is_war: bool, asking: Asking | None, is_cleared: bool, has_reason: bool
) -> Layout:
    gap = max(4, min(setup.width, setup.height) / 70)
    felt = inset(whole(setup.width, setup.height), gap / 2)
    seating = setup.people, setup.is_beside, setup.width > setup.height
    corners, turns = corners_of(*seating), edges_of(*seating)
    stations, arena = place_stations(felt, corners, turns, setup.plan, gap)
    asked_edge = None if asking is None else turns[asking.seat]
    if asking is not None and is_cleared:
        strips: dict[int, Box] = {}
        panel: Box | None
        panel, arena = _panel(felt, turns[asking.seat], asking.share)
    else:
        edges = [turn for turn, is_person in zip(turns, setup.people) if is_person]
        strips, arena = _strips(arena, setup, edges, asked_edge, has_reason)
        panel = None if asked_edge is None else strips.pop(asked_edge)
    room = inset(arena, gap)
    share = (0.25 if any(corner.is_far for corner in corners) else 0.34) * is_war
    depth = room.height * share * (0.75 if is_cleared else 1)
    trays, middle = bands(room, corners, depth, min(max(_TRAY_GAP, 2 * gap), room.width / 6))
    largest = min(_LARGEST_CARD, (3 if stations[0].hand else 2) * stations[0].deck.width)
    # Upside down a 9 is a 6, so the cards turn to whoever is asked about them.
    card_turns = turns if asked_edge is None else [asked_edge for _ in turns]
    places = places_in(middle, corners, card_turns, setup.group, gap, largest)
    spots = [
        spot_at(place, setup.group, facing(inset(tray, gap / 2) if is_war else tray, turn))
        for place, tray, turn in zip(places, trays, turns)
    ]
    return Layout(
        stations=tuple(stations),
        spots=tuple(spots),
        strips=strips,
        arena=arena,
        middle=middle,
        panel=panel,
        is_cleared=is_cleared,
    )


def _strips(
    arena: Box, setup: Setup, edges: list[int], asked_edge: int | None, has_reason: bool
) -> tuple[dict[int, Box], Box]:
    """Where every question comes to one edge, its room is kept, so that the cards stay put."""
    strips, line = {}, max(26, min(64, min(setup.width, setup.height) * 0.085))
    for edge in (BOTTOM, TOP, LEFT, RIGHT):
        if edge in edges:
            depth = line * (1.55 if setup.has_ladder and edge in (BOTTOM, TOP) else 1)
            if has_reason:
                depth = max(depth, min(_DEEPEST_REASON, _REASON_AREA / facing(arena, edge).width))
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
