"""Commands in, frames out. It only routes: each screen owns its own state."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Frame
from war.app.overlays import SHEETS
from war.app.play.match import dealt
from war.app.play.screen import PlayScreen
from war.app.screen import Deal, Finish, TakeUp, ToStart
from war.app.services import Services
from war.app.setup.screen import SetupScreen
from war.app.sheets import sheet_contents
from war.app.show import cues, director
from war.model.saved_game import is_under_way
from war.model.settings import SPEEDS

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.screen import Screen, Step
    from war.app.services import Device, Visit
    from war.model.choices import Choices
    from war.model.saved_game import SavedGame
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
            app.words = command.words
            self._screen.reword()
        elif isinstance(command, commands.Refresh):
            app.is_hidden = not command.is_visible
            # A hidden tab catches up when it is next seen.
            if app.is_hidden:
                return None
            app.preferences.reload()
            self._screen.reword()
        if app.host.deal_after_break is not None:
            return None
        if isinstance(command, commands.Begin):
            app.host.tell("ready")
        elif isinstance(command, commands.Change):
            app.preferences.change(command.name, command.value)
            self._screen.reword()
        elif isinstance(command, commands.Press):
            return self._press(command)
        return self._screen.handle(command)

    def _press(self, press: commands.Press) -> Step:
        """The buttons that every screen has. The rest are the screen's own."""
        app, action, settings = self._app, press.action, self._app.preferences.settings
        if action in ("confirm", "cancel"):
            return app.overlays.answer(action == "confirm")
        if action in SHEETS or action == "share-table":
            app.overlays.open(action.split("-")[0])
        elif action in ("close", "back") and app.overlays.depth:
            app.overlays.close()
        elif action in ("reset", "clear"):
            app.overlays.ask(action, lambda: app.records.empty(action == "reset"))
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
            self._deal(step.choices)
        elif isinstance(step, TakeUp):
            self._seat(step.saved, step.is_catching_up)
        elif isinstance(step, ToStart):
            self._leave_screen()
            app.next_game.clear_table()
            self._screen = SetupScreen(app)
            if step.notice:
                app.announcements.post(app.words(step.notice))
        elif isinstance(step, Finish):
            from war.app.play.ending import EndScreen

            table = self._screen.table()
            assert table is not None
            app.overlays.withdraw()
            self._screen = EndScreen(app, step.match, table)

    def _leave_screen(self, is_same_game: bool = False) -> None:
        app = self._app
        if not is_same_game:
            app.host.tell_stop()
            app.overlays.withdraw()
        app.timeline.take_all()
        app.announcements.turn_page()

    def _seat(self, saved: SavedGame, is_catching_up: bool = False) -> None:
        self._leave_screen(is_catching_up)
        self._tables += 1
        self._app.next_game.seat(saved.choices)
        self._screen = PlayScreen(self._app, saved, self._tables)
        if is_catching_up:
            self._app.announcements.post(self._app.words("notice.moved"))

    def _deal(self, choices: Choices, has_had_break: bool = False) -> None:
        app = self._app
        if app.host.wants_breaks and not has_had_break:
            if isinstance(self._screen, PlayScreen):
                self._take(ToStart(notice=""))
            app.overlays.withdraw()
            app.host.start_break(choices, app.slot.load())
            app.timeline.add([(LONGEST_BREAK, cues.BreakOver())])
            return
        saved = dealt(app.device.clock.stamp(), choices, app.device.shuffle)
        app.slot.store(saved)
        self._seat(saved)
        app.timeline.add(director.dealing())

    def _end_break(self) -> Step:
        """Another tab may have begun a game meanwhile, which nobody has agreed to lose."""
        app = self._app
        choices, agreed = app.host.end_break()
        if choices is None:
            return None
        app.timeline.take_all()
        saved = app.slot.load()
        self._screen.handle(commands.Refresh(is_visible=True))
        is_lost = saved is not agreed and is_under_way(saved)
        return app.overlays.ask("play", lambda: self._deal(choices, True), is_lost)

    # Time, and frames

    def _pace(self) -> float:
        host = self._app.host
        return self._screen.pace() if host.deal_after_break is None else float(not host.is_paused)

    def _play_on(self) -> None:
        """Show the cues that are due, and make whatever move needs no person."""
        timeline = self._app.timeline
        while self._pace():
            cue = timeline.take_due()
            if isinstance(cue, cues.BreakOver):
                self._take(self._end_break())
            elif cue is not None:
                self._take(self._screen.follow(cue))
            elif timeline.is_empty and self._screen.plays_by_itself():
                self._take(self._screen.play_on())
            else:
                return

    def _publish(self) -> None:
        self._play_on()
        self._app.timeline.run(self._pace())
        self._show(_frame_of(self._app, self._screen))


def _frame_of(app: Services, screen: Screen) -> Frame:
    start, table, ending, host = screen.start(), screen.table(), screen.ending(), app.host
    state = "setup" if start else "over" if ending else "paused" if app.is_paused else "playing"
    if table and not ending:
        host.tell_state(state)
    for problem in app.storage.take_problems():
        app.announcements.post(app.words(f"notice.{problem.cause}.{problem.document}"))
    notices = app.announcements.notices(table.scene.battles if table else 0) + screen.notices()
    news, settings = app.announcements.take_news(), app.preferences.settings
    is_on_break = host.deal_after_break is not None
    return Frame(
        state=state,
        choices=screen.choices,
        settings=settings,
        words=app.words,
        commentary=screen.commentary,
        characters=tuple(range(len(screen.choices.players))),
        address=app.address.edits,
        notice=" ".join(notices),
        sheets=sheet_contents(app, screen),
        confirming=app.overlays.question,
        is_host_muted=host.is_muted,
        is_silent=settings.muted or host.is_muted or is_on_break,
        is_host_paused=host.is_paused,
        is_on_break=is_on_break,
        start=start,
        table=table,
        ending=ending,
        cues=news.cues,
        speech=news.speech,
        aloud=news.aloud,
        signals=host.take_signals(),
    )
