"""Aliases: every "id name" that a player has gone by, here or in a backup.

They follow a child through a renaming, where a name alone may since have passed to another.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.position import require
from war.store.documents import LARGEST_DOCUMENT, list_of, read_document, text_of, write_document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.model.players import Roster
    from war.store.players import RosterBook
    from war.store.storage import Storage

_KEY = "players-3:aliases"
_LONGEST = 100
# As stored, each follows its owner's id.
_LONGEST_STORED = 150


class AliasBook:
    """It stores those that the roster does not show. Nothing else may change them meanwhile."""

    def __init__(self, storage: Storage, roster: RosterBook) -> None:
        self._storage, self._roster = storage, roster
        lines = (
            storage.load(_KEY, lambda text: read_aliases(read_document(text), _LONGEST_STORED))
            or []
        )
        self._stored = {alias: who for who, _, alias in [line.partition(" ") for line in lines]}

    def of(self, who: str) -> list[str]:
        return sorted([alias for alias, owner in self._owners().items() if owner == who])

    def owner(self, aliases: Sequence[str]) -> str | None:
        owners = self._owners()
        found = [owners[alias] for alias in aliases if alias in owners]
        return found[0] if found else None

    def add(self, who: str, aliases: Sequence[str]) -> None:
        owners = self._owners()
        new = {alias: who for alias in aliases if alias not in owners}
        if new:
            self._stored.update(new)
            self._store()

    def drop(self, who: str) -> None:
        if who in self._stored.values():
            self._stored = {alias: owner for alias, owner in self._stored.items() if owner != who}
            self._store()

    def _owners(self) -> dict[str, str]:
        owners = dict(self._stored)
        owners.update({f"{who} {name}": who for who, name in _names_in(self._roster.read())})
        return owners

    def _store(self) -> None:
        lines = sorted([f"{who} {alias}" for alias, who in self._stored.items()])
        text = write_document({"aliases": lines})
        require(len(text) <= LARGEST_DOCUMENT, "there are too many aliases")
        self._storage.write(_KEY, text)


def read_aliases(fields: dict[str, Any], longest: int = _LONGEST) -> list[str]:
    return [text_of(alias, longest) for alias in list_of(fields.get("aliases", []))]


def _names_in(roster: Roster) -> list[tuple[str, str]]:
    return [(player.id, player.name) for player in roster.players] + list(roster.former)
