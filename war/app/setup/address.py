"""The page's address, kept true: a reload comes back to what the screen showed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Fields = dict[str, str]


class Address:
    """`edits` are what the page must change in the address that it was opened at.

    An empty value removes its name. Names that are not the game's are never touched.
    """

    def __init__(self, link: Fields) -> None:
        self.fields = dict(link)
        self.edits: Fields = {}

    def edit(self, fields: Fields) -> None:
        changes = {
            name: value for name, value in fields.items() if value != self.fields.get(name, "")
        }
        if changes:
            self.edits = dict(self.edits, **changes)
            self.fields.update(changes)


def fields_of(query: str) -> Fields:
    """A query that the game wrote itself, so one with nothing escaped."""
    pairs = [pair.partition("=") for pair in query.split("&")]
    return {name: value for name, _, value in pairs}
