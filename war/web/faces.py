"""The 52 faces, put together from the parts in static/art/cards.svg."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.engine.cards import Card

_BOX = 'viewBox="0 0 100 140" aria-hidden="true"'
# Places on the card, each as x,y.
_CORNERS = "37.5,24 62.5,24"
_SIDES = "37.5,70 62.5,70"
_INNER = "37.5,55 62.5,55"
_MIDDLE = "50,70"
_UNDER_RANK = "15.5,47"
_ORIGIN = "0,0"

# By rank: the pips drawn again upside down in the lower half, those drawn once, and their scale.
_PIPS = {
    "2": ("50,32", "", "1.5"),
    "3": ("50,30", _MIDDLE, "1.5"),
    "4": (_CORNERS, "", "1.04"),
    "5": (_CORNERS, _MIDDLE, "1.04"),
    "6": (_CORNERS, _SIDES, "1.04"),
    "7": (_CORNERS, _SIDES + " 50,47", "1.04"),
    "8": (_CORNERS + " 50,47", _SIDES, "1.04"),
    "9": (f"{_CORNERS} {_INNER}", _MIDDLE, ".88"),
    "10": (f"{_CORNERS} {_INNER} 50,39.5", "", ".88"),
    "A": ("", _MIDDLE, "2.5"),
}


def face(card: Card) -> str:
    """The markup of a card's face."""
    suit = "suit-" + card.suit
    half = f'<use class="rank" href="#rank-{card.rank}" x="8" y="9.5"/>'
    half += _stamps(suit, _UNDER_RANK, ".62")
    if card.rank in _PIPS:
        twice, once, scale = _PIPS[card.rank]
        half += _stamps(suit, twice, scale)
        middle = _stamps(suit, once, scale)
    else:
        half += f'<use class="clothes" href="#clothes-{card.rank}"/>'
        half += _stamps("court-" + card.rank, _ORIGIN)
        middle = _stamps("court-belt", _ORIGIN)
    return (
        f'<svg class="face" data-suit="{card.suit}" {_BOX}>{_stamps("paper", _ORIGIN)}'
        f'{half}<g transform="rotate(180 50 70)">{half}</g>{middle}</svg>'
    )


def back(seat: int) -> str:
    return f'<svg class="back" {_BOX}>{_stamps("back-" + str(seat), _ORIGIN)}</svg>'


def _stamps(part: str, places: str, scale: str = "1") -> str:
    """An unseen line with the part at each bend. A marker takes its scale from the line's width."""
    line = f'd="M1,1 {places} 1,1" fill="none" stroke-width="{scale}"'
    return f'<path {line} marker-mid="url(#{part})"/>' if places else ""
