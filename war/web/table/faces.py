"""The cards' faces and backs, put together from the parts in static/art/cards.svg."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.cards import card_name, letter

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.engine.cards import Card

_BOX = 'viewBox="0 0 100 140" aria-hidden="true"'
_PEN = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
_GLYPHS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10") + tuple("ABCDJKQRSV")
_JOKER = "X"
_FIGURES = ("J", "Q", "K", _JOKER)

# Places on the card, each as x,y.
_ORIGIN = "0,0"
_MIDDLE = "50,70"
_UNDER_INDEX = "16,52"
_TEN_FRAME = [f"M{x} {y}h.1" for y in (103, 120) for x in (16, 33, 50, 67, 84)]
_TWO_FRAMES = [f"M{x} {y}h.1" for y in (72, 88, 108, 124) for x in (18, 34, 50, 66, 82)]

# By rank: the pips drawn again upside down in the lower half, those drawn once, and their scale.
# These cards have no suit in the corner, where a child would count it.
_PIPS = {
    "1": ("", _MIDDLE, "2.4"),
    "2": ("50,45", "", "1.8"),
    "3": ("50,33", _MIDDLE, "1.55"),
    "4": ("50,35", "29,70 71,70", "1.5"),
    "5": ("50,36", "21,70 50,70 79,70", "1.3"),
    "6": ("50,33 27,57 73,57", "", "1.2"),
    "7": ("50,36 24,55 76,55", _MIDDLE, "1.15"),
    "8": ("50,29 23,57 50,57 77,57", "", "1.12"),
    "9": ("50,24 38,48 62,48", "24,70 50,70 76,70", "1"),
    "10": ("50,28 77,28 23,56 50,56 77,56", "", "1.08"),
    "A": ("", _MIDDLE, "2.4"),
}
# Each face that has been shown, of the hundred or so that there are.
_DRAWN: dict[tuple[str, str, str, bool], str] = {}


def face_of(card: Card, frame: Frame) -> str:
    key = (
        card.rank,
        card.suit,
        letter(frame.words, card.rank),
        frame.choices.rules.pack == "numbers",
    )
    if key not in _DRAWN:
        _DRAWN[key] = face(*key)
    return _DRAWN[key]


def label_of(card: Card, seat: int, frame: Frame) -> str:
    """What a screen reader calls a seat's card."""
    words = frame.words
    called = card.rank if frame.choices.rules.pack == "numbers" else card_name(words, card)
    return words("table.card", name=frame.commentary.listed([seat]), card=called)


def face(rank: str, suit: str, index: str, is_number_card: bool) -> str:
    """The markup of a face. `index` is what its corner shows, unless it is a joker."""
    art = _number_card(rank) if is_number_card else _playing_card(rank, suit, index)
    return f'<svg class="face" data-suit="{suit}" {_BOX}>{art}</svg>'


def back(character: int) -> str:
    return f'<svg class="back" {_BOX}>{_stamps("back-" + str(character))}</svg>'


def _playing_card(rank: str, suit: str, index: str) -> str:
    """A card that reads the same from both ends."""
    pip = "suit-" + suit
    half = '<use href="#joker-star" fill="currentColor"/>' if rank == _JOKER else _corner(index)
    if rank in _FIGURES:
        half += f'<use href="#clothes-{rank}"/>' + _stamps("court-" + rank)
        half += "" if rank == _JOKER else _stamps(pip, _UNDER_INDEX, ".75")
        middle = _stamps("court-belt")
    else:
        twice, once, scale = _PIPS[rank]
        half += _stamps(pip, twice, scale)
        middle = _stamps(pip, once, scale)
    paper = _stamps("ace-paper" if rank == "A" else "paper")
    return f'{paper}{half}<g transform="rotate(180 50 70)">{half}</g>{middle}'


def _number_card(rank: str) -> str:
    """A numeral over its ten-frames. The tab in the corner repeats it, for when it is covered."""
    count = int(rank)
    if count <= len(_TEN_FRAME):
        paper, dots = "number-paper", _TEN_FRAME
        numeral = _glyph(rank, "matrix(2.2 0 0 2.2 34 17)")
        corner = _glyph(rank, "matrix(.95 0 0 .95 9.5 9)")
    else:
        paper, dots = "twenty-paper", _TWO_FRAMES
        numeral = _two_digits(rank, "1.4 0 0 1.6", (24, 54), 14)
        corner = _two_digits(rank, ".52 0 0 .9", (6.5, 18.5), 10)
    return (
        f'{_stamps(paper)}<g class="corner"><use href="#number-tab"/>'
        f'<g color="#fffaf0">{corner}</g></g>'
        f'<path d="{"".join(dots[:count])}" {_PEN} stroke-width="12.5"/>'
        f'<g class="numeral">{numeral}</g>'
    )


def _two_digits(rank: str, scale: str, lefts: tuple[float, float], top: int) -> str:
    """Beside another digit, a 6 or a 9 needs no underline."""
    names = [digit + "-bare" if digit in "69" else digit for digit in rank]
    return "".join([_glyph(names[at], f"matrix({scale} {lefts[at]} {top})") for at in (0, 1)])


def _corner(index: str) -> str:
    if index in _GLYPHS:
        return _glyph(index, "matrix(1.15 0 0 1.15 8.5 9.5)")
    text = index.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    font = f'font-size="{34 // max(1, len(index))}" font-weight="700" text-anchor="middle"'
    return f'<text x="17" y="34" {font} fill="currentColor">{text}</text>'


def _glyph(name: str, transform: str) -> str:
    return f'<use href="#rank-{name}" transform="{transform}" {_PEN} stroke-width="4.6"/>'


def _stamps(part: str, places: str = _ORIGIN, scale: str = "1") -> str:
    """An unseen line with the part at each bend. A marker takes its scale from the line's width."""
    line = f'd="M1,1 {places} 1,1" fill="none" stroke-width="{scale}"'
    return f'<path {line} marker-mid="url(#{part})"/>' if places else ""
