"""Opens and closes the dialogs as frames say. What is in each is imported when it first opens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from war.app import commands
from war.app.overlays import SHEETS
from war.web.browser import listen
from war.web.dom import by_id
from war.web.outbox import send

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.web.dom import Node
    from war.web.speech import Voice

_NAMES = SHEETS + ("confirm",)


class Contents(Protocol):
    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        """`is_new` if the sheet has just opened."""


class Dialogs:
    """The browser traps the focus in an open dialog, and puts it back afterwards."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._dialogs = {name: by_id(name) for name in _NAMES}
        self._question = by_id("question")
        self._yes = self._dialogs["confirm"].find('[data-action="confirm"]')
        self._open: list[str] = []
        self._contents: dict[str, Contents | None] = {}
        self._notices: dict[str, Node] = {}
        for dialog in self._dialogs.values():
            listen(dialog.element, "close", self._closed_by_the_browser)

    def close_spent(self, frame: Frame) -> None:
        """Before the screen is drawn, since nothing behind a dialog can take the focus."""
        for name in reversed(self._open):
            if name not in _names_in(frame):
                self._dialogs[name].element.close()

    def show(self, frame: Frame) -> None:
        before, self._open = self._open, _names_in(frame)
        for sheet in frame.sheets:
            self._show_sheet(frame, sheet, sheet.name not in before)
        if frame.confirming:
            self._question.text(frame.words(f"confirm.{frame.confirming}.question"))
            self._yes.text(frame.words(f"confirm.{frame.confirming}.yes"))
            if "confirm" not in before:
                self._dialogs["confirm"].element.showModal()

    def _show_sheet(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        name, dialog = sheet.name, self._dialogs[sheet.name]
        if name not in self._contents:
            self._notices[name] = dialog.add_markup('<p class="notice" role="status"></p>')
            self._contents[name] = self._make(name, dialog)
        # The help or the languages may have been opened while Python loaded.
        if is_new and not dialog.element.open:
            dialog.element.showModal()
        self._notices[name].text(sheet.notice)
        contents = self._contents[name]
        if contents is not None:
            contents.show(frame, sheet, is_new)
        if is_new:
            body = dialog.find(".sheet-body")
            body.element.scrollTop = 0
            body.focus()

    def _make(self, name: str, dialog: Node) -> Contents | None:
        if name == "menu":
            from war.web.screens.menu import Menu

            return Menu(dialog, self._voice)
        if name == "help":
            from war.web.screens.help import Help

            return Help(dialog)
        if name == "record":
            from war.web.screens.record import RecordSheet

            return RecordSheet(dialog)
        if name == "share":
            from war.web.screens.share import Share

            return Share(dialog)
        if name == "lab":
            from war.web.screens.lab.sheet import Lab

            return Lab(dialog)
        return None

    def _closed_by_the_browser(self, event: Any) -> None:
        """Escape does that, and so does picking a language."""
        if self._open[-1:] == [event.target.id] and not event.target.open:
            send(commands.Press(action="close"))


def _names_in(frame: Frame) -> list[str]:
    return [sheet.name for sheet in frame.sheets] + ["confirm"] * bool(frame.confirming)
