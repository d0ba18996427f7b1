"""What the explanations are drawn with. static/css/quiz.css colours the classes."""

from __future__ import annotations

from dataclasses import dataclass

# A picture is at most this size, which the smallest panel shows at about a pixel to the unit.
WIDTH, HEIGHT = 264, 112
FONT = 14
# The width of a digit in DejaVu Sans Bold, the widest font that is likely.
DIGIT = 0.7 * FONT


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The numbers that a seat turned, and what they come to. The rest is for comparing seats."""

    turn: tuple[int, ...]
    value: int
    seat: int = 0
    character: int = 0
    is_best: bool = False


def picture(width: float, height: float, parts: list[str]) -> str:
    box = f'viewBox="-1 -1 {width + 2:.0f} {height + 2:.0f}" font-size="{FONT}"'
    return f'<svg {box} aria-hidden="true">{"".join(parts)}</svg>'


def disc(x: float, y: float, radius: float, classes: str) -> str:
    return f'<circle class="{classes}" cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"/>'


def block(x: float, y: float, width: float, height: float, classes: str, corner: float = 0) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}" rx="{corner}"'
    return f'<rect class="{classes}" x="{x:.1f}" y="{y:.1f}" {size}/>'


def line(path: str, classes: str = "rule") -> str:
    return f'<path class="{classes}" d="{path}"/>'


def label(x: float, y: float, text: object, classes: str = "") -> str:
    """Centred on this point."""
    return f'<text class="{classes}" x="{x:.1f}" y="{y + FONT * 0.36:.1f}">{text}</text>'


def answer(x: float, y: float, number: int) -> str:
    width = max(22, len(str(number)) * DIGIT + 3)
    return block(x - width / 2, y - 11, width, 22, "answer", 8) + label(x, y, number, "answer")
