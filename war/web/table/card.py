"""One card on the table. Python says where it lies, and CSS flies it there and turns it over."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.web.dom import Node
    from war.web.table.geometry import Box

    Hooks = dict[str, object]


class CardView:
    """`hooks` are its attributes: the game's own words and numbers, never anything typed.

    A new card is on the way of every tap, so it goes into the page as one piece of markup.
    """

    def __init__(self, holder: Node, art: str, hooks: Hooks) -> None:
        written = "".join([f' {name}="{value}"' for name, value in hooks.items()])
        self.node = holder.add_markup(f"<div{written}>{art}</div>")
        self._hooks = hooks

    @property
    def is_up(self) -> bool:
        return "role" in self._hooks

    def mark(self, hooks: Hooks) -> None:
        element, before, self._hooks = self.node.element, self._hooks, hooks
        for name in before:
            if name not in hooks:
                element.removeAttribute(name)
        for name, value in hooks.items():
            if before.get(name) != value:
                element.setAttribute(name, str(value))

    def turn_up(self, face: str) -> None:
        self.node.element.insertAdjacentHTML("afterbegin", face)

    def land(self) -> None:
        """Chromium keeps a motion off the main thread only if no other, even an old one, is on."""
        self.mark({name: value for name, value in self._hooks.items() if name != "data-motion"})

    @property
    def motion(self) -> object:
        return self._hooks.get("data-motion")


def pose(box: Box, size: float, prefix: str = "") -> str:
    """The style that puts a card, which is drawn `size` wide, in a box."""
    return (
        f"{prefix}translate:{box.x:.1f}px {box.y:.1f}px;"
        f"{prefix}rotate:{box.turn}deg;{prefix}scale:{box.width / size:.3f};"
    )
