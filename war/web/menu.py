"""What is in the menu: settings, the last battles and the record."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import listen

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.cues import Report
    from war.play.record import Record
    from war.play.settings import Settings
    from war.play.wording import Wording
    from war.web.dom import Node


class Menu:
    """Each input is named after the setting that it changes."""

    def __init__(self, root: Node, on_setting: Callable[[str, bool | str], None]) -> None:
        self._menu = root.find("#menu")
        self._on_setting = on_setting
        listen(self._menu.element, "input", self._changed)

    def draw_settings(self, settings: Settings) -> None:
        for node in self._menu.find_all("input"):
            field = node.element
            value = settings[field.name]
            if field.type == "text":
                field.value = value
            else:
                field.checked = value == field.value if field.type == "radio" else value

    def draw_voice(self, has_voice: bool) -> None:
        self._menu.find("#no-voice").show(not has_voice)

    def draw_record(self, record: Record) -> None:
        for row, counts in record.rows().items():
            for cell, count in zip(self._menu.find_all(f'[data-record="{row}"] td'), counts):
                cell.text(count)

    def draw_recent(self, reports: list[Report], wording: Wording) -> None:
        """Newest first, each numbered as its battle."""
        self._menu.find("#recent").show(bool(reports))
        battles = self._menu.find("#recent ol")
        battles.empty()
        for report in reversed(reports):
            item = battles.add("li")
            item.set("value", report.number)
            item.text(wording.recollection(report))

    def _changed(self, event: Any) -> None:
        field = event.target
        self._on_setting(field.name, field.checked if field.type == "checkbox" else field.value)
