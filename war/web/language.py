"""The translator for the language that static/js/words.js has chosen."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from war.text.translator import Translator
from war.web.browser import bridge, document

if TYPE_CHECKING:
    from collections.abc import Sequence

_ENGLISH = "en"


class Intl:
    def __init__(self, code: str) -> None:
        self._code = code
        self._forms: dict[int, str] = {}

    def plural(self, count: int) -> str:
        # Intl has Portuguese say "0 guerra", which nobody does.
        if count == 0 and self._code.startswith("pt"):
            return "other"
        # The odds lab's counts and means are too many to keep.
        if type(count) is not int or count > 100:
            return str(bridge.plural(count))
        if count not in self._forms:
            self._forms[count] = bridge.plural(count)
        return self._forms[count]

    def number(self, value: float) -> str:
        # Small counts are written alike in every language, and Intl is slow to start.
        return str(value) if type(value) is int and 0 <= value < 1000 else str(bridge.number(value))

    def listed(self, items: Sequence[str]) -> str:
        return items[0] if len(items) == 1 else str(bridge.listed(json.dumps(list(items))))


class FetchedCatalogue:
    """Each group of sentences crosses into Python when it is first needed."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._groups: dict[str, Any] = {}

    def get(self, name: str) -> Any:
        if name not in self._groups:
            self._groups[name] = json.loads(bridge.wordGroup(self._code, name))
        return self._groups[name]


def translator() -> Translator:
    code = document.documentElement.lang
    english = FetchedCatalogue(_ENGLISH)
    catalogue = english if code == _ENGLISH else FetchedCatalogue(code)
    return Translator(code, catalogue, english, Intl(code))
