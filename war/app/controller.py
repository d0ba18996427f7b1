"""Commands in, frames out. It only routes: each screen owns its own state."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Frame
from war.app.overlays import SHEETS
from war.app.play.match import dealt
from war.app.play.screen import PlayScreen
from war.app.screen import Deal, Finish, TakeUp, ToReport, ToStart
from war.app.services import Services
from war.app.setup.notices import tell_last_result
from war.app.setup.screen import SetupScreen
from war.app.sheets import sheet_contents
from war.app.show import cues, director
from war.model.players import party_of
from war.model.saved_game import is_under_way
from war.model.settings import SPEEDS
from war.store.save_slot import SaveSlot

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.screen import Screen, Step
    from war.app.services import Device, Visit
    from war.text.translator import Translator

LONGEST_BREAK = 60_000


class Controller:
    """`show` gets a frame after every change."""

    def __init__(
        self, device: Device, visit: Visit, words: Translator, show: Callable[[Frame], None]
    ) -> None:
        self._app = Services(device, visit, words, self._publish)
        self._show = show
        self._screen: Screen = SetupScreen(self._app)
        self._tables = 0

    def do(self, *asked: object) -> None:
        """Carry out commands, and show one frame for them all."""
        self._app.timeline.read_clock()
        for command in asked:
            self._take(self._route(command))
        self._publish()

    def _route(self, command: object) -> Step:
        app = self._app
        if isinstance(command, commands.Order):
            app.host.obey(command.command)
            return self._end_break() if command.command == "continue" else None
        if isinstance(command, commands.Tell):
            app.tell(command.key)
        elif isinstance(command, commands.Translate):
            app.words, app.overlays.record = command.words, None
            self._screen.reword()
        elif isinstance(command, commands.Refresh):
            app.is_hidden = not command.is_visible
            # A hidden tab catches up when it is next seen.
            if app.is_hidden:
                return None
            app.preferences.reload()
            self._screen.reword()
        if app.host.waiting is not None:
            return None
        if isinstance(command, commands.Begin):
            app.host.tell("ready")
            tell_last_result(app)
        elif isinstance(command, commands.Change):
            app.preferences.change(command.name, command.value)
            self._screen.reword()
        elif isinstance(command, commands.Press):
            return self._press(command)
        return self._screen.handle(command)

    def _press(self, press: commands.Press) -> Step:
        """The buttons that every screen has. The rest are the screen's own."""
        app, settings = self._app, self._app.preferences.settings
        action, _, value = press.action.partition(":")
        if action in ("confirm", "cancel"):
            return app.overlays.answer(action == "confirm")
        if action == "report":
            return ToReport(slot=self._screen.slot)
        if action in SHEETS or action == "share-table":
            app.overlays.open(action.split("-")[0], value)
        elif action in ("close", "back") and app.overlays.depth:
            app.overlays.close()
        elif action == "mute" and not app.host.is_muted:
            app.preferences.change("muted", not settings.muted)
        elif action == "speed":
            app.preferences.change("speed", (SPEEDS + SPEEDS)[SPEEDS.index(settings.speed) + 1])
        else:
            return self._screen.handle(press)
        return None

    # From screen to screen

    def _take(self, step: Step) -> None:
        app = self._app
        if isinstance(step, Deal):
            self._deal(step)
        elif isinstance(step, TakeUp):
            self._seat(step.slot, step.is_catching_up)
        elif isinstance(step, ToStart):
            self._leave_screen()
            if self._screen.table() is not None:
                app.next_game.clear_table()
            self._screen = SetupScreen(app)
            self._take(None if step.then is None else self._route(step.then))
        elif isinstance(step, ToReport):
            from war.app.report.screen import ReportScreen

            self._leave_screen()
            if self._screen.ending() is not None:
                app.next_game.clear_table()
            self._screen = ReportScreen(app, step.slot)
        elif isinstance(step, Finish):
            from war.app.play.ending import EndScreen

            table = self._screen.table()
            assert table is not None
            app.overlays.withdraw()
            self._screen = EndScreen(app, step, table)

    def _leave_screen(self, is_same_game: bool = False) -> None:
        app = self._app
        if not is_same_game:
            app.host.tell_stop()
            app.overlays.withdraw()
        app.timeline.take_all()
        app.announcements.turn_page()

    def _seat(self, slot: SaveSlot, is_catching_up: bool = False) -> None:
        app = self._app
        self._leave_screen(is_catching_up)
        self._tables += 1
        self._screen = PlayScreen(app, slot, self._tables)
        app.next_game.seat(self._screen.choices)
        if is_catching_up:
            app.announcements.post(app.words("notice.moved"))

    def _deal(self, deal: Deal, has_had_break: bool = False) -> None:
        app = self._app
        slot = SaveSlot(app.storage, party_of(deal.seats))
        slot.load()
        if app.host.wants_breaks and not has_had_break:
            if isinstance(self._screen, PlayScreen):
                self._take(ToStart(then=None))
            app.overlays.withdraw()
            app.host.waiting = deal, slot
            app.host.tell("break")
            app.timeline.add([(LONGEST_BREAK, cues.BreakOver())])
        else:
            slot.store(dealt(app.device.clock.stamp(), deal, app.storage, app.device.shuffle))
            self._seat(slot)
            app.timeline.add(director.dealing())

    def _end_break(self) -> Step:
        """Another tab may have begun a game meanwhile, which nobody has agreed to lose."""
        app = self._app
        if app.host.waiting is None:
            return None
        (deal, slot), app.host.waiting = app.host.waiting, None
        app.timeline.take_all()
        self._screen.reword()
        is_lost = slot.written_elsewhere() is not None and is_under_way(slot.load())
        return app.overlays.ask("play", lambda: self._deal(deal, True), is_lost)

    # Time, and frames

    def _pace(self) -> float:
        host = self._app.host
        return self._screen.pace() if host.waiting is None else float(not host.is_paused)

    def _play_on(self) -> None:
        """Show the cues that are due, and make whatever move needs no person."""
        timeline = self._app.timeline
        while self._pace():
            cue = timeline.take_due()
            if isinstance(cue, cues.BreakOver):
                self._take(self._end_break())
            elif cue is not None:
                self._take(self._screen.follow(cue))
            elif timeline.is_empty and self._screen.has_work():
                self._take(self._screen.work())
            else:
                return

    def _publish(self) -> None:
        self._play_on()
        self._app.timeline.run(self._pace())
        self._show(_frame_of(self._app, self._screen))


