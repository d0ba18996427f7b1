"""What is put on an empty place in the middle: a hint, or the rival's greeting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.table.geometry import css, inset
from war.web.table.lettering import SMALLEST, wrapped

if TYPE_CHECKING:
    from war.web.dom import Node
    from war.web.table.geometry import Box

# The share of a note that its words take. Its picture has the rest.
_WORDS = 0.56


class SlotNote:
    def __init__(self, holder: Node, kind: str) -> None:
        self.node = holder.add("p", "slot-note " + kind)
        self._drawn: object = None

    def show(self, slot: Box, picture: str, text: str) -> None:
        """With no text, there is no note."""
        self.node.show(bool(text))
        if not text or (slot, text) == self._drawn:
            return
        self._drawn = slot, text
        room = inset(slot, 6)
        size = max(SMALLEST, wrapped(text, room.width, room.height * _WORDS, 22))
        self.node.empty()
        self.node.add_markup(picture)
        self.node.add("span", text=text)
        self.node.style(css(slot) + f"font-size:{size:.1f}px")
