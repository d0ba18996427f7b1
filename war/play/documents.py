"""Reading and writing the versioned JSON that the game stores."""

from __future__ import annotations

import json
from typing import Any

LARGEST_DOCUMENT = 8192


class NewerVersion(ValueError):
    """A later release of the game wrote this."""


def write_document(version: int, fields: dict[str, Any]) -> str:
    fields["version"] = version
    try:
        # Raw characters, because MicroPython cannot read an escaped emoji back.
        return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
    except TypeError:
        # MicroPython has no such option, and always writes them raw.
        return json.dumps(fields, separators=(",", ":"))


def read_document(text: str, version: int) -> dict[str, Any]:
    """Parse a document of this version. Anything else raises ValueError."""
    if len(text) > LARGEST_DOCUMENT:
        raise ValueError("it is too large")
    try:
        fields = json.loads(text)
    except RuntimeError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(fields, dict):
        raise ValueError("it is not an object")
    if whole_number(fields.get("version"), 1) > version:
        raise NewerVersion(f"it is version {fields['version']}")
    return fields


def whole_number(value: Any, least: int, most: int = 10**9) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{value!r} is not a whole number from {least} to {most}")
    return value


def text_of(value: Any, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"{value!r} is not text of up to {longest} characters")
    return value


def list_of(value: Any, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise ValueError(f"{value!r} is not a list of the right length")
    return value


def one_of(value: Any, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"{value!r} is not one of {allowed}")
    return value
