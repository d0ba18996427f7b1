"""The player's settings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.play.documents import one_of, read_document, text_of, write_document
from war.play.pacing import AUTO_PACE

if TYPE_CHECKING:
    from war.play.shelf import Shelf

VERSION = 1
LONGEST_NAME = 16
DEFAULTS: dict[str, Any] = {
    "muted": False,
    "speed": "normal",
    "compare": False,
    "ladder": False,
    "aloud": False,
    "four_colours": False,
    "letter_keys": True,
    "name0": "",
    "name1": "",
}
# Control characters, line breaks, direction overrides and halves of surrogate pairs.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def clean_name(typed: str) -> str:
    """A name in any script, on one line, that cannot disturb the sentence round it."""
    words = " ".join(typed.split())
    safe = [char for char in words if not any(low <= ord(char) <= high for low, high in _UNSAFE)]
    return "".join(safe[:LONGEST_NAME]).strip()


def read_settings(text: str) -> dict[str, Any]:
    values = dict(DEFAULTS)
    values.update(read_document(text, VERSION))
    for name, default in DEFAULTS.items():
        if type(values[name]) is not type(default):
            raise ValueError(f"the setting {name} is of the wrong kind")
    one_of(values["speed"], tuple(AUTO_PACE))
    for name in ("name0", "name1"):
        values[name] = clean_name(text_of(values[name], LONGEST_NAME))
    return values


class Settings:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.reload()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def reload(self) -> None:
        self._values = self._shelf.load("settings", read_settings) or dict(DEFAULTS)

    def change(self, name: str, value: bool | str) -> None:
        self.reload()  # Another tab may have changed a different setting.
        self._values[name] = clean_name(str(value)) if name.startswith("name") else value
        self._shelf.write("settings", write_document(VERSION, self._values))
