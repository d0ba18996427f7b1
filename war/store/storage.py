"""Storage that loses nothing: it falls back on memory, and sets aside what it cannot read."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

from war.store.documents import NewerVersion

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Document = TypeVar("Document")

ASIDE_KEPT = 3
_ASIDE = "-aside-"


class DeviceStorage(Protocol):
    """Text kept on the device. No method raises."""

    def read(self, name: str) -> str | None:
        """A text too long to be a document may come back cut, but still too long."""

    def write(self, name: str, text: str) -> bool:
        """Return whether the text was stored."""

    def remove(self, name: str) -> None: ...

    def names(self, prefix: str) -> list[str]:
        """Every name that starts with this."""

    def duplicate(self, name: str, copy: str) -> bool:
        """Store a text, whole, under a second name. Return whether there was room."""


class Problem(NamedTuple):
    """`cause` is "damaged", "newer" or "unstored". `document` is such as "save"."""

    cause: str
    document: str


class _Unstored(NamedTuple):
    """Text that the device refused, and what it held at the time."""

    text: str
    held_then: str | None


class Storage:
    def __init__(self, device: DeviceStorage) -> None:
        self._device = device
        self._unstored: dict[str, _Unstored] = {}
        # Unreadable documents with no room for a copy, which must not be written over.
        self._protected: dict[str, str] = {}
        self._problems: list[Problem] = []
        self._reported: list[Problem] = []

    def read(self, name: str) -> str | None:
        stored = self._device.read(name)
        if name in self._unstored:
            if stored is None or stored == self._unstored[name].held_then:
                return self._unstored[name].text
            del self._unstored[name]  # Another tab has written since.
        return stored

    def write(self, name: str, text: str) -> bool:
        """Return whether the text will outlive this page. One that would not is tried again."""
        is_stored = self._try_writing(name, text)
        if is_stored:
            for other in list(self._unstored):
                waiting = self.read(other)
                if other in self._unstored and waiting is not None:
                    self._try_writing(other, waiting)
        return is_stored

    def remove(self, name: str) -> None:
        self._unstored.pop(name, None)
        if not self._is_protected(name):
            self._device.remove(name)

    def erase(self, name: str) -> None:
        """Remove a document, and whatever was set aside of it."""
        for each in [name] + _places_aside(name):
            self.remove(each)

    def duplicate(self, name: str, copy: str) -> bool:
        return self._device.duplicate(name, copy)

    def names(self, prefix: str, with_aside: bool = False) -> list[str]:
        """The rest of every name that starts with this."""
        found = set(self._device.names(prefix) + list(self._unstored))
        return [
            name[len(prefix) :]
            for name in found
            if name.startswith(prefix) and (with_aside or _ASIDE not in name)
        ]

    def write_all(self, texts: dict[str, str | None]) -> bool:
        """Store all of these, or none. None removes its name."""
        device = self._device
        before = {name: device.read(name) for name in texts}
        if any(self._is_protected(name) for name in texts):
            return False
        if _put(device, texts):
            for name in texts:
                self._unstored.pop(name, None)
            return True
        _put(device, before)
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
            self._problems.append(Problem(cause=cause, document=_kind_of(name)))
            return None

    def report(self, problems: list[Problem]) -> None:
        self._problems += problems

    def take_problems(self) -> list[Problem]:
        """What the player has yet to be told. A kind that cannot be stored is told once."""
        problems, self._problems = self._problems, []
        for name, unstored in self._unstored.items():
            problem = Problem(cause="unstored", document=_kind_of(name))
            if unstored.text and problem not in self._reported:
                self._reported.append(problem)
                problems.append(problem)
        return problems

    def _is_protected(self, name: str) -> bool:
        return name in self._protected and self._protected[name] == self._device.read(name)

    def _try_writing(self, name: str, text: str) -> bool:
        if not self._is_protected(name) and self._device.write(name, text):
            self._unstored.pop(name, None)
            return True
        self._unstored[name] = _Unstored(text=text, held_then=self._device.read(name))
        return False

    def _set_aside(self, name: str, text: str) -> None:
        """Once every place is taken, the last one holds the latest."""
        places = _places_aside(name)
        free = [place for place in places if self._device.read(place) in (None, text)]
        if not self._device.duplicate(name, free[0] if free else places[-1]):
            self._protected[name] = text
        self.write(name, "")


def _places_aside(name: str) -> list[str]:
    return [f"{name}{_ASIDE}{place + 1}" for place in range(ASIDE_KEPT)]


def _put(device: DeviceStorage, texts: dict[str, str | None]) -> bool:
    """Whatever makes room goes first."""
    growth = [
        (len(text or "") - len(device.read(name) or ""), name) for name, text in texts.items()
    ]
    for _, name in sorted(growth):
        text = texts[name]
        if text is None:
            device.remove(name)
        elif not device.write(name, text):
            return False
    return True


def _kind_of(name: str) -> str:
    return name.split("-")[0]
