"""Opening and closing the dialogs. What is in each is imported when it is first opened."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.web.browser import listen, window
from war.web.dom import by_id

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node
    from war.web.page import Send
    from war.web.speech import Voice

_NAMES = ("menu", "help", "language", "record", "share", "lab", "confirm")
# Those that are about the game on the table, and go with it.
_ABOUT_THE_GAME = ("menu", "confirm")
# Actions that ask the question of another.
_ASKS_AS = {"again": "play", "replay": "play", "new": "play"}


class Dialogs:
    """The browser traps the focus in an open dialog, and puts it back afterwards."""

    def __init__(self, send: Send, voice: Voice) -> None:
        self._send, self._voice = send, voice
        self._dialogs = {name: by_id(name) for name in _NAMES}
        self._question = by_id("question")
        self._yes = self._dialogs["confirm"].find('[data-action="confirm"]')
        # The help or the languages may have been opened while Python loaded.
        self._open = [name for name in _NAMES if self._dialogs[name].element.open]
        self._contents: dict[str, Any] = {}
        self._lab_words: object = None
        for dialog in self._dialogs.values():
            listen(dialog.element, "close", self._closed_by_the_browser)

    @property
    def topmost(self) -> str:
        return self._open[-1] if self._open else ""

    def act(self, action: str, frame: Frame) -> bool:
        """Returns whether the action was a dialog's."""
        name = "share" if action == "share-table" else action
        if action == "close":
            self._close(self.topmost)
            self.tell()
        elif action == "print":
            window.print()
        elif name in _NAMES[:-1]:
            self._show_modal(name, frame)
            if name == "record":
                self._send(commands.Press(name))
            self.tell()
        else:
            if action == "confirm":
                self._close("menu" if self._open[-2:-1] == ["menu"] else "")
            return False
        return True

    def show(self, frame: Frame) -> None:
        if frame.confirming:
            key = "confirm." + _ASKS_AS.get(frame.confirming, frame.confirming)
            self._question.text(frame.words(key + ".question"))
            self._yes.text(frame.words(key + ".yes"))
            self._show_modal("confirm", frame)
        else:
            self._close("confirm")
        if frame.is_on_break:
            self.withdraw()
        for name in self._open:
            self._fill(name, frame)

    def withdraw(self) -> None:
        for name in _ABOUT_THE_GAME:
            self._close(name)

    def _show_modal(self, name: str, frame: Frame) -> None:
        if name in self._open:
            return
        self._open.append(name)
        dialog = self._dialogs[name]
        dialog.element.showModal()
        if name == "confirm":
            return
        self._fill(name, frame)
        if name == "share":
            self._contents[name].open(frame)
        body = dialog.find(".sheet-body")
        body.element.scrollTop = 0
        body.focus()

    def _fill(self, name: str, frame: Frame) -> None:
        if name not in self._contents:
            self._contents[name] = self._make(name, self._dialogs[name])
        content, words = self._contents[name], frame.words
        if name != "lab" and content is not None:
            content.show(frame)
        elif name == "lab" and words is not self._lab_words:
            self._lab_words = words
            content.open(words, frame.choices.rules)

    def _make(self, name: str, dialog: Node) -> Any:
        if name == "menu":
            from war.web.screens.menu import Menu

            return Menu(dialog, self._send, self._voice)
        if name == "help":
            from war.web.screens.help import Help

            return Help(dialog)
        if name == "record":
            from war.web.screens.record import RecordSheet

            return RecordSheet(dialog)
        if name == "share":
            from war.web.screens.share import Share

            return Share(dialog, self._send)
        if name == "lab":
            from war.web.screens.lab.sheet import Lab

            return Lab(dialog.element)
        return None

    def _close(self, name: str) -> None:
        if name in self._open:
            self._open.remove(name)
            self._dialogs[name].element.close()
            if name == "lab":
                self._lab_words = None
                self._contents[name].close()

    def _closed_by_the_browser(self, event: Any) -> None:
        name = event.target.id
        if name in self._open and not event.target.open:
            self._close(name)
            if name == "confirm":
                self._send(commands.Press("cancel"))
        self.tell()

    def tell(self) -> None:
        """Tell the controller whether any dialog covers the table."""
        self._send(commands.Pause("dialog", any(name != "confirm" for name in self._open)))
