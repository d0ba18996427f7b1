"""Reading and writing the versioned JSON that the game stores.

No error here quotes a stored value: MicroPython crashes on the repr of a deeply nested one.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from war.engine.cards import parse_card

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card

LARGEST_DOCUMENT = 32_768
_MOST_BRACKETS = 600
_LONGEST_PILE = 4 * 54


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
    # A name may be made of brackets, so those in strings are left out.
    structure = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    if structure.count("[") + structure.count("{") > _MOST_BRACKETS:
        raise ValueError("it is nested too deeply")
    fields = object_of(json.loads(text))
    found = whole_number(fields.get("version"), 1)
    if found != version:
        raise (NewerVersion if found > version else ValueError)(f"it is version {found}")
    return fields


def object_of(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("a part is not an object")
    return value


def whole_number(value: Any, least: int = 0, most: int = 10**9) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"a part is not a whole number from {least} to {most}")
    return value


def numbers_of(value: Any, length: int | None = None, most: int = 10**9) -> tuple[int, ...]:
    return tuple([whole_number(each, 0, most) for each in list_of(value, length)])


def truth_of(value: Any) -> bool:
    if type(value) is not bool:
        raise ValueError("a part is not true or false")
    return value


def text_of(value: Any, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"a part is not text of up to {longest} characters")
    return value


def list_of(value: Any, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise ValueError("a part is not a list of the right length")
    return value


def one_of(value: Any, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"a part is not one of {allowed}")
    return value


def write_piles(piles: Sequence[Sequence[Card]]) -> list[str]:
    return [" ".join([card.name for card in pile]) for pile in piles]


def read_piles(value: Any, count: int | None = None) -> list[list[Card]]:
    return [
        [parse_card(name) for name in text_of(pile, _LONGEST_PILE).split()]
        for pile in list_of(value, count)
    ]
