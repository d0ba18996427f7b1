"""The sheets that lie over a screen, and the confirmation that lies over them all."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.report.frames import Record
    from war.app.screen import Step

SHEETS = ("menu", "help", "language", "record", "share", "lab")


class _Confirmation(NamedTuple):
    question: str
    then: Callable[[], Step]


class Overlays:
    """`sheets` ends with the topmost, and `notice` is the key of a sentence to show on that."""

    def __init__(self) -> None:
        self.sheets: tuple[str, ...] = ()
        self.notice = ""
        # Whose record is open, and that record once it has been read.
        self.subject = ""
        self.record: Record | None = None
        self._confirmation: _Confirmation | None = None

    @property
    def question(self) -> str:
        return self._confirmation.question if self._confirmation else ""

    @property
    def depth(self) -> int:
        return len(self.sheets) + (self._confirmation is not None)

    def open(self, sheet: str, subject: str = "") -> None:
        self.subject, self.record = subject, None
        if sheet not in self.sheets:
            self.sheets, self.notice = self.sheets + (sheet,), ""

    def close(self) -> None:
        """The topmost. A confirmation that is closed is refused."""
        if self._confirmation is None:
            self.sheets, self.notice = self.sheets[:-1], ""
        self._confirmation = None

    def withdraw(self) -> None:
        """Close those that are about the game, once that has changed."""
        self.sheets = tuple([sheet for sheet in self.sheets if sheet != "menu"])
        self._confirmation = None

    def ask(self, question: str, then: Callable[[], Step], is_needed: bool = True) -> Step:
        """Do something once the player has agreed; at once, where no question `is_needed`."""
        if not is_needed:
            return then()
        self._confirmation = _Confirmation(question=question, then=then)
        return None

    def answer(self, is_yes: bool) -> Step:
        asked, self._confirmation = self._confirmation, None
        return asked.then() if asked and is_yes else None
