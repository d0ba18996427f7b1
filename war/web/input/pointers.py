"""Fingers, pens and mice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.web.browser import bridge, callback, listen, or_none
from war.web.dom import by_id, closest

if TYPE_CHECKING:
    from war.web.page import Page

# A second tap this soon and this near, on whatever the first has brought up, is not meant.
_DOUBLE_TAP_TIME = 450
_DOUBLE_TAP_REACH = {True: 36, False: 12}
_CONTROLS = "button, input, summary, label, [data-answer]"
_TURNS_A_CARD = "[data-deck], [data-slot]"
# These listen for their own buttons.
_SELF_SERVING = "#lab .sheet-body, #lab footer, #share .sheet-body"


class Pointers:
    def __init__(self, page: Page) -> None:
        self._page = page
        # By finger that is down: the control under it, and whether it has had company.
        self._fingers: dict[int, tuple[Any, bool]] = {}
        self._is_touch = False
        # When and where the last click was, and the scenery before it.
        self._last_click: tuple[float, float, float, object] = (-_DOUBLE_TAP_TIME, 0, 0, None)
        # Whether the coming click has been acted on already, or must not be.
        self._is_click_spent = False
        root = page.root.element
        bridge.onPointerDown(callback(self._down))
        listen(root, "pointerup", self._up)
        listen(root, "pointercancel", self._up)
        listen(root, "click", self._click, is_first=True)
        listen(by_id("table").element, "contextmenu", lambda event: event.preventDefault())

    def _down(self, event: Any) -> None:
        """A deck answers here and not on click, which a second finger would swallow."""
        page, target = self._page, event.target
        self._is_touch = event.pointerType == "touch"
        deck = closest(target, _TURNS_A_CARD)
        is_echo = self._is_echo(event)
        self._is_click_spent = is_echo or deck is not None
        if self._is_touch:
            if event.isPrimary:
                self._fingers = {}
            self._fingers = {finger: (on, True) for finger, (on, _) in self._fingers.items()}
            control = None if self._is_click_spent else closest(target, _CONTROLS)
            self._fingers[event.pointerId] = (control, bool(self._fingers))
        if is_echo or event.button or page.table is None or page.screen != "table":
            return
        if deck is not None:
            page.send(commands.Tap(_seat_of(deck)))
        elif (
            page.frame.table
            and page.frame.table.scene.is_dealing
            and closest(target, "#felt") is not None
        ):
            page.send(commands.Tap(None))

    def _up(self, event: Any) -> None:
        self._page.wake()
        control, had_company = self._fingers.pop(event.pointerId, (None, False))
        # A browser makes no click for a finger that was not alone on the screen.
        if control is not None and had_company and event.type == "pointerup":
            box = control.getBoundingClientRect()
            if box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom:
                self._is_click_spent = True
                self._note_click(event)
                if control.matches('input[type="text"]'):
                    control.focus()
                elif not self._press(control, True):
                    control.click()

    def _click(self, event: Any) -> None:
        # A key, a screen reader or a switch clicks with no pointer going down.
        is_by_pointer = event.detail > 0
        if is_by_pointer and self._is_click_spent:
            self._is_click_spent = False
            event.preventDefault()
            event.stopPropagation()
            return
        if is_by_pointer:
            self._note_click(event)
        self._page.wake()
        self._press(event.target, is_by_pointer)

    def _press(self, target: Any, is_by_pointer: bool) -> bool:
        """Returns whether the game, and not the browser, has a use for this press."""
        page = self._page
        deck, answer = closest(target, _TURNS_A_CARD), closest(target, "[data-answer]")
        button = closest(target, "[data-action]")
        if deck is not None:
            page.send(commands.Tap(_seat_of(deck)))
        elif answer is not None:
            page.send(commands.Answer(int(answer.getAttribute("data-answer"))))
        elif button is not None and closest(button, _SELF_SERVING) is None:
            # Space should go on turning cards, and not press this button again.
            if is_by_pointer and page.screen == "table":
                page.focus_home()
            page.act(button.getAttribute("data-action"))
        else:
            return False
        return True

    def _note_click(self, event: Any) -> None:
        self._last_click = (event.timeStamp, event.clientX, event.clientY, self._page.scenery)

    def _is_echo(self, event: Any) -> bool:
        time, x, y, scenery = self._last_click
        if event.timeStamp - time > _DOUBLE_TAP_TIME or scenery == self._page.scenery:
            return False
        reach = _DOUBLE_TAP_REACH[self._is_touch]
        return bool(abs(event.clientX - x) < reach and abs(event.clientY - y) < reach)


def _seat_of(deck: Any) -> int:
    return int(or_none(deck.getAttribute("data-deck")) or deck.getAttribute("data-slot"))
