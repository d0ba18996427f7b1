"""The 52 faces, put together from the parts in static/art/cards.svg."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.engine.cards import Card

_BOX = 'viewBox="0 0 100 140" aria-hidden="true"'
_LEFT, _CENTRE, _RIGHT = 37.5, 50, 62.5
_TOP, _MIDDLE = 24, 70
_CORNERS = ((_LEFT, _TOP), (_RIGHT, _TOP))
_SIDES = ((_LEFT, _MIDDLE), (_RIGHT, _MIDDLE))
_INNER = ((_LEFT, 55), (_RIGHT, 55))
_HEART_OF_CARD = ((_CENTRE, _MIDDLE),)

# By rank: the pips drawn again upside down in the lower half, and those drawn once.
_PIPS = {
    "2": (((_CENTRE, 32),), ()),
    "3": (((_CENTRE, 30),), _HEART_OF_CARD),
    "4": (_CORNERS, ()),
    "5": (_CORNERS, _HEART_OF_CARD),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, _SIDES + ((_CENTRE, 47),)),
    "8": (_CORNERS + ((_CENTRE, 47),), _SIDES),
    "9": (_CORNERS + _INNER, _HEART_OF_CARD),
    "10": (_CORNERS + _INNER + ((_CENTRE, 39.5),), ()),
    "A": ((), _HEART_OF_CARD),
}
_PIP_SCALE = {"A": 2.5, "2": 1.5, "3": 1.5, "9": 0.88, "10": 0.88}


def face(card: Card) -> str:
    """The markup of a card's face."""
    half = (
        f'<use href="#rank-{card.rank}" x="8" y="9.5" fill="none" stroke="currentColor"'
        ' stroke-width="4.4" stroke-linecap="round" stroke-linejoin="round"/>'
        f'<use href="#suit-{card.suit}" transform="translate(15.5 47) scale(.62)"/>'
    )
    if card.rank in _PIPS:
        half += _pips(card, _PIPS[card.rank][0])
        middle = _pips(card, _PIPS[card.rank][1])
    else:
        half += f'<use class="court" href="#court-{card.rank}"/>'
        middle = '<use href="#court-belt"/>'
    return (
        f'<svg class="face" data-suit="{card.suit}" {_BOX}>'
        f'<use href="#blank"/>{half}<g transform="rotate(180 50 70)">{half}</g>{middle}</svg>'
    )


def back(seat: int) -> str:
    return f'<svg class="back" {_BOX}><use href="#back-{seat}"/></svg>'


def _pips(card: Card, places: tuple[tuple[float, float], ...]) -> str:
    start = f'<use class="pip-mark" href="#suit-{card.suit}" transform="translate('
    end = f') scale({_PIP_SCALE.get(card.rank, 1.04)})"/>'
    return "".join([f"{start}{x} {y}{end}" for x, y in places])
