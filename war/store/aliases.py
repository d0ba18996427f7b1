"""Aliases: every "id name" that a player has gone by, here or in a backup.

They follow a child through a renaming, where a name alone may since have passed to another.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.position import require
from war.store.documents import LARGEST_DOCUMENT, list_of, read_document, text_of, write_document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.model.players import Player
    from war.store.players import RosterBook
    from war.store.storage import Storage

_KEY = "players-3:aliases"
# As stored, each follows its owner's id.
_LONGEST, _LONGEST_STORED = 100, 150


def alias_of(player: Player) -> str:
    return f"{player.id} {player.name}"


def name_in(alias: str) -> str:
    return alias.partition(" ")[2]


class AliasBook:
    """It stores all but each player's present one. Only one book may be in use at a time."""

    def __init__(self, storage: Storage, roster: RosterBook) -> None:
        self._storage, self._roster = storage, roster
        lines = storage.load(_KEY, lambda text: read_aliases(read_document(text), _LONGEST_STORED))
        parts = [line.partition(" ") for line in lines or ()]
        here = {player.id for player in roster.read().players}
        self._stored = {alias: who for who, _, alias in parts if who in here}

    def of(self, who: str) -> list[str]:
        return sorted([alias for alias, owner in self._owners().items() if owner == who])

    def owners(self, aliases: Sequence[str]) -> list[str]:
        owners = self._owners()
        return [owners[alias] for alias in aliases if alias in owners]

    def give(self, who: str, aliases: Sequence[str], giver: str | None = None) -> None:
        """Those that are nobody's, and the giver's."""
        owners = self._owners()
        new = {alias: who for alias in aliases if owners.get(alias) in (None, giver)}
        if any(self._stored.get(alias) != who for alias in new):
            self._stored.update(new)
            self._store()

    def drop(self, who: str) -> None:
        if who in self._stored.values():
            self._stored = {alias: owner for alias, owner in self._stored.items() if owner != who}
            self._store()

    def _owners(self) -> dict[str, str]:
        owners = dict(self._stored)
        owners.update({alias_of(player): player.id for player in self._roster.read().players})
        return owners

    def _store(self) -> None:
        lines = sorted([f"{who} {alias}" for alias, who in self._stored.items()])
        text = write_document({"aliases": lines})
        require(len(text) <= LARGEST_DOCUMENT, "there are too many aliases")
        self._storage.write(_KEY, text)


def read_aliases(fields: dict[str, Any], longest: int = _LONGEST) -> list[str]:
    return [text_of(alias, longest) for alias in list_of(fields.get("aliases", []))]
