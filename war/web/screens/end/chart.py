"""The story of a game: each seat's share of the cards, stacked, from the deal to the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.model.story import Story

_WIDTH, _HEIGHT = 300, 80


def chart(story: Story, characters: tuple[int, ...]) -> str:
    """Seat 0 is at the bottom. A notch in the top edge marks each war."""
    seats = len(story.held)
    points = [(1,) * seats] + list(zip(*story.held))
    step = _WIDTH / max(1, len(points) - 1)
    bands = []
    for seat in reversed(range(seats)):
        heights = [_HEIGHT * (1 - sum(point[: seat + 1]) / sum(point)) for point in points]
        line = "".join([f"L{at * step:.1f} {y:.1f}" for at, y in enumerate(heights)])
        outline = f"M0 {_HEIGHT}{line}V{_HEIGHT}Z"
        bands.append(f'<path class="colour-{characters[seat]}" d="{outline}"/>')
    wars = "".join([f"M{at * step:.1f} 0v7" for at, count in enumerate(story.wars, 1) if count])
    even = "".join([f"M0 {_HEIGHT * at / seats:.1f}H{_WIDTH}" for at in range(1, seats)])
    box = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none" aria-hidden="true"'
    marks = f'<path class="even" d="{even}"/><path class="wars" d="{wars}"/>'
    return f"<svg {box}>{''.join(bands)}{marks}</svg>"
