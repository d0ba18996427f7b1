"""The grown-ups' page. Its long work goes in slices, so that the page never freezes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app import commands
from war.app.report import changes, summary
from war.app.report.frames import File, Report
from war.app.report.record import player_or_guest
from war.app.screen import Screen, TakeUp
from war.app.setup.address import fields_of
from war.app.setup.links import linked
from war.app.setup.who import seats_for
from war.app.show import cues
from war.model.choices import Choices
from war.model.players import GUEST
from war.store.backup import backup_parts
from war.text.lessons import question_written
from war.text.spreadsheet import Spreadsheet

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from war.app.report.frames import Child, Overview
    from war.app.screen import Step
    from war.app.services import Services
    from war.model.players import Player
    from war.store.save_slot import SaveSlot

# By name: how many days ago each began.
PERIODS = (("week", 6), ("month", 29), ("all", None))
_COLUMNS = ("player", "date", "lesson", "right", "asked", "missed")
# MicroPython collects garbage only between slices, and a clock that guards privacy may stand still.
_SLICE_TIME, _MOST_STEPS = 12, 300


class ReportScreen(Screen):
    def __init__(self, app: Services, slot: SaveSlot | None) -> None:
        self.slot = slot
        # Empty until one is picked: then this week, unless only earlier ones have marks.
        self._picked = ""
        self._period = PERIODS[0][0]
        self._overview: Overview | None = None
        self._child: Child | None = None
        self._child_id = ""
        self._jobs: list[Iterator[None]] = []
        self._progress = 0.0
        self._typed: dict[str, str] = {}
        self._messages: dict[str, str] = {}
        self._file: File | None = None
        self._reading: Iterator[None] | None = None
        choices = app.next_game.choices
        super().__init__(app, choices, seats_for(app.roster.read(), choices))
        app.address.edit({"report": "1"})

    def reword(self) -> None:
        """Whatever has changed, the marks are read afresh, after any other work."""
        super().reword()
        self._reading = self._read()

    def handle(self, command: object) -> Step:
        if isinstance(command, commands.Type):
            self._typed = dict(self._typed, **{command.field: command.text})
        elif isinstance(command, commands.Restore):
            self._jobs.append(self._restore(command.files))
        elif isinstance(command, commands.Press):
            return self._press(command)
        return None

    def has_work(self) -> bool:
        return bool(self._jobs) or self._reading is not None

    def work(self) -> Step:
        clock, job = self._app.device.clock, (self._jobs + [self._reading])[0]
        until = clock.now() + _SLICE_TIME
        for steps, _ in enumerate(job or (), 1):
            if steps == _MOST_STEPS or clock.now() > until:
                break
        else:
            self._progress = 0.0
            if job is self._reading:
                self._reading = None
            else:
                self._jobs.pop(0)
        if self.has_work():
            self._app.timeline.add([(1, cues.Rest())])
        return None

    def depth(self) -> int:
        return 1 + bool(self._child_id)

    def report(self) -> Report:
        app, file, self._file = self._app, self._file, None
        return Report(
            period=self._period,
            since=self._since(),
            today=app.device.clock.day(0),
            overview=self._overview,
            child=self._child,
            progress=self._progress if self.has_work() else None,
            backed_up=app.roster.read().backed_up,
            typed=self._typed,
            messages=self._messages,
            file=file,
        )

    def _press(self, press: commands.Press) -> Step:
        app, (action, _, value) = self._app, press.action.partition(":")
        if action == "back" and not self._child_id:
            app.address.edit({"report": ""})
            if self.slot is not None and self.slot.load():
                return TakeUp(slot=self.slot, is_catching_up=False)
            return self._back_to_start()
        if action in ("back", "child"):
            self._open_child(value)
        elif action == "period":
            self._picked = self._period = value
            self.reword()
        elif action in ("marks", "backup"):
            self._jobs.append(self._marks() if action == "marks" else self._backup())
        elif action == "set":
            self.choices = linked(Choices(), fields_of(value))
            self.seats = seats_for(app.roster.read(), self.choices)
            app.overlays.open("share")
        elif action in ("add-class", "rename", "merge", "remove"):
            self._change(action, self._typed.get(action, ""))
        return None

    def _open_child(self, who: str) -> None:
        self._child_id, self._child, self._messages = who, None, {}
        self._typed = {"add-class": self._typed.get("add-class", "")}
        self.reword()

    # Changes

    def _change(self, action: str, typed: str) -> None:
        """Nothing is deleted without a name being typed, which tapping about never does."""
        app, words = self._app, self._app.words
        player, other = player_or_guest(app, self._child_id), app.roster.named(typed[:200])
        key = app.device.naming.key
        try:
            if action == "add-class":
                self._done(action, changes.add_class(app, typed))
            elif action == "rename":
                self._done(action, changes.rename(app, player, typed))
            elif action == "merge" and other is not None and other.id != player.id:
                app.overlays.ask("merge", lambda: self._retire(player, other))
            elif action == "remove" and key(typed[:200]) == key(player.name):
                app.overlays.ask("remove", lambda: self._retire(player, None))
            else:
                self._tell(
                    action, words(f"report.{action}.needs", name=words.isolated(player.name))
                )
        except changes.Failed as fault:
            self._tell(action, fault.args[0])

    def _retire(self, player: Player, heir: Player | None) -> Step:
        try:
            sentence = changes.retire(self._app, player, heir)
        except changes.Failed as fault:
            sentence = fault.args[0]
        self._open_child("")
        self._tell("top", sentence)
        return None

    def _done(self, part: str, sentence: str) -> None:
        self._typed = dict(self._typed, **{part: ""})
        self._tell(part, sentence)
        self.reword()

    def _tell(self, part: str, sentence: str) -> None:
        self._messages = {part: sentence}
        self._app.announcements.say(sentence)

    # Jobs

    def _since(self) -> str:
        days = dict(PERIODS)[self._period]
        return "" if days is None else self._app.device.clock.day(days)

    def _everyone(self) -> Iterator[Player]:
        players = self._app.roster.read().players + (player_or_guest(self._app, GUEST),)
        for at, player in enumerate(players):
            self._progress = at / len(players)
            yield player

    def _read(self) -> Iterator[None]:
        storage = self._app.storage
        if self._child_id:
            player = player_or_guest(self._app, self._child_id)
            self._child = yield from summary.child_of(storage, player)
            return
        periods = [self._period] if self._picked else [PERIODS[0][0], PERIODS[-1][0]]
        for period in periods:
            self._period = period
            sums = summary.Summary(self._since())
            for player in self._everyone():
                yield from sums.add(storage, player, player.id != GUEST)
            overview = yield from sums.overview()
            if overview.lessons:
                break
        else:
            self._period = periods[0]
        self._overview = overview

    def _marks(self) -> Iterator[None]:
        app, sheet = self._app, Spreadsheet(self._app.words)
        parts = [sheet.first_row([app.words("report.column." + name) for name in _COLUMNS])]
        written: dict[str, str] = {}
        for player in self._everyone():
            runs, rows = (yield from summary.runs_of(app.storage, player.id)), []
            for game in summary.games_in(runs):
                for question in game.missed:
                    if question not in written:
                        written[question] = question_written(app.words, question, True)
                missed = " | ".join([written[question] for question in game.missed])
                name = sheet.text(player.name)
                rows.append(
                    sheet.row([name, game.day, game.lesson, game.right, game.asked, missed])
                )
                yield
            parts.append("".join(rows))
        name = f"war-marks-{app.device.clock.day(0)}.csv"
        self._file = File(name=name, media_type="text/csv", parts=parts)

    def _backup(self) -> Iterator[None]:
        app, parts = self._app, []
        roster, day = app.roster.read(), app.device.clock.day(0)
        for part in backup_parts(app.storage, app.roster, day):
            parts += [part] * bool(part)
            self._progress = min(1, len(parts) / (2 * len(roster.players) + 4))
            yield
        self._file = File(name=f"war-backup-{day}.json", media_type="application/json", parts=parts)
        app.roster.change(backed_up=day)

    def _restore(self, files: Sequence[commands.BackupFile]) -> Iterator[None]:
        lines = []
        for at, file in enumerate(files):
            self._progress = at / len(files)
            sentence = yield from changes.restore(self._app, file)
            lines.append(f"{self._app.words.isolated(file.name)}: {sentence}")
        self._tell("restore", "\n".join(lines))
        self.reword()
