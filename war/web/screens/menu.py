"""The menu: this game's actions and last battles, and the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.model.choices import PERSON
from war.web.browser import listen
from war.web.dom import by_id, mascot
from war.web.outbox import send
from war.web.screens.names import NameField

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.web.dom import Node
    from war.web.speech import Voice


class Menu:
    def __init__(self, dialog: Node, voice: Voice) -> None:
        self._voice = voice
        self._settings = [node.element for node in dialog.find_all("input")]
        self._actions, self._no_voice = by_id("game-actions"), by_id("no-voice")
        self._recent = by_id("recent")
        self._battles = self._recent.find("ol")
        self._holder = dialog.find(".names")
        self._names: list[tuple[Node, NameField]] = []
        self._lang = ""
        self._listed: object = None
        listen(dialog.element, "change", self._changed)
        voice.watch(lambda _event: self._show_voice())

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        for field in self._settings:
            value = getattr(frame.settings, field.name)
            field.checked = value == field.value if field.type == "radio" else value
        self._actions.show(frame.table is not None and frame.ending is None)
        self._lang = frame.words.code
        self._show_voice()
        self._show_names(frame)
        self._show_recent(frame)

    def _show_voice(self) -> None:
        self._no_voice.show(self._voice.find(self._lang) is None)

    def _show_names(self, frame: Frame) -> None:
        players = frame.choices.players
        while len(self._names) < len(players):
            row, seat = self._holder.add("div", "seat-row"), len(self._names)
            row.add_markup(mascot(seat, "calm"))
            self._names.append((row, NameField(row, seat)))
        for seat, (row, field) in enumerate(self._names):
            row.show(seat < len(players) and (players[seat] == PERSON or frame.choices.is_apart))
            field.show(frame)

    def _show_recent(self, frame: Frame) -> None:
        recent = frame.table.recent if frame.table else ()
        self._recent.show(bool(recent))
        if frame.table is not None and (recent, frame.commentary) != self._listed:
            self._listed = recent, frame.commentary
            self._battles.empty()
            self._battles.set("start", frame.table.scene.battles)
            for battle in reversed(recent):
                self._battles.add("li", text=frame.commentary.recollection(battle))

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.type != "text":
            value = field.value if field.type == "radio" else field.checked
            send(commands.Change(name=field.name, value=value))
