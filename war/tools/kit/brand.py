"""Reads a brand file. docs/hosting.md describes it."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from war.tools.kit import colours
from war.tools.kit.choices import read_choices
from war.tools.kit.pictures import Picture, read_picture

PARTS = ("learn", "tactics", "share", "lab", "players")
_CHOSEN_BY = {"tactics": r"\b(hand=3|rival=\w+)", "learn": r"\blesson=\w+"}
LONGEST_NAME = 200
LARGEST_FILE = 100_000


@dataclass(frozen=True, kw_only=True)
class Brand:
    name: str | None = None
    logo: Picture | None = None
    icon: Picture | None = None
    card_back: Picture | None = None
    preview: Picture | None = None
    choices: str = ""
    hide: tuple[str, ...] = ()
    colours: dict[str, str] = field(default_factory=dict, hash=False)


def read_brand(path: Path, has_preview: bool = True) -> Brand:
    """A ValueError names the file, the key and the fault. `war covers` has no preview yet."""

    def picture(value: object) -> Picture:
        return read_picture(
            path.parent / Path(_text(value).strip().replace("\\", "/")).expanduser()
        )

    readers: dict[str, Callable[[object], Any]] = {
        "name": lambda value: read_name(_text(value)),
        **dict.fromkeys(("logo", "icon", "card_back"), picture),
        "preview": picture if has_preview else lambda _: None,
        "choices": lambda value: read_choices(_text(value)),
        "hide": _hidden,
        "colours": _colours,
    }
    with _about(str(path)):
        brand = Brand(**_read_table(_document(path), readers))
        _check_whole(brand)
    return brand


def _check_whole(brand: Brand) -> None:
    if brand.preview and brand.preview.suffix != ".png":
        raise ValueError("preview: link previews need a PNG")
    if brand.icon and len(set(brand.icon.sizes.split("x"))) > 1:
        raise ValueError(f"icon: it must be square, and is {brand.icon.sizes}")
    for part, pattern in _CHOSEN_BY.items():
        if part in brand.hide and (found := re.search(pattern, brand.choices)):
            raise ValueError(f"choices: {found[0]} is part of {part}, which hide takes away")


def read_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"give it 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError(f"{text!a} holds something that is not text")
    return name


def _document(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
        if len(text) > LARGEST_FILE:
            raise ValueError(f"it is over {LARGEST_FILE:,} characters")
        return tomllib.loads(text)
    except OSError as fault:
        raise ValueError(f"cannot read it: {fault.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8: choose that encoding in Save As") from None
    except (tomllib.TOMLDecodeError, RecursionError) as fault:
        raise ValueError(
            f'{fault}: write key = "value", in straight quotes, with / in a path'
        ) from None


def _read_table(table: object, readers: dict[str, Callable[[object], Any]]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ValueError("it must be a table, with its name in [ ] on a line above its keys")
    values = {}
    for key, value in table.items():
        reader = readers[_one_of(key, readers)]
        with _about(key):
            values[key] = reader(value)
    return values


def _hidden(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError('it must be a list, such as ["lab", "share"]')
    return tuple(dict.fromkeys(_one_of(_text(each).strip().lower(), PARTS) for each in value))


def _colours(table: object) -> dict[str, str]:
    readers = dict.fromkeys(colours.NAMES, lambda value: colours.read_colour(_text(value)))
    if isinstance(table, dict) and (strays := table.keys() & Brand.__dataclass_fields__):
        raise ValueError(f"{min(strays)} belongs above the line [colours]")
    chosen = _read_table(table, readers)
    colours.check_readable(chosen)
    return chosen


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} must be text, in quotes")
    return value


def _one_of(word: str, known: Collection[str]) -> str:
    if word not in known:
        near = difflib.get_close_matches(word.lower(), known, 1)
        advice = f"did you mean {near[0]}?" if near else f"use {', '.join(known)}"
        raise ValueError(f"{word!r} is unknown: {advice}")
    return word


@contextmanager
def _about(subject: str) -> Iterator[None]:
    try:
        yield
    except ValueError as fault:
        raise ValueError(f"{subject}: {fault}") from None
