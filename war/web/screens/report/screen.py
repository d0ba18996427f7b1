"""For grown-ups: the report, and the controls round it. index.html has its fixed parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.players import GUEST
from war.web.browser import bridge
from war.web.dom import by_id
from war.web.files import TextFile
from war.web.screens.fields import TextField
from war.web.screens.report.results import add_child, add_overview, date_in_words
from war.web.slices import Slices

if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.app.frame import Frame
    from war.app.report.frames import Report
    from war.text.translator import Translator

_MARGIN = 24


class ReportScreen:
    def __init__(self) -> None:
        self._node = node = by_id("report")
        self._title, self._dates = node.find("h2"), by_id("report-dates")
        self._periods = [radio.element for radio in node.find_all('[name="period"]')]
        self._progress, self._results = node.find("progress"), by_id("report-results")
        self._told, self._restored = by_id("report-told"), by_id("restored")
        self._backed_up, self._letter_keys = by_id("backed-up"), node.find('[name="letter_keys"]')
        self._class = TextField(by_id("class-list"), "add-class", "add-class", is_long=True)
        self._changes = [
            (action, TextField(by_id("child-changes"), action, action))
            for action in ("rename", "merge", "remove")
        ]
        self._slices = Slices()
        self._drawn: object = None
        self._revealed: object = None
        self._subject = ""
        bridge.keepStorage()

    def focus(self) -> None:
        self._title.focus()

    def show(self, frame: Frame) -> None:
        report, words = frame.report, frame.words
        assert report is not None
        child = report.child
        self._node.set("data-page", "child" if child else "class")
        self._title.text(child.player.name if child else words("report.title"))
        self._progress.set("value", report.progress)
        self._progress.set("data-busy", report.progress is not None)
        self._told.text(report.messages.get("top", ""))
        self._restored.text(report.messages.get("restore", ""))
        self._letter_keys.element.checked = frame.settings.letter_keys
        self._show_dates(words, report)
        self._show_fields(words, report)
        shown = child or report.overview
        if shown is not self._drawn and shown is not None:
            self._drawn = shown
            self._slices.start(self._draw(words, report))
        subject, self._subject = self._subject, child.player.id if child else ""
        if subject != self._subject:
            self._node.find(".report-body").element.scrollTop = 0
            self.focus()
        if report.file is not None:
            TextFile(report.file.media_type, *report.file.parts).download(report.file.name)

    def _draw(self, words: Translator, report: Report) -> Iterator[bool]:
        self._results.empty()
        self._results.set("aria-busy", True)
        if report.child is not None:
            yield from add_child(self._results, words, report.child)
        elif report.overview is not None:
            yield from add_overview(self._results, words, report.overview)
        self._results.set("aria-busy", False)
        if report.messages is not self._revealed:
            self._revealed = report.messages
            self._reveal(report)

    def _reveal(self, report: Report) -> None:
        """New rows have pushed away the line that says how they came."""
        lines = {action: field.line for action, field in self._changes}
        lines.update({"add-class": self._class.line, "restore": self._restored})
        body = self._node.find(".report-body").element
        for line in [lines[part] for part in report.messages if part in lines]:
            below = (
                line.element.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom
            )
            body.scrollTop += max(0, below + _MARGIN)

    def _show_dates(self, words: Translator, report: Report) -> None:
        for radio in self._periods:
            radio.checked = radio.value == "period:" + report.period
        today = date_in_words(words, report.today)
        if report.since:
            self._dates.text(
                words("report.from", since=date_in_words(words, report.since), day=today)
            )
        else:
            self._dates.text(words("report.until", day=today))
        day = report.backed_up and date_in_words(words, report.backed_up)
        self._backed_up.text(
            words("report.backup.last", day=day) if day else words("report.backup.never")
        )

    def _show_fields(self, words: Translator, report: Report) -> None:
        typed, told = report.typed.get, report.messages.get
        self._class.show(
            words("report.class.label"),
            typed("add-class", ""),
            words("report.class.button"),
            told("add-class", ""),
        )
        if report.child is None:
            return
        player, name = report.child.player, words.isolated(report.child.player.name)
        for action, field in self._changes:
            field.node.show(action == "remove" or player.id != GUEST)
            label, button = (
                words(f"report.{action}.label", name=name),
                words(f"report.{action}.button"),
            )
            field.show(label, typed(action, ""), button, told(action, ""))
