"""How large words can be and still fit, worked out without laying out the page.

Widths are those of DejaVu Sans Bold, the widest font that is likely to stand in for the game's.
"""

from __future__ import annotations

SMALLEST = 11
LINE_HEIGHT = 1.1
# In ems. Any other letter takes `_LETTER`, or a whole em and more if it is from the far scripts.
_LETTER, _IDEOGRAPH, _FIRST_IDEOGRAPH = 0.72, 1.25, "\u2600"
_WIDTHS = {
    char: width
    for chars, width in (
        ("\u2068\u2069", 0.0),
        (" ijlíI.,:’'", 0.38),
        ("frt!¡-–J", 0.5),
        ("csz\u0627\u0623\u0625\u0644\u0631\u062f\u0648", 0.6),
        ("ABDGHKNOQRUVXÄÖÜÉ+−×=<>", 0.85),
        ("mwMWæœسشصضЖШЩЮжшщю", 1.1),
    )
    for char in chars
}


def ems(text: str) -> float:
    width = _WIDTHS.get
    return sum([width(char, _LETTER if char < _FIRST_IDEOGRAPH else _IDEOGRAPH) for char in text])


def on_one_line(text: str, width: float, largest: float) -> float:
    return min(largest, width / max(0.1, ems(text)))


def wrapped(text: str, width: float, height: float, largest: float) -> float:
    """The largest size at which this fits, on as many lines as it takes."""
    length, size, lines = max(0.1, ems(text)), 0.0, 1
    while width > 0 and height / lines / LINE_HEIGHT > size:
        # A break wastes part of a line.
        size = max(
            size, min(height / lines / LINE_HEIGHT, width / (length / lines + 2 * (lines > 1)))
        )
        if size >= largest:
            return largest
        lines += 1
    return size
