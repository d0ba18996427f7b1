"""Reading and writing the versioned JSON that the game stores.

No error here quotes a stored value: MicroPython crashes on the repr of a deeply nested one.
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

from war.engine.cards import parse_card

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card

VERSION = 3
LARGEST_DOCUMENT = 262_144
LONGEST_KEY = 40
# A lesson for four has the most.
MOST_CARDS = 320
_MOST_BRACKETS = 600
_LONGEST_PILE = 4 * MOST_CARDS
_DIGITS = "0123456789"
_WORD_SIGNS = "abcdefghijklmnopqrstuvwxyz" + _DIGITS
# MicroPython cannot read an escaped emoji back. It always writes raw, and has no such option.
_RAW: dict[str, Any] = {} if sys.implementation.name == "micropython" else {"ensure_ascii": False}


class NewerVersion(ValueError):
    """A later release of the game wrote this."""


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), **_RAW)


def write_document(fields: dict[str, Any]) -> str:
    fields["version"] = VERSION
    return as_json(fields)


def read_document(text: str, version: int = VERSION) -> dict[str, Any]:
    """Parse a document of this version. Anything else raises ValueError."""
    if len(text) > LARGEST_DOCUMENT:
        raise ValueError("it is too large")
    if _brackets_in(text) > _MOST_BRACKETS:
        # A name may be made of brackets, so those in strings are left out.
        structure = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        if _brackets_in(structure) > _MOST_BRACKETS:
            raise ValueError("it is nested too deeply")
    fields = object_of(json.loads(text))
    check_version(fields, version)
    return fields


def check_version(fields: dict[str, Any], version: int = VERSION) -> None:
    found = whole_number(fields.get("version"), 1)
    if found != version:
        raise (NewerVersion if found > version else ValueError)(f"it is version {found}")


def _brackets_in(text: str) -> int:
    return text.count("[") + text.count("{")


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


def is_word(text: str) -> bool:
    return 0 < len(text) <= LONGEST_KEY and not text.strip(_WORD_SIGNS)


def word_of(value: Any) -> str:
    """Small letters and digits, such as an id."""
    if not isinstance(value, str) or not is_word(value):
        raise ValueError("a part is not a plain word")
    return value


def day_of(value: Any) -> str:
    """Such as "2027-01-31", or empty."""
    day = text_of(value, 10)
    month, date = day[5:7], day[8:]
    is_shaped = (
        len(day) == 10 and day[4] + day[7] == "--" and not (day[:4] + month + date).strip(_DIGITS)
    )
    if day and not (is_shaped and "01" <= month <= "12" and "01" <= date <= "31"):
        raise ValueError("a part is not a date")
    return day


def cells_of(value: Any, count: int, longest: int = 1000) -> list[str]:
    """A line of cells with "|" between. Only the first may hold one of its own."""
    cells: list[str] = list_of(text_of(value, longest).rsplit("|", count - 1), count)
    return cells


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
