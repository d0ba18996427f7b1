"""The only importer of `js` and `pyscript`: the clock, entropy, storage and events."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import js
from pyscript import document as _document
from pyscript.ffi import create_proxy, is_none

from war.engine.shuffle import NoSecureRandom, fisher_yates
from war.store.documents import LARGEST_DOCUMENT

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.engine.cards import Card

# On MicroPython, PyScript's `window` is the `js` module, whose methods lose their `this`.
window: Any = js.window
document: Any = _document
# The guards and the loader, in static/js.
bridge: Any = js.warHost
is_embedded: bool = bridge.isEmbedded
_parse_json: Any = js.JSON.parse


def or_none(value: Any) -> Any:
    """JavaScript's null is not None in Pyodide."""
    return None if is_none(value) else value


def js_value(value: object) -> Any:
    """Lists and dicts, as JavaScript's own arrays and objects."""
    return _parse_json(json.dumps(value))


def from_js(value: Any) -> Any:
    """The reverse of `js_value`."""
    return json.loads(js.JSON.stringify(value))


def callback(function: Callable[..., None]) -> Any:
    """Make a function callable from JavaScript. Each of these lives for good, so bind once."""
    return bridge.guard(create_proxy(function))


def listen(
    target: Any, event_type: str, listener: Callable[[Any], None], is_first: bool = False
) -> None:
    target.addEventListener(event_type, callback(listener), is_first)


def shuffle(cards: list[Card]) -> list[Card]:
    """Shuffle on fresh bytes from crypto.getRandomValues."""
    return fisher_yates(cards, random_bytes)


def random_bytes(count: int) -> bytes:
    drawn = bytes.fromhex(bridge.randomHex(count))
    if len(drawn) != count:
        raise NoSecureRandom("this browser has no crypto.getRandomValues")
    return drawn


class Clock:
    def __init__(self) -> None:
        self._performance = js.performance
        self._timer = 0
        self._callback: Callable[[], None] | None = None
        self._on_timer = callback(self._fire)

    def now(self) -> float:
        return float(self._performance.now())

    def stamp(self) -> str:
        return str(js.Date.new().toISOString())

    def day(self, ago: int) -> str:
        return str(bridge.day(ago))

    def set_timer(self, delay: float, callback: Callable[[], None]) -> None:
        self.cancel_timer()
        self._callback = callback
        self._timer = js.setTimeout(self._on_timer, delay)

    def cancel_timer(self) -> None:
        if self._callback is not None:
            self._callback = None
            js.clearTimeout(self._timer)

    def _fire(self) -> None:
        due, self._callback = self._callback, None
        if due is not None:
            due()


class Storage:
    def read(self, name: str) -> str | None:
        # A character may take two of JavaScript's.
        text: str | None = or_none(bridge.read(name, 2 * LARGEST_DOCUMENT + 2))
        return text

    def write(self, name: str, text: str) -> bool:
        return bool(bridge.write(name, text))

    def remove(self, name: str) -> None:
        bridge.remove(name)

    def names(self, prefix: str) -> list[str]:
        found: list[str] = from_js(bridge.names(prefix))
        return found

    def duplicate(self, name: str, copy: str) -> bool:
        return bool(bridge.duplicate(name, copy))
