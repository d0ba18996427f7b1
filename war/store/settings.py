"""The settings' format."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, Any

from war.model.settings import LONGEST_NAME, SEATINGS, SPEEDS, Settings
from war.store.documents import list_of, one_of, read_document, text_of, write_document

if TYPE_CHECKING:
    from war.store.storage import Storage

VERSION = 2
KEY = "settings-2"
_LONGEST_LANGUAGE = 35
# Control characters, line breaks, direction overrides and halves of surrogate pairs.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def clean_name(typed: str) -> str:
    """A name in any script, on one line, that cannot disturb the sentence round it."""
    words = " ".join(typed.split())
    safe = [char for char in words if not any(low <= ord(char) <= high for low, high in _UNSAFE)]
    return "".join(safe[:LONGEST_NAME]).strip()


def load_settings(storage: Storage) -> Settings:
    return storage.load(KEY, lambda text: settings_from(read_document(text, VERSION))) or Settings()


def store_settings(storage: Storage, settings: Settings) -> bool:
    values = {field.name: getattr(settings, field.name) for field in fields(Settings)}
    return storage.write(KEY, write_document(VERSION, values))


def settings_from(stored: dict[str, Any]) -> Settings:
    """One that is missing has its default."""
    values = {field.name: stored.get(field.name, field.default) for field in fields(Settings)}
    names = list_of(stored.get("names", ["", "", "", ""]), 4)
    values["names"] = tuple([clean_name(text_of(name, LONGEST_NAME)) for name in names])
    for field in fields(Settings):
        if type(values[field.name]) is not type(field.default):
            raise ValueError(f"the setting {field.name} is of the wrong kind")
    one_of(values["speed"], SPEEDS)
    one_of(values["seating"], SEATINGS + ("",))
    text_of(values["lang"], _LONGEST_LANGUAGE)
    return Settings(**values)
