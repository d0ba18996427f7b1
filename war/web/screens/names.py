"""The fields in which people type their names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.model.settings import LONGEST_NAME
from war.web.browser import listen
from war.web.dom import typed_in
from war.web.outbox import send

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node


def add_text_field(holder: Node, name: str) -> Node:
    field = holder.add_markup(
        '<input type="text" dir="auto" autocomplete="off" spellcheck="false">'
    )
    field.set("name", name)
    return field


class NameField:
    def __init__(self, holder: Node, seat: int) -> None:
        self._seat = seat
        self.node = add_text_field(holder, f"name{seat}")
        self.node.set("maxlength", LONGEST_NAME)
        listen(self.node.element, "input", self._typed)

    def show(self, frame: Frame) -> None:
        words = frame.words
        colour = words(f"name.seat.{self._seat}")
        self.node.set("aria-label", words("start.seat.name", colour=colour))
        self.node.set("placeholder", colour)
        if not self.node.has_focus():
            self.node.element.value = frame.settings.names[self._seat]

    def _typed(self, event: Any) -> None:
        send(commands.Change(f"name-{self._seat}", typed_in(event.target)))
