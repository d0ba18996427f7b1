"""A brand's four colours, and whether what is written on them can be read."""

import re

from war.tools.folders import SITE

NAMES = ("felt", "felt_war", "accent", "panel")
INK, PAPER = "#2a2140", "#fffaf0"
_RIBBON = "#e0283f"
# The contrast that WCAG asks of words, and of large words.
_WORDS, _LARGE_WORDS = 4.5, 3


def read_colour(text: str) -> str:
    """As #rrggbb."""
    found = re.fullmatch(r"#?([\da-f]{3}|[\da-f]{6})", text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a colour such as '#12234a'")
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def variable_of(name: str) -> str:
    return "--war-" + name.replace("_", "-")


def with_defaults(colours: dict[str, str]) -> dict[str, str]:
    palette = (SITE / "static/css/palette.css").read_text("utf-8")
    return {
        name: colours.get(name) or re.findall(rf"{variable_of(name)}, (#\w+)", palette)[0]
        for name in NAMES
    }


def is_dark(colour: str) -> bool:
    return contrast(colour, PAPER) > contrast(colour, INK)


def stands_out_on_the_ribbon(colour: str) -> bool:
    return contrast(colour, _RIBBON) >= _LARGE_WORDS


def check_readable(colours: dict[str, str]) -> None:
    every = with_defaults(colours)
    every |= {"its light words": PAPER, "its dark words": INK}
    on_panel = "its light words" if is_dark(every["panel"]) else "its dark words"
    for one, other, least in (
        ("felt", "its light words", _WORDS),
        ("felt_war", "its light words", _WORDS),
        ("accent", "its dark words", _WORDS),
        ("panel", on_panel, _WORDS),
        ("accent", "felt", _LARGE_WORDS),
        ("accent", "felt_war", _LARGE_WORDS),
    ):
        if (found := contrast(every[one], every[other])) < least:
            raise ValueError(
                f"{one} ({every[one]}) and {other} ({every[other]}) are too alike to read: "
                f"their contrast is {int(found * 10) / 10}, and must be {least} or more"
            )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
