"""Who sits where: each seat has a corner of the felt, and each person an edge."""

from __future__ import annotations

from typing import NamedTuple

from war.web.table.geometry import BOTTOM, LEFT, RIGHT, TOP, Box, columns, cut, facing


class Corner(NamedTuple):
    is_right: bool
    is_far: bool


_NEAR_LEFT, _NEAR_RIGHT = Corner(is_right=False, is_far=False), Corner(is_right=True, is_far=False)
_FAR_LEFT, _FAR_RIGHT = Corner(is_right=False, is_far=True), Corner(is_right=True, is_far=True)
_EDGES = {_NEAR_LEFT: BOTTOM, _FAR_RIGHT: TOP, _FAR_LEFT: LEFT, _NEAR_RIGHT: RIGHT}


def corners_of(people: tuple[bool, ...], is_beside: bool, is_wide: bool) -> list[Corner]:
    """People are seated first, from the near left, so that A's deck is left of L's."""
    order = [_NEAR_LEFT, _FAR_RIGHT, _FAR_LEFT, _NEAR_RIGHT]
    if is_beside and sum(people) > 1:
        order = [_NEAR_LEFT, _NEAR_RIGHT, _FAR_RIGHT, _FAR_LEFT]
    elif is_wide:
        order = [_NEAR_LEFT, _FAR_RIGHT, _NEAR_RIGHT, _FAR_LEFT]
    seats = range(len(people))
    seated = [seat for seat in seats if people[seat]] + [seat for seat in seats if not people[seat]]
    return [order[seated.index(seat)] for seat in seats]


def edges_of(people: tuple[bool, ...], is_beside: bool, is_wide: bool) -> list[int]:
    """The edge that each seat's things face."""
    return [
        _EDGES[corner] if is_person and not is_beside else BOTTOM
        for corner, is_person in zip(corners_of(people, is_beside, is_wide), people)
    ]


def bands(box: Box, corners: list[Corner], depth: float, gap: float = 0) -> tuple[list[Box], Box]:
    """Each seat's share of a band along the near or the far edge, and what lies between.

    Neighbours in a band are `gap` apart.
    """
    along = {}
    for is_far in (False, True):
        if any(corner.is_far == is_far for corner in corners):
            along[is_far], box = cut(box, TOP if is_far else BOTTOM, depth)
    shares = []
    for corner in corners:
        band = facing(along[corner.is_far], BOTTOM)
        has_neighbour = Corner(is_right=not corner.is_right, is_far=corner.is_far) in corners
        shares.append(columns(band, 2, gap)[corner.is_right] if has_neighbour else band)
    return shares, box
