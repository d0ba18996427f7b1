"""The settings in force: those that are stored, under those that a link gives for one visit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.store.settings import changed, clean_name, load_settings, store_settings

if TYPE_CHECKING:
    from war.store.shelf import Shelf


class Preferences:
    def __init__(self, shelf: Shelf, for_this_visit: dict[str, Any]) -> None:
        self._shelf, self._for_this_visit = shelf, for_this_visit
        self.reload()

    def reload(self) -> None:
        self.settings = changed(load_settings(self._shelf), self._for_this_visit)

    def change(self, name: str, value: Any) -> None:
        """A seat's name is the setting "name-0", "name-1" and so on."""
        # Loaded afresh, as another tab may have changed a different setting.
        stored = load_settings(self._shelf)
        if name.startswith("name-"):
            names = list(stored.names)
            names[int(name[-1])] = clean_name(value)
            name, value = "names", names
        self._for_this_visit.pop(name, None)
        store_settings(self._shelf, changed(stored, {name: value}))
        self.reload()
