"""The lead over a whole game, as SVG paths in a 300 × 100 box. Seat 0 is ahead below the axis."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.play.history import History

_LEFT, _RIGHT, _AXIS, _REACH = 8, 292, 50, 33
_SMALLEST_SCALE = 8


def lead_paths(history: History) -> tuple[str, str, str]:
    """The curve, the area between it and the axis, and a diamond for each point with a war."""
    scale = _REACH / max([_SMALLEST_SCALE] + [abs(lead) for lead in history.leads])
    step = (_RIGHT - _LEFT) / len(history.leads)
    size = 5 if len([ties for ties in history.ties if ties]) < 20 else 3
    curve, marks = [f"M{_LEFT} {_AXIS}"], []
    for index, lead in enumerate(history.leads):
        point = f"{_LEFT + step * (index + 1):.1f} {_AXIS + lead * scale:.1f}"
        curve.append("L" + point)
        if history.ties[index]:
            marks.append(f"M{point}m0 -{size}l{size} {size} -{size} {size} -{size} -{size}z")
    line = "".join(curve)
    return line, f"{line}V{_AXIS}Z", "".join(marks)
