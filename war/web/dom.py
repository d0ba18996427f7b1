"""Elements that remember what was last written to them."""

from __future__ import annotations

from typing import Any

from war.web.browser import document, js_object

_WITHOUT_SCROLLING = js_object({"preventScroll": True})


class Node:
    """Views redraw everything at each cue; only what differs crosses into the browser."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def find(self, selector: str) -> Node:
        return Node(self.element.querySelector(selector))

    def find_all(self, selector: str) -> list[Node]:
        found = self.element.querySelectorAll(selector)
        return [Node(found.item(index)) for index in range(found.length)]

    def add(self, tag: str) -> Node:
        return Node(self.element.appendChild(document.createElement(tag)))

    def add_markup(self, markup: str) -> Node:
        """Add one element. This is for the game's own art, never for anything typed or stored."""
        self.element.insertAdjacentHTML("beforeend", markup)
        return Node(self.element.lastChild)

    def empty(self) -> None:
        self.element.textContent = ""

    def set(self, name: str, value: object) -> None:
        """Set an attribute. True and False are written "true" and "false"."""
        if self._differs(name, value):
            text = str(value).lower() if type(value) is bool else str(value)
            self.element.setAttribute(name, text)

    def text(self, value: object) -> None:
        if self._differs(":text", value):
            self.element.textContent = str(value)

    def style(self, css: str) -> None:
        # A Content Security Policy allows this, where it forbids the style attribute.
        if self._differs(":style", css):
            self.element.style.cssText = css

    def show(self, is_shown: bool) -> None:
        if self._differs(":shown", is_shown):
            self.element.hidden = not is_shown

    def focus(self) -> None:
        """Move the focus within the game, but never take it from a page that embeds it."""
        if document.hasFocus():
            self.element.focus(_WITHOUT_SCROLLING)

    def _differs(self, slot: str, value: object) -> bool:
        if self._written.get(slot) == value:
            return False
        self._written[slot] = value
        return True
