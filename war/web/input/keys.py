"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.model.choices import lone_person
from war.model.settings import KEYS
from war.web.browser import document, is_embedded, listen
from war.web.dom import closest

if TYPE_CHECKING:
    from war.web.page import Page

_STANDING = "s"
_END_OF_LATIN = "\u0250"


def letter_of(key: str, code: str) -> str:
    """The letter typed, or on a layout with no Latin letters, the one at that key's position."""
    if key in ("Process", "Unidentified") or (len(key) == 1 and key >= _END_OF_LATIN):
        return code[-1].lower() if code.startswith("Key") or code[-1:].isdigit() else ""
    return key.lower() if len(key) == 1 else ""


class Keys:
    def __init__(self, page: Page) -> None:
        self._page = page
        listen(document, "keydown", self._down)
        listen(document, "keyup", self._up)

    def _down(self, event: Any) -> None:
        # Autofill sends key events that have no key.
        key, page = getattr(event, "key", None), self._page
        if not isinstance(key, str) or event.ctrlKey or event.altKey or event.metaKey:
            return
        table = page.table if page.screen == "table" and not page.dialogs.topmost else None
        letter = letter_of(key, event.code)
        if table is not None:
            page.wake()
        if not _is_typing(event):
            page.root.set("data-keys", True)
        if (
            table is not None
            and not event.repeat
            and table.quiz
            and table.quiz.takes_key(key, letter)
        ):
            event.preventDefault()
        elif key in (" ", "Enter"):
            self._press(event, table is not None)
        elif table is not None and not event.repeat and page.frame.settings.letter_keys:
            if letter == _STANDING:
                event.preventDefault()
                page.send(commands.Press("standing"))
            elif letter in KEYS[: len(page.frame.choices.players)]:
                event.preventDefault()
                page.send(commands.Tap(KEYS.index(letter)))

    def _press(self, event: Any, is_at_table: bool) -> None:
        """Space or Enter."""
        page, target = self._page, _element_of(event)
        deck, answer = closest(target, "[data-deck]"), closest(target, "[data-answer]")
        if deck is None and closest(target, "button, input, select, summary, a") is not None:
            if event.repeat and target.tagName != "INPUT":
                event.preventDefault()
            return
        # Space may scroll a dialog, but not in a frame, where it would go on to scroll the host.
        if is_embedded or is_at_table:
            event.preventDefault()
        if event.repeat or not is_at_table:
            return
        if answer is not None:
            page.send(commands.Answer(int(answer.getAttribute("data-answer"))))
        elif deck is not None:
            page.send(commands.Tap(int(deck.getAttribute("data-deck"))))
        else:
            page.send(commands.Tap(lone_person(page.frame.choices)))

    def _up(self, event: Any) -> None:
        # Firefox clicks a button when Space comes up, even if going down was prevented.
        is_space = getattr(event, "key", None) == " "
        if is_space and closest(_element_of(event), "[data-deck]") is not None:
            event.preventDefault()


def _is_typing(event: Any) -> bool:
    """A name may be typed on a phone, which has no keys to show at the table."""
    return bool(_element_of(event).matches('input[type="text"]'))


def _element_of(event: Any) -> Any:
    return event.target if event.target.nodeType == 1 else document.body
