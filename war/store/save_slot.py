"""The place of a party's game under way, which every tab shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.store.save import read_save, write_save

if TYPE_CHECKING:
    from war.model.saved_game import SavedGame
    from war.store.storage import Storage

SAVES = "save-3:"


class SaveSlot:
    """`saved` is the game as this tab last read or wrote it."""

    def __init__(self, storage: Storage, party: str) -> None:
        self._storage, self._name = storage, SAVES + party
        self._text: str | None = None
        self.saved: SavedGame | None = None

    def load(self) -> SavedGame | None:
        if self._storage.read(self._name) != self._text:
            self.saved = self._storage.load(self._name, read_save)
            self._text = self._storage.read(self._name)
        return self.saved

    def store(self, saved: SavedGame) -> None:
        self.saved, self._text = saved, write_save(saved)
        self._storage.write(self._name, self._text)

    def give_up(self) -> None:
        """Never a game that another tab has saved since."""
        if self.written_elsewhere() is None:
            # Emptied, not removed, so that other tabs can tell this from a wiped browser.
            self.saved, self._text = None, ""
            self._storage.write(self._name, "")

    def written_elsewhere(self) -> str | None:
        """What another tab has written since this one last read or wrote, if anything."""
        text = self._storage.read(self._name)
        return None if text == self._text else text
