"""Text fields. war/web/input/fields.py hears what is typed in them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.dom import typed_in

if TYPE_CHECKING:
    from war.web.dom import Node


class TextField:
    """With its label, a line for what came of it, and a button if it has an `action`."""

    def __init__(self, holder: Node, field: str, action: str = "", is_long: bool = False) -> None:
        self.node = holder.add("div", "field")
        self.label = self.node.add("label")
        self.label.set("for", "field-" + field)
        self.input = self.node.add("textarea" if is_long else "input")
        for name, value in (
            ("type", None if is_long else "text"),
            ("id", "field-" + field),
            ("data-field", field),
            ("data-enter", None if is_long else action or None),
            ("aria-describedby", "line-" + field),
            ("dir", "auto"),
            ("autocomplete", "off"),
            ("spellcheck", False),
        ):
            self.input.set(name, value)
        self.button = self.node.add_button(action, "")
        self.button.show(bool(action))
        self.line = self.node.add("p", "line")
        self.line.set("id", "line-" + field)

    def show(self, label: str, text: str, button: str, line: str, is_bad: bool = False) -> None:
        self.label.text(label)
        self.button.text(button)
        self.line.text(line)
        self.input.set("aria-invalid", is_bad or None)
        if text != typed_in(self.input.element):
            self.input.element.value = text
