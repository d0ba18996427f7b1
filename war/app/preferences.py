"""The settings in force: those that are stored, under those that a link gives for one visit."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from war.app.setup.links import settings_fields, settings_in
from war.model.settings import Settings
from war.store.settings import load_settings, store_settings

if TYPE_CHECKING:
    from war.app.setup.address import Address, Fields
    from war.store.storage import Storage


class Preferences:
    """`chosen` are as somebody picked them. `settings` also have what suits the device."""

    def __init__(
        self, storage: Storage, address: Address, first: Fields, can_lie_flat: bool
    ) -> None:
        self._storage, self._address = storage, address
        self._first = Settings(**settings_in(first))
        self._usual_seating = "across" if can_lie_flat else "beside"
        self.reload()

    def reload(self) -> None:
        stored = load_settings(self._storage) or self._first
        self.chosen = replace(stored, **settings_in(self._address.fields))
        self.settings = replace(self.chosen, seating=self.chosen.seating or self._usual_seating)

    def turn_on_for_visit(self, name: str) -> None:
        if not getattr(self.settings, name):
            linked = dict(settings_in(self._address.fields), **{name: True})
            self._address.edit(settings_fields(linked))
            self.reload()

    def change(self, name: str, value: Any) -> None:
        # Loaded afresh, as another tab may have changed a different setting.
        stored = load_settings(self._storage) or self._first
        store_settings(self._storage, replace(stored, **{name: value}))
        linked = settings_in(self._address.fields)
        if name in linked:
            del linked[name]
            self._address.edit(settings_fields(linked))
        if name == "lang" and name in self._address.fields:
            self._address.edit({name: value})
        self.reload()
