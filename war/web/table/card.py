"""One card on the table. Python says where it lies, and CSS flies it there and turns it over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.table.geometry import Box

if TYPE_CHECKING:
    from war.web.dom import Node

    Hooks = dict[str, object]

# A card sets off from this far towards its place, so that its first frame shows it on its way.
_LIFT = 0.14


class CardView:
    """`hooks` are its attributes: the game's own words and numbers, never anything typed."""

    def __init__(self, holder: Node, back: str, hooks: Hooks) -> None:
        written = "".join([f' {name}="{value}"' for name, value in hooks.items()])
        self.node = holder.add_markup(f"<div{written}>{back}</div>")
        self._hooks = hooks
        self._way: object = None
        self.has_face = False

    def lay(self, start: Box, place: Box, size: float) -> None:
        if (start, place, size) != self._way:
            self._way = start, place, size
            self.node.style(pose(place, size) + pose(_lifted(start, place), size, "--from-"))

    def mark(self, hooks: Hooks) -> None:
        element, before, self._hooks = self.node.element, self._hooks, hooks
        for name in before:
            if name not in hooks:
                element.removeAttribute(name)
        for name, value in hooks.items():
            if before.get(name) != value:
                element.setAttribute(name, str(value))

    def unmark(self, *names: str) -> None:
        for name in names:
            if self._hooks.pop(name, None) is not None:
                self.node.element.removeAttribute(name)

    def turn_up(self, face: str, label: str) -> None:
        self.has_face = True
        self.node.element.insertAdjacentHTML("afterbegin", face)
        self.node.set("aria-label", label)

    def land(self) -> None:
        """Chromium keeps a motion off the main thread only if no other, even an old one, is on."""
        self.unmark("data-motion")

    @property
    def motion(self) -> object:
        return self._hooks.get("data-motion")


def pose(box: Box, size: float, prefix: str = "") -> str:
    """The style that puts a card, which is drawn `size` wide, in a box."""
    return (
        f"{prefix}translate:{box.x:.1f}px {box.y:.1f}px;"
        f"{prefix}rotate:{box.turn}deg;{prefix}scale:{box.width / size:.3f};"
    )


def _lifted(start: Box, end: Box) -> Box:
    x, y = start.x + (end.x - start.x) * _LIFT, start.y + (end.y - start.y) * _LIFT
    return Box(x=x, y=y, width=start.width * 1.06, height=start.height * 1.06, turn=start.turn)
