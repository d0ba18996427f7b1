"""Fingers, pens and mice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from war.app import commands
from war.web.browser import listen, or_none
from war.web.dom import by_id, closest
from war.web.outbox import send
from war.web.page import screen_of

if TYPE_CHECKING:
    from war.web.page import Page

# A second tap this soon and this near is not meant, whatever lies under it by then.
_DOUBLE_TAP_TIME, _FINGER_REACH, _MOUSE_REACH = 450, 36, 12
# Nor is one that only keeps up the beat on a deck, after the end screen has taken its place.
_BEAT_TIME, _BEAT_REACH = 1800, 48
_CONTROLS = "button, input, summary, label, [data-answer]"
_TURNS_A_CARD = "[data-deck], [data-slot]"
# Where a quick second tap is meant, or can do no harm.
_REPEATS = (
    '[data-action^="key-"]:not([data-action="key-check"]), input[type="text"], textarea, .repeats'
)


class _Press(NamedTuple):
    time: float
    x: float
    y: float


def _is_near(press: _Press, earlier: _Press, time: float, reach: float) -> bool:
    distance = max(abs(press.x - earlier.x), abs(press.y - earlier.y))
    return press.time - earlier.time <= time and distance < reach


def _press_of(event: Any) -> _Press:
    return _Press(time=event.timeStamp, x=event.clientX, y=event.clientY)


class Pointers:
    def __init__(self, page: Page) -> None:
        self._page = page
        # By finger that is down: the control under it, and whether it has had company.
        self._fingers: dict[int, tuple[Any, bool]] = {}
        self._last_click: _Press | None = None
        # By seat: the last tap of the run that began on its deck.
        self._beats: dict[int, _Press] = {}
        # Whether the coming click has been acted on already, or must not be.
        self._is_click_spent = False
        root = page.root.element
        listen(root, "pointerdown", self._down)
        listen(root, "pointerup", self._up)
        listen(root, "pointercancel", self._up)
        listen(root, "click", self._click, is_first=True)
        listen(by_id("table").element, "contextmenu", lambda event: event.preventDefault())

    def _down(self, event: Any) -> None:
        """A deck answers here and not on click, which a second finger would swallow."""
        target, press, is_touch = event.target, _press_of(event), event.pointerType == "touch"
        deck, last, frame = closest(target, _TURNS_A_CARD), self._last_click, self._page.frame
        reach = _FINGER_REACH if is_touch else _MOUSE_REACH
        is_echo = last is not None and _is_near(press, last, _DOUBLE_TAP_TIME, reach)
        if not is_echo and not event.button and screen_of(frame) == "table":
            if deck is not None:
                seat = _seat_of(deck)
                self._beats[seat] = press
                send(commands.Tap(seat=seat))
            elif closest(target, "[data-pick]"):
                self._beats[0] = press
            elif frame.table and frame.table.scene.is_dealing and closest(target, "#felt"):
                send(commands.Tap(seat=None))
        self._is_click_spent = is_echo or deck is not None or self._keeps_the_beat(press)
        if is_touch:
            if event.isPrimary:
                self._fingers = {}
            self._fingers = {finger: (on, True) for finger, (on, _) in self._fingers.items()}
            control = None if self._is_click_spent else closest(target, _CONTROLS)
            self._fingers[event.pointerId] = (control, bool(self._fingers))

    def _keeps_the_beat(self, press: _Press) -> bool:
        for seat, beat in self._beats.items():
            if self._page.frame.ending and _is_near(press, beat, _BEAT_TIME, _BEAT_REACH):
                self._beats[seat] = press
                return True
        return False

    def _up(self, event: Any) -> None:
        self._page.wake()
        control, had_company = self._fingers.pop(event.pointerId, (None, False))
        # A browser makes no click for a finger that was not alone on the screen.
        if control is not None and had_company and event.type == "pointerup":
            box = control.getBoundingClientRect()
            if box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom:
                self._is_click_spent = True
                self._note_click(event, control)
                if control.matches('input[type="text"]'):
                    control.focus()
                else:
                    control.click()

    def _click(self, event: Any) -> None:
        page, target = self._page, event.target
        # A key, a screen reader or a switch clicks with no pointer going down.
        is_by_pointer = event.detail > 0
        if is_by_pointer and self._is_click_spent:
            self._is_click_spent = False
            event.preventDefault()
            event.stopPropagation()
            return
        if is_by_pointer:
            self._note_click(event, target)
        page.wake()
        deck, answer = closest(target, _TURNS_A_CARD), closest(target, "[data-answer]")
        card, button = closest(target, "[data-pick]"), closest(target, "[data-action]")
        action = "" if button is None else button.getAttribute("data-action")
        if deck is not None:
            send(commands.Tap(seat=_seat_of(deck)))
        elif card is not None:
            send(pick_of(card))
        elif answer is not None:
            send(commands.Answer(reply=int(answer.getAttribute("data-answer"))))
        elif action == "print":
            from war.web.files import print_page

            print_page()
        elif action:
            # Space should go on turning cards, and not press this button again.
            if is_by_pointer and screen_of(page.frame) == "table":
                page.focus_home()
            send(commands.Press(action=action))
            # The button may have turned speech on, which must start within this tap.
            page.wake()

    def _note_click(self, event: Any, target: Any) -> None:
        is_once_only = closest(target, _CONTROLS) and not closest(target, _REPEATS)
        self._last_click = _press_of(event) if is_once_only else None


def pick_of(card: Any) -> commands.Pick:
    seat = int(card.getAttribute("data-hand"))
    return commands.Pick(seat=seat, card=card.getAttribute("data-pick"))


def _seat_of(deck: Any) -> int:
    return int(or_none(deck.getAttribute("data-deck")) or deck.getAttribute("data-slot"))
