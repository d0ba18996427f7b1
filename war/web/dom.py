"""Elements that remember what was last written to them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from war.web.browser import bridge, document, js_value, or_none

if TYPE_CHECKING:
    from war.model.players import Player

_WITHOUT_SCROLLING = js_value({"preventScroll": True})
_LONGEST_TYPED = 20_004


class Node:
    """Views redraw from each frame; only what differs crosses into the browser."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def find(self, selector: str) -> Node:
        return Node(self.element.querySelector(selector))

    def find_all(self, selector: str) -> list[Node]:
        found = self.element.querySelectorAll(selector)
        return [Node(found.item(index)) for index in range(found.length)]

    def add(self, tag: str, classes: str = "", text: str = "") -> Node:
        element = self.element.appendChild(document.createElement(tag))
        if classes:
            element.className = classes
        if text:
            element.textContent = text
        return Node(element)

    def add_markup(self, markup: str) -> Node:
        """Add one element. This is for the game's own art, never for anything typed or stored."""
        self.element.insertAdjacentHTML("beforeend", markup)
        return Node(self.element.lastChild)

    def add_button(self, action: str, text: str, classes: str = "plain") -> Node:
        button = self.add("button", classes, text)
        button.set("type", "button")
        button.set("data-action", action)
        return button

    def empty(self) -> None:
        self.element.textContent = ""

    def set(self, name: str, value: object) -> None:
        """Set an attribute, or with None remove it. True and False are "true" and "false"."""
        if not self._differs(name, value):
            return
        if value is None:
            self.element.removeAttribute(name)
        else:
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

    def animate(self, keyframes: list[dict[str, object]], duration: float, **timing: Any) -> None:
        """Motion is only ever on top of a style that is right without it."""
        timing["duration"] = duration
        bridge.animate(self.element, json.dumps([keyframes, timing]))

    def focus(self) -> None:
        """Move the focus within the game, but never take it from a page that embeds it."""
        if document.hasFocus():
            self.element.focus(_WITHOUT_SCROLLING)

    def has_focus(self) -> bool:
        return bool(self.element.contains(document.activeElement))

    def _differs(self, slot: str, value: object) -> bool:
        if self._written.get(slot) == value:
            return False
        self._written[slot] = value
        return True


def by_id(name: str) -> Node:
    return Node(document.getElementById(name))


def closest(element: Any, selector: str) -> Any:
    return or_none(element.closest(selector))


def typed_in(field: Any) -> str:
    """Past the limit, enough of it comes back to be refused."""
    return str(bridge.typedIn(field, _LONGEST_TYPED))


def drawing(name: str, width: int = 100, height: int = 100, classes: str = "") -> str:
    """The markup that shows a piece of static/art."""
    box = f'viewBox="0 0 {width} {height}" aria-hidden="true"'
    return f'<svg class="{classes}" {box}><use href="#{name}"/></svg>'


def mascot(seat: int, mood: str) -> str:
    return drawing(f"mascot-{seat}-{mood}", classes="mascot")


def portrait(player: Player | None) -> str:
    """None is a guest."""
    return drawing(f"mascot-{player.character if player else 'guest'}-calm", classes="mascot")
