"""Opening and closing the menu, the help and the confirmation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.play.messages import message
from war.web.browser import listen

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.web.dom import Node


class Dialogs:
    """The browser traps the focus in an open dialog, and puts it back afterwards."""

    def __init__(self, root: Node, on_change: Callable[[], None]) -> None:
        # Topmost first: a confirmation may open over the menu.
        self._names = ("confirm", "menu", "help")
        self._dialogs = {name: root.find("#" + name).element for name in self._names}
        self._question = root.find("#question")
        self._yes = root.find('[data-action="confirm"]')
        self._on_change = on_change
        self._on_yes: Callable[[], None] | None = None
        for dialog in self._dialogs.values():
            listen(dialog, "close", self._closed)

    @property
    def is_open(self) -> bool:
        return any(dialog.open for dialog in self._dialogs.values())

    def open(self, name: str) -> None:
        if not self._dialogs[name].open:
            self._dialogs[name].showModal()
        self._on_change()

    def ask(self, key: str, on_yes: Callable[[], None]) -> None:
        self._question.text(message(key))
        self._yes.text(message(key + ".yes"))
        self._on_yes = on_yes
        self.open("confirm")

    def confirm(self) -> None:
        on_yes, self._on_yes = self._on_yes, None
        self._dialogs["confirm"].close()
        if on_yes is not None:
            on_yes()
        self._on_change()

    def close_topmost(self) -> None:
        for name in self._names:
            if self._dialogs[name].open:
                self._dialogs[name].close()
                break
        self._on_change()

    def withdraw(self) -> None:
        """Close whatever is about the game that has just gone. The help may stay."""
        for name in ("confirm", "menu"):
            self._dialogs[name].close()

    def _closed(self, _event: Any) -> None:
        self._on_change()
