"""Storage that loses nothing: it falls back on memory, and sets aside what it cannot read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.play.documents import NewerVersion

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from war.play.ports import Storage

    Document = TypeVar("Document")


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
            self.notices.append(
                f"{name}.newer" if isinstance(fault, NewerVersion) else f"{name}.bad"
            )
            return None

    def _set_aside(self, name: str, text: str) -> None:
        slot = 1
        while self._storage.read(f"{name}-aside-{slot}") not in (None, text):
            slot += 1
        if not self._storage.write(f"{name}-aside-{slot}", text):
            self._protected[name] = text
        self.write(name, "")
