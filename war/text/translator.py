"""Looks sentences up in a catalogue, and fills them in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from collections.abc import Sequence

_RIGHT_TO_LEFT = ((0x590, 0x8FF), (0xFB1D, 0xFEFC), (0x10800, 0x10FFF), (0x1E800, 0x1EFFF))


class Grammar(Protocol):
    """What the browser's `Intl` knows of a language."""

    def plural(self, count: int) -> str:
        """The plural form that goes with a count: "one", "few", "other" and so on."""

    def number(self, value: float) -> str: ...

    def listed(self, items: Sequence[str]) -> str:
        """Such as "Jo, Sam and Gus"."""


class Catalogue(Protocol):
    """Nested groups of sentences, in i18next's JSON v4 form. A dict is one."""

    def get(self, __name: str) -> Any: ...


class Translator:
    """What a catalogue lacks comes from English."""

    def __init__(
        self, code: str, catalogue: Catalogue, english: Catalogue, grammar: Grammar
    ) -> None:
        self.code = code
        self.number = grammar.number
        self.listed = grammar.listed
        self._plural = grammar.plural
        self._catalogue = catalogue
        self._english = english
        self.is_right_to_left = self("language.dir") == "rtl"

    def __call__(self, key: str, **fields: Any) -> str:
        """The sentence at a dotted key. `count` picks a plural form; numbers are formatted."""
        parts = self._template(key, fields.get("count")).split("{{")
        for at in range(1, len(parts)):
            name, _, rest = parts[at].partition("}}")
            value = fields[name.strip()]
            parts[at] = (value if isinstance(value, str) else self.number(value)) + rest
        return "".join(parts)

    def scores(self, names: Sequence[str], counts: Sequence[int]) -> str:
        """Such as "Jo 7, Sam 5"."""
        text = ""
        for name, count in zip(names, counts):
            score = self("record.wins", name=self.isolated(name), wins=count)
            text = self("record.and_then", first=text, next=score) if text else score
        return text

    def isolated(self, name: str) -> str:
        """Keep a name from reordering the words and numbers next to it."""
        if self.is_right_to_left or any(
            low <= ord(char) <= high for char in name for low, high in _RIGHT_TO_LEFT
        ):
            return "\u2068" + name + "\u2069"
        return name

    def _template(self, key: str, count: int | None) -> str:
        path = key.split(".")
        for catalogue in (self._catalogue, self._english):
            group = catalogue
            for name in path[:-1]:
                group = group.get(name) or {}
            found = group.get(path[-1])
            if not found and count is not None:
                is_english = catalogue is self._english
                form = ("one" if count == 1 else "other") if is_english else self._plural(count)
                found = group.get(f"{path[-1]}_{form}") or group.get(path[-1] + "_other")
            if found and isinstance(found, str):
                return found
        raise KeyError(key)