def _frame_of(app: Services, screen: Screen) -> Frame:
    start, table, ending, host = screen.start(), screen.table(), screen.ending(), app.host
    state = "over" if ending else "setup" if not table else "paused" if app.is_paused else "playing"
    if table and not ending:
        host.tell_state(state)
    for problem in app.storage.take_problems():
        app.announcements.post(app.words(f"notice.{problem.cause}.{problem.document}"))
    notices = app.announcements.notices(table.scene.battles if table else 0) + screen.notices()
    news, settings = app.announcements.take_news(), app.preferences.settings
    is_on_break = host.waiting is not None
    return Frame(
        state=state,
        choices=screen.choices,
        settings=settings,
        words=app.words,
        commentary=screen.commentary,
        characters=screen.characters,
        address=app.address.edits,
        notice=" ".join(notices),
        sheets=sheet_contents(app, screen),
        confirming=app.overlays.question,
        depth=screen.depth() + app.overlays.depth,
        is_host_muted=host.is_muted,
        is_silent=settings.muted or host.is_muted or is_on_break,
        is_host_paused=host.is_paused,
        is_on_break=is_on_break,
        start=start,
        table=table,
        ending=ending,
        report=screen.report(),
        cues=news.cues,
        speech=news.speech,
        aloud=news.aloud,
        signals=host.take_signals(),
    )
