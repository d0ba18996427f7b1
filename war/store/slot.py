"""The one saved game, which every tab shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.store import version_1
from war.store.save import read_save, save_from, write_save

if TYPE_CHECKING:
    from war.model.saved_game import SavedGame
    from war.store.shelf import Shelf

KEY, OLD_KEY = "save-2", "save"


class SaveSlot:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._last_seen: str | None = None
        # A version 1 save that has been taken over, but that there was no room to store anew.
        self._adopted: str | None = None

    def load(self) -> SavedGame | None:
        saved = self._shelf.load(KEY, read_save)
        self._last_seen = self._shelf.read(KEY)
        return saved or self._adopt_old_save()

    def store(self, saved: SavedGame) -> bool:
        """Return whether the game will outlive this page."""
        self._last_seen = write_save(saved)
        is_stored = self._shelf.write(KEY, self._last_seen)
        if is_stored:
            self._release_old_save()
        return is_stored

    def clear(self) -> None:
        # Emptied, not removed, so that other tabs can tell this from a wiped browser.
        self._last_seen = ""
        self._shelf.write(KEY, "")
        self._release_old_save()

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        return self._shelf.read(KEY) not in (None, self._last_seen)

    def _adopt_old_save(self) -> SavedGame | None:
        """The game moves, rather than being copied, so that it cannot be played twice."""
        saved = self._shelf.load(OLD_KEY, lambda text: save_from(version_1.save_fields(text)))
        if saved is not None:
            self._adopted = self._shelf.read(OLD_KEY)
            self.store(saved)
        return saved

    def _release_old_save(self) -> None:
        if self._adopted is not None and self._shelf.read(OLD_KEY) == self._adopted:
            self._shelf.write(OLD_KEY, "")
        self._adopted = None
