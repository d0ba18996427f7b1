"""The table's small motions, as keyframes. Each starts and ends at the element's own style."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.table.geometry import offset

if TYPE_CHECKING:
    from war.web.table.geometry import Box

    Keyframes = list[dict[str, object]]


def _through(*transforms: str) -> Keyframes:
    return [{"transform": each} for each in ("none",) + transforms + ("none",)]


def _rocking(*angles: int) -> Keyframes:
    return _through(*[f"rotate({angle}deg)" for angle in angles])


BOUNCE: Keyframes = [{"transform": "translateY(-7%) scale(1.1)", "offset": 0.4}]
HOP: Keyframes = [{"transform": "translateY(-16%)", "offset": 0.4}]
POP: Keyframes = [{"scale": 1}, {"scale": 1.22}, {"scale": 1}]
SHAKE = _rocking(-5, 5, -5, 5, -3)
RIFFLE = _rocking(-9, 9, -7, 7, -4)
# An ace twirls. In a win by one, both cards teeter until one stands and the other tips over.
TWIRL: Keyframes = [
    {"transform": "rotate(0) scale(1)"},
    {"transform": "rotate(200deg) scale(1.18)", "offset": 0.4},
    {"transform": "rotate(360deg) scale(1)"},
]
SCRAPE_THROUGH = _through("rotate(7deg)", "rotate(-7deg)", "rotate(4deg)", "translateY(-8%)")
TIP_OVER = _through(
    "rotate(-7deg)", "rotate(7deg)", "rotate(-4deg)", "translateY(4%) rotate(12deg)"
)
HEARTBEAT = _through("scale(1.12)", "scale(1)", "scale(1.12)")
CROWNING: Keyframes = [
    {"transform": "translateY(-170%) scale(2.6) rotate(-200deg)", "opacity": 0},
    {"transform": "translateY(-110%) scale(2.2) rotate(0)", "opacity": 1, "offset": 0.45},
    {"transform": "translateY(12%) scale(1.1) rotate(0)", "offset": 0.8},
    {"transform": "translateY(0) scale(1) rotate(0)"},
]


def lunge(card: Box, middle: Box) -> Keyframes:
    """A jab towards the middle, along the axes of a card that may be turned."""
    across, down = offset(card, middle)
    return [{"transform": f"translate({across * 0.16:.0f}px,{down * 0.16:.0f}px)", "offset": 0.3}]
