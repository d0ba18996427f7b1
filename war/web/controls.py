"""Turns pointers and keys into what the player means."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import document, is_embedded, listen, or_none

if TYPE_CHECKING:
    from war.web.dom import Node
    from war.web.intents import Intents

_LETTERS = {"KeyA": "a", "KeyL": "l", "KeyS": "s"}
_END_OF_LATIN = "\u0250"


def letter_of(key: str, code: str) -> str:
    """The letter typed, or on a layout with no Latin letters, the one at that key's position."""
    if key in ("Process", "Unidentified") or (len(key) == 1 and key >= _END_OF_LATIN):
        return _LETTERS.get(code, "")
    return key.lower() if len(key) == 1 else ""


class Controls:
    def __init__(self, root: Node, intents: Intents) -> None:
        self._intents = intents
        # Decks whose coming click has been acted on already, when the pointer went down.
        self._pressed: set[int] = set()
        listen(root.element, "pointerdown", self._pointer_down)
        listen(root.element, "pointerup", self._pointer_up)
        listen(root.element, "click", self._click)
        listen(root.find("#table").element, "contextmenu", self._context_menu)
        listen(document, "keydown", self._key_down)
        listen(document, "keyup", self._key_up)

    def _pointer_down(self, event: Any) -> None:
        # Not on click, which a second finger or a resting palm would swallow.
        seat = _deck_at(event.target)
        if seat is not None and event.button == 0:
            self._pressed.add(seat)
            self._intents.tap(seat)
        else:
            self._intents.tap_elsewhere()

    def _pointer_up(self, _event: Any) -> None:
        self._intents.touched()

    def _click(self, event: Any) -> None:
        target = event.target
        seat = _deck_at(target)
        if seat is not None:
            # A screen reader or a switch clicks with no pointer going down.
            if event.detail == 0 or seat not in self._pressed:
                self._intents.touched()
                self._intents.tap(seat)
            self._pressed.discard(seat)
            return
        button = or_none(target.closest("[data-action]"))
        if button is not None:
            self._intents.touched()
            self._intents.act(button.getAttribute("data-action"))

    def _context_menu(self, event: Any) -> None:
        event.preventDefault()

    def _key_down(self, event: Any) -> None:
        # Autofill sends key events that have no key.
        key = getattr(event, "key", None)
        if not isinstance(key, str) or event.ctrlKey or event.altKey or event.metaKey:
            return
        if key in (" ", "Enter"):
            self._press(event)
        elif not event.repeat and self._intents.takes_letters():
            letter = letter_of(key, event.code)
            if letter in _LETTERS.values():
                event.preventDefault()
                self._intents.touched()
                self._intents.letter(letter)

    def _press(self, event: Any) -> None:
        """Space or Enter."""
        target = _element_of(event)
        seat = _deck_at(target)
        if seat is None and or_none(target.closest("button, input, summary, a")) is not None:
            if event.repeat and target.tagName != "INPUT":
                event.preventDefault()
            return
        # Space may scroll the help, but not in a frame, where it would go on to scroll the host.
        if is_embedded or or_none(target.closest("dialog")) is None:
            event.preventDefault()
        if not event.repeat:
            self._intents.touched()
            self._intents.press(seat)

    def _key_up(self, event: Any) -> None:
        # Firefox clicks a button when Space comes up, even if going down was prevented.
        if getattr(event, "key", None) == " " and _deck_at(_element_of(event)) is not None:
            event.preventDefault()


def _element_of(event: Any) -> Any:
    return event.target if event.target.nodeType == 1 else document.body


def _deck_at(target: Any) -> int | None:
    deck = or_none(target.closest("[data-deck]"))
    return None if deck is None else int(deck.getAttribute("data-deck"))
