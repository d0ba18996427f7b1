"""The player's settings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.model.settings import LONGEST_NAME, SEATINGS, SPEEDS, Settings
from war.store import version_1
from war.store.documents import list_of, one_of, read_document, text_of, write_document

if TYPE_CHECKING:
    from war.store.shelf import Shelf

VERSION = 2
KEY, OLD_KEY = "settings-2", "settings"
_LONGEST_LANGUAGE = 35
# Control characters, line breaks, direction overrides and halves of surrogate pairs.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


_DEFAULTS: dict[str, Any] = {
    "muted": False,
    "speed": "normal",
    "compare": False,
    "ladder": False,
    "aloud": False,
    "four_colours": False,
    "letter_keys": True,
    "seating": "across",
    "lang": "",
    "names": ["", "", "", ""],
}


def clean_name(typed: str) -> str:
    """A name in any script, on one line, that cannot disturb the sentence round it."""
    words = " ".join(typed.split())
    safe = [char for char in words if not any(low <= ord(char) <= high for low, high in _UNSAFE)]
    return "".join(safe[:LONGEST_NAME]).strip()


def load_settings(shelf: Shelf) -> Settings:
    """Version 1's stay where they are, and count until a setting is changed."""
    settings = shelf.load(KEY, lambda text: _settings_from(read_document(text, VERSION)))
    if settings is None:
        settings = shelf.load(OLD_KEY, lambda text: _settings_from(version_1.settings_fields(text)))
    return settings or _settings_from({})


def store_settings(shelf: Shelf, settings: Settings) -> None:
    shelf.write(KEY, write_document(VERSION, _fields_of(settings)))


def changed(settings: Settings, changes: dict[str, Any]) -> Settings:
    fields = _fields_of(settings)
    fields.update(changes)
    return _settings_from(fields)


def _fields_of(settings: Settings) -> dict[str, Any]:
    fields = {name: getattr(settings, name) for name in _DEFAULTS}
    fields["names"] = list(settings.names)
    return fields


def _settings_from(fields: dict[str, Any]) -> Settings:
    values = {name: fields.get(name, default) for name, default in _DEFAULTS.items()}
    for name, default in _DEFAULTS.items():
        if type(values[name]) is not type(default):
            raise ValueError(f"the setting {name} is of the wrong kind")
    one_of(values["speed"], SPEEDS)
    one_of(values["seating"], SEATINGS)
    text_of(values["lang"], _LONGEST_LANGUAGE)
    names = list_of(values["names"], len(_DEFAULTS["names"]))
    values["names"] = tuple([clean_name(text_of(name, LONGEST_NAME)) for name in names])
    return Settings(**values)
