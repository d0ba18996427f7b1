"""The menu: this game's actions and last battles, and the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import PERSON, can_play_itself
from war.web.dom import by_id

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.web.dom import Node
    from war.web.speech import Voice


class Menu:
    def __init__(self, dialog: Node, voice: Voice) -> None:
        self._voice = voice
        self._settings = [node.element for node in dialog.find_all("input")]
        self._actions, self._no_voice = by_id("game-actions"), by_id("no-voice")
        self._speed, self._seating = dialog.find_all("fieldset")
        self._skip, self._apart = [dialog.find(f'[data-action="{it}"]') for it in ("skip", "apart")]
        self._recent = by_id("recent")
        self._battles = self._recent.find("ol")
        self._lang = ""
        self._listed: object = None
        voice.watch(lambda _event: self._show_voice())

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        for field in self._settings:
            value = getattr(frame.settings, field.name)
            field.checked = value == field.value if field.type == "radio" else value
        choices = frame.choices
        self._actions.show(frame.table is not None and frame.ending is None)
        self._skip.show(can_play_itself(choices))
        self._speed.show(can_play_itself(choices))
        self._seating.show(choices.players.count(PERSON) > 1)
        self._apart.show(not (choices.rules.hand or choices.is_apart))
        self._lang = frame.words.code
        self._show_voice()
        self._show_recent(frame)

    def _show_voice(self) -> None:
        self._no_voice.show(self._voice.find(self._lang) is None)

    def _show_recent(self, frame: Frame) -> None:
        recent = frame.table.recent if frame.table else ()
        self._recent.show(bool(recent))
        if frame.table is not None and (recent, frame.commentary) != self._listed:
            self._listed = recent, frame.commentary
            self._battles.empty()
            self._battles.set("start", frame.table.scene.battles)
            for battle in reversed(recent):
                self._battles.add("li", text=frame.commentary.recollection(battle))
