"""Everything that a player, the browser or a host can ask of the controller."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from war.text.translator import Translator


class Begin(NamedTuple):
    """The page is ready. `wish` is an action asked for while it loaded, or empty."""

    wish: str


class Tap(NamedTuple):
    """A seat's deck, or with None the table itself."""

    seat: int | None


class Press(NamedTuple):
    """A button, by its `data-action`."""

    action: str


class Answer(NamedTuple):
    """To the open question: a pair's value, the winning seat, or None for Same."""

    reply: int | None


class Choose(NamedTuple):
    """Change the next game, by the names and values of the address."""

    fields: dict[str, str]


class Change(NamedTuple):
    """Change a setting."""

    name: str
    value: Any


class Order(NamedTuple):
    """A command from the host, as docs/reference.md lists them."""

    command: str


class Translate(NamedTuple):
    words: Translator


class Tell(NamedTuple):
    """The browser has refused something. `key` names the sentence that says so."""

    key: str


class Refresh(NamedTuple):
    """The page has been hidden or shown, or another tab may have written to storage."""

    is_visible: bool
