"""Storage that loses nothing: it falls back on memory, and sets aside what it cannot read."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from war.store.documents import NewerVersion

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Document = TypeVar("Document")

ASIDE_KEPT = 3


class Storage(Protocol):
    """Text kept on the device. No method raises."""

    def read(self, name: str) -> str | None:
        """A text too long to be a document may come back cut, but still too long."""

    def write(self, name: str, text: str) -> bool:
        """Return whether the text was stored."""

    def duplicate(self, name: str, copy: str) -> bool:
        """Store a text, whole, under a second name. Return whether there was room."""


class Shelf:
    """`notices` gathers the catalogue keys of what the player should be told."""

    def __init__(self, storage: Storage) -> None:
        self.notices: list[str] = []
        self._storage = storage
        # By name: text that storage refused, and what storage held at the time.
        self._unstored: dict[str, tuple[str, str | None]] = {}
        # Unreadable documents with no room for a copy, which must not be written over.
        self._protected: dict[str, str] = {}

    def read(self, name: str) -> str | None:
        stored = self._storage.read(name)
        if name in self._unstored:
            text, stored_then = self._unstored[name]
            if stored is None or stored == stored_then:
                return text
            del self._unstored[name]  # Another tab has written since.
        return stored

    def write(self, name: str, text: str) -> bool:
        """Return whether the text will outlive this page."""
        is_protected = name in self._protected and self._protected[name] == self._storage.read(name)
        if not is_protected and self._storage.write(name, text):
            self._unstored.pop(name, None)
            return True
        self._unstored[name] = (text, self._storage.read(name))
        return False

    def load(self, name: str, parse: Callable[[str], Document]) -> Document | None:
        """The parsed document, or None if there is none or it had to be set aside."""
        text = self.read(name)
        if not text:
            return None
        try:
            return parse(text)
        except ValueError as fault:
            self._set_aside(name, text)
            cause = "newer" if isinstance(fault, NewerVersion) else "damaged"
            self.notices.append(f"notice.{cause}.{name.split('-')[0]}")
            return None

    def _set_aside(self, name: str, text: str) -> None:
        """Once every slot is taken, the last one holds the latest."""
        slots = [f"{name}-aside-{slot + 1}" for slot in range(ASIDE_KEPT)]
        free = [slot for slot in slots if self._storage.read(slot) in (None, text)]
        if not self._storage.duplicate(name, free[0] if free else slots[-1]):
            self._protected[name] = text
        self.write(name, "")
