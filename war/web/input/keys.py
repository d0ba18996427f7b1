"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.model.choices import lone_person
from war.model.settings import KEYS
from war.web.browser import bridge, document, listen, window
from war.web.dom import by_id, closest
from war.web.input.pointers import pick_of
from war.web.outbox import send
from war.web.page import is_covered, screen_of

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node
    from war.web.page import Page

_STANDING = "s"
_END_OF_LATIN = "\u0250"
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_HAND = '[data-pick][aria-disabled="false"]'
_ANSWERS = '[data-answer][tabindex], [data-action="same"]'
_PAD_KEYS = {"Backspace": "key-erase", "Delete": "key-erase", "Enter": "key-check"}
# Space that only keeps up its beat, after the end screen has come, is not meant for Play again.
_BEAT_TIME = 1000


def letter_of(key: str, code: str) -> str:
    """The letter typed, or on a layout with no Latin letters, the one at that key's position."""
    if key in ("Process", "Unidentified") or (len(key) == 1 and key >= _END_OF_LATIN):
        return code[-1].lower() if code.startswith("Key") else ""
    return key.lower() if len(key) == 1 else ""


def digit_of(key: str, code: str) -> str:
    """A key that is a digit, in any script, means that digit. Otherwise its place does."""
    folded: str = bridge.fold(key)
    if len(folded) == 1 and "0" <= folded <= "9":
        return folded
    return code[-1] if code.startswith("Digit") else ""


class Keys:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._beat = -_BEAT_TIME
        listen(document, "keydown", self._down)
        listen(document, "keyup", self._up)

    def _down(self, event: Any) -> None:
        # Autofill sends key events that have no key.
        key, page, frame = getattr(event, "key", None), self._page, self._page.frame
        if not isinstance(key, str) or event.ctrlKey or event.altKey or event.metaKey:
            return
        is_at_table = screen_of(frame) == "table" and not is_covered(frame)
        if is_at_table:
            page.wake()
        # A name may be typed on a phone, which has no keys to show at the table.
        if not _element_of(event).matches('input[type="text"], textarea'):
            page.root.set("data-keys", True)
        if (
            is_at_table
            and not event.repeat
            and (self._answers(frame, key, event.code) or _picks(frame, key, event.code))
        ):
            event.preventDefault()
        elif key in (" ", "Enter"):
            self._press(event, is_at_table)
        elif is_at_table and not event.repeat and frame.settings.letter_keys:
            letter = letter_of(key, event.code)
            if letter == _STANDING:
                event.preventDefault()
                send(commands.Press(action="standing"))
            elif letter in KEYS[: len(frame.choices.players)]:
                event.preventDefault()
                send(commands.Tap(seat=KEYS.index(letter)))

    def _answers(self, frame: Frame, key: str, code: str) -> bool:
        """Returns whether the key was for the open question."""
        question = frame.table.question if frame.table else None
        if question is None or (key == "Enter" and document.activeElement.tagName == "BUTTON"):
            return False
        if question.kind == "who" and key in _STEPS:
            _step(by_id("felt").find_all(_ANSWERS), _STEPS[key])
            return True
        if question.kind == "who":
            action = "same" if key == "=" else ""
        else:
            digit = digit_of(key, code)
            action = "key-" + digit if digit else _PAD_KEYS.get(key, "")
        if action:
            send(commands.Press(action=action))
            # Away from any button of the pad, so that Enter checks what has been typed.
            self._page.focus_home()
        return bool(action)

    def _press(self, event: Any, is_at_table: bool) -> None:
        """Space or Enter."""
        frame, target, now = self._page.frame, _element_of(event), window.performance.now()
        keeps_the_beat = frame.ending is not None and now - self._beat < _BEAT_TIME
        if is_at_table or keeps_the_beat:
            self._beat = now
        deck, answer = closest(target, "[data-deck]"), closest(target, "[data-answer]")
        if deck is None and closest(target, "button, input, textarea, select, summary, a"):
            if keeps_the_beat or (event.repeat and target.tagName not in ("INPUT", "TEXTAREA")):
                event.preventDefault()
            return
        if is_at_table:
            event.preventDefault()
        if event.repeat or not is_at_table:
            return
        if answer is not None:
            send(commands.Answer(reply=int(answer.getAttribute("data-answer"))))
        elif deck is not None:
            send(commands.Tap(seat=int(deck.getAttribute("data-deck"))))
        else:
            send(commands.Tap(seat=lone_person(frame.choices)))

    def _up(self, event: Any) -> None:
        # A browser may click a button when Space comes up, even if going down was prevented.
        if getattr(event, "key", None) == " ":
            is_beat = self._page.frame.ending and window.performance.now() - self._beat < _BEAT_TIME
            if is_beat or closest(_element_of(event), "[data-deck]"):
                event.preventDefault()


def _picks(frame: Frame, key: str, code: str) -> bool:
    """Returns whether the key was for the hand: an arrow, or 1 to 3."""
    if frame.table is None or not any(frame.table.can_pick):
        return False
    cards, digit = by_id("felt").find_all(_HAND), digit_of(key, code)
    if key in _STEPS and cards:
        _step(cards, _STEPS[key])
    elif digit and 0 < int(digit) <= len(cards) and frame.settings.letter_keys:
        send(pick_of(cards[int(digit) - 1].element))
    else:
        return False
    return True


def _step(choices: list[Node], step: int) -> None:
    focused = [at for at, choice in enumerate(choices) if choice.has_focus()]
    choices[(focused[0] + step) % len(choices) if focused else min(0, step)].focus()


def _element_of(event: Any) -> Any:
    return event.target if event.target.nodeType == 1 else document.body
