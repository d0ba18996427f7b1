"""Everything that a player, the browser or a host can ask of the controller."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from war.model.choices import Choices
    from war.text.translator import Translator


class Begin(NamedTuple):
    """The page is ready. `wish` is an action asked for while it loaded, or empty."""

    wish: str
    is_reload: bool


class Tap(NamedTuple):
    """A seat's deck, or with None the table itself."""

    seat: int | None


class Pick(NamedTuple):
    """A card in a seat's hand, by its name."""

    seat: int
    card: str


class Press(NamedTuple):
    """A button, by its `data-action`. Anything after a colon says which, as in "seat:guest"."""

    action: str


class Answer(NamedTuple):
    """To the open question: a pair's value, the winning seat, or None for Same."""

    reply: int | None


class Choose(NamedTuple):
    """Change the next game, by the names and values of the address."""

    fields: dict[str, str]


class Invite(NamedTuple):
    """Offer this lesson to the next player."""

    choices: Choices


class Type(NamedTuple):
    """What now stands in a text field, by its `data-field`."""

    field: str
    text: str


class BackupFile(NamedTuple):
    """`fault` is why it was not read: "large", "deep", "foreign" or "damaged". Or else empty."""

    name: str
    text: str
    fault: str


class Restore(NamedTuple):
    files: tuple[BackupFile, ...]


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
