"""Many changes to storage, made all together or not at all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.store.storage import Storage

if TYPE_CHECKING:
    from war.store.storage import DeviceStorage


class Draft:
    """Stands in for the device. Whatever is written to `storage` waits here for `commit`."""

    def __init__(self, real: Storage) -> None:
        self._real = real
        # By name: the text as it was first seen here, and as it is to be. None is no text.
        self._seen: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}
        stand_in: DeviceStorage = self
        self.storage = Storage(stand_in)

    def read(self, name: str) -> str | None:
        if name not in self._seen:
            self._seen[name] = self._real.read(name)
        return self.changes.get(name, self._seen[name])

    def write(self, name: str, text: str) -> bool:
        self.read(name)
        self.changes[name] = text
        return True

    def remove(self, name: str) -> None:
        self.read(name)
        self.changes[name] = None

    def duplicate(self, name: str, copy: str) -> bool:
        return self._real.duplicate(name, copy)

    def names(self, prefix: str) -> list[str]:
        found = {prefix + name for name in self._real.names(prefix, with_aside=True)}
        found |= {name for name in self.changes if name.startswith(prefix)}
        return [name for name in found if self.changes.get(name, "") is not None]

    def commit(self) -> str:
        """Returns why nothing was changed: "full", or "busy" if another tab has written since."""
        self._real.report(self.storage.take_problems())
        if any(self._real.read(name) != self._seen[name] for name in self.changes):
            return "busy"
        changes = {name: text for name, text in self.changes.items() if text != self._seen[name]}
        return "" if self._real.write_all(changes) else "full"
