"""The settings' format."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, Any

from war.model.settings import SEATINGS, SPEEDS, Settings
from war.store.documents import one_of, read_document, text_of, write_document

if TYPE_CHECKING:
    from war.store.storage import Storage

KEY = "settings-3"
_LONGEST_LANGUAGE = 35


def load_settings(storage: Storage) -> Settings | None:
    return storage.load(KEY, lambda text: settings_from(read_document(text)))


def store_settings(storage: Storage, settings: Settings) -> bool:
    values = {field.name: getattr(settings, field.name) for field in fields(Settings)}
    return storage.write(KEY, write_document(values))


def settings_from(stored: dict[str, Any]) -> Settings:
    """One that is missing has its default."""
    values = {field.name: stored.get(field.name, field.default) for field in fields(Settings)}
    for field in fields(Settings):
        if type(values[field.name]) is not type(field.default):
            raise ValueError(f"the setting {field.name} is of the wrong kind")
    one_of(values["speed"], SPEEDS)
    one_of(values["seating"], SEATINGS + ("",))
    text_of(values["lang"], _LONGEST_LANGUAGE)
    return Settings(**values)
