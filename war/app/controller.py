"""The one controller: commands in, frames out. It owns time, the game and what is stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app import commands, stats
from war.app.bulletin import Bulletin
from war.app.frame import Ending, Frame
from war.app.host import Host
from war.app.keeper import Keeper
from war.app.lobby import Lobby, without_deal
from war.app.picture import table_of
from war.app.play.match import Match, dealt
from war.app.players import commentary_of
from war.app.preferences import Preferences
from war.app.setup import address
from war.app.show import cues, director, narration
from war.app.show.timeline import Timeline
from war.model.saved_game import is_untouched
from war.store.shelf import Shelf

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.app.setup.address import Fields
    from war.app.show.timeline import Clock
    from war.engine.shuffle import Shuffle
    from war.model.choices import Choices
    from war.model.saved_game import SavedGame
    from war.store.record import Record
    from war.store.shelf import Storage
    from war.text.translator import Translator

LONGEST_BREAK = 60_000
# Long enough for two tabs that both claim a game to agree on which wrote last.
CLAIM = 250
_DEALING = ("play", "again", "replay", "new", "continue")


class Controller:
    """`link` has the fields of the page's address. `show` gets a frame after every change."""

    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        shuffle: Shuffle,
        words: Translator,
        link: Fields,
        show: Callable[[Frame], None],
    ) -> None:
        self._shelf = Shelf(storage)
        self._clock, self._shuffle, self._words, self._show = clock, shuffle, words, show
        self._preferences = Preferences(self._shelf, address.settings_in(link))
        self._keeper = Keeper(self._shelf, self._preferences)
        self._lobby = Lobby(self._shelf, link)
        self._timeline = Timeline(clock, self._publish)
        self._host = Host()
        self._bulletin = Bulletin(self._shelf.notices)
        self._match: Match | None = None
        self._matches = 0
        self._ending: Ending | None = None
        self._record: Record | None = None
        self._stickers: list[str] = []
        self._confirming = ""
        self._pauses: set[str] = set()
        self._after_break: Choices | None = None
        # Those shown since the last frame.
        self._cues: list[object] = []
        self._reword()

    def do(self, *asked: object) -> None:
        """Carry out commands, and show one frame for them all."""
        self._timeline.read_clock()
        for command in asked:
            self._carry_out(command)
        self._publish()

    def _carry_out(self, command: object) -> None:
        if isinstance(command, commands.Pause):
            self._pause(command.reason, command.holds)
        elif isinstance(command, commands.Order):
            self._host.obey(command.command)
            if command.command == "continue":
                self._end_break()
        elif isinstance(command, commands.Refresh):
            self._refresh(command.is_visible)
        elif isinstance(command, commands.Translate):
            self._words = command.words
            self._reword()
        elif self._after_break is None:
            self._take_input(command)

    # What people and hosts ask for

    def _take_input(self, command: object) -> None:
        match = self._match
        if isinstance(command, commands.Tap) and match is not None and not self._is_paused:
            self._tap(match, command.seat)
        elif isinstance(command, commands.Answer) and match is not None and not self._is_paused:
            if match.question is not None and not self._has_caught_up():
                self._timeline.add(match.answer(command.reply))
                self._keeper.keep(match)
        elif isinstance(command, commands.Press):
            self._press(command.action)
        elif isinstance(command, commands.Choose):
            self._lobby.choose(command.fields)
            self._reword()
        elif isinstance(command, commands.Change):
            self._preferences.change(command.name, command.value)
            self._reword()
        elif isinstance(command, commands.Begin):
            self._begin(command.wish)

    def _begin(self, wish: str) -> None:
        lobby = self._lobby
        saved = lobby.saved = self._keeper.slot.load()
        self._host.tell("ready")
        if lobby.is_link_bad and wish != "continue":
            wish = ""
        if wish == "continue" or (wish == "start" and lobby.does_saved_fit):
            self._take_up(saved)
        elif wish == "start" and lobby.is_saved_under_way:
            lobby.is_link_blocked = True
        elif wish == "play" and lobby.is_saved_under_way:
            self._confirming = wish
        elif wish in ("start", "play"):
            self._deal(lobby.choices)
        if self._match is None:
            self._bulletin.say(*lobby.notices(self._words, self._preferences.settings))

    def _tap(self, match: Match, seat: int | None) -> None:
        """A tap that may not be taken is dropped, never queued."""
        if seat is not None and match.can_tap(seat):
            self._move(match, match.moving_with(seat))
        elif match.board.scene().is_dealing:
            self._follow_all(match)

    def _press(self, action: str) -> None:
        is_confirmed = action == "confirm"
        if action in ("confirm", "cancel"):
            action, self._confirming = self._confirming if is_confirmed else "", ""
        if action in _DEALING and self._host.is_paused:
            return
        if self._match is None or self._match.is_over:
            self._lobby.saved = self._keeper.slot.load()
        if not is_confirmed and self._needs_confirming(action):
            self._confirming = action
        elif action == "mute" and not self._host.is_muted:
            self._preferences.change("muted", not self._preferences.settings.muted)
        elif action in ("record", "reset", "clear"):
            self._open_record(action)
        elif self._match is None:
            if action == "continue":
                self._take_up(self._lobby.saved)
            elif action == "play" and not self._lobby.is_code_bad:
                self._deal(self._lobby.choices)
        elif not self._match.is_over:
            self._press_at_table(self._match, action)
        elif self._ending is not None and self._ending.is_ready:
            self._press_at_end(self._match, action)

    def _needs_confirming(self, action: str) -> bool:
        match = self._match
        if match is None or match.is_over:
            is_lost = action in ("play", "again", "replay") and self._lobby.is_saved_under_way
        elif action in ("new", "leave", "skip") and match.game.outcome is None:
            is_lost = action == "skip" or not is_untouched(match.saved())
        else:
            is_lost = False
        return is_lost or action in ("reset", "clear")

    def _press_at_table(self, match: Match, action: str) -> None:
        if action == "standing" or (action == "auto" and self._is_hurried(match)):
            # Fast Auto only sums up, so a listener may not know where it has stopped.
            self._bulletin.say(narration.standing(self._commentary, match.board.scene()))
        if action == "auto":
            self._timeline.add(match.set_auto(not match.is_auto))
        elif action == "skip" or (action in ("new", "leave") and match.game.outcome is not None):
            self._skip(match)
        elif action == "leave":
            self._keeper.let_go()
            self._take_up(None)
        elif action == "new" and not self._has_caught_up():
            self._deal(without_deal(match.choices))

    def _press_at_end(self, match: Match, action: str) -> None:
        if action in ("again", "new", "replay"):
            self._deal(match.choices if action == "replay" else without_deal(match.choices))
        elif action == "leave":
            self._take_up(None)

    def _open_record(self, action: str) -> None:
        book = self._keeper.book
        if action != "record":
            (book.reset_wins if action == "reset" else book.clear_scores)()
        self._record = book.read()

    def _pause(self, reason: str, holds: bool) -> None:
        (self._pauses.add if holds else self._pauses.discard)(reason)

    def _refresh(self, is_visible: bool) -> None:
        """A hidden tab catches up when it is next seen."""
        self._pause("hidden", not is_visible)
        if is_visible:
            self._preferences.reload()
            self._reword()
            if self._match is None:
                self._lobby.saved = self._keeper.slot.load()
            else:
                self._has_caught_up()

    # Games coming to the table, and leaving it

    def _deal(self, choices: Choices) -> None:
        if not self._host.wants_breaks:
            self._deal_now(choices)
            return
        if self._match is not None and not self._match.is_over:
            self._take_up(None)
        self._after_break = choices
        self._timeline.add([(LONGEST_BREAK, cues.BreakOver())])
        self._host.tell("break")

    def _end_break(self) -> None:
        choices, self._after_break = self._after_break, None
        if choices is not None:
            self._deal_now(choices)

    def _deal_now(self, choices: Choices) -> None:
        match = self._take_up(dealt(self._clock.stamp(), choices, self._shuffle))
        assert match is not None
        self._lobby.remember(choices)
        self._keeper.keep(match)
        self._timeline.add(director.dealing())

    def _take_up(self, saved: SavedGame | None, is_same_game: bool = False) -> Match | None:
        """Play this game, or with None go to the start screen."""
        if not is_same_game:
            self._host.tell_stop()
            self._stickers = []
            self._pauses.discard("dialog")
        self._timeline.take_all()
        self._bulletin.drop_notices()
        self._matches += 1
        self._ending, self._confirming, self._cues = None, "", []
        self._match = match = None if saved is None else Match(saved, self._shuffle)
        if saved is None or match is None:
            self._lobby.choose({"deal": ""})
            self._lobby.saved = self._keeper.slot.load()
            self._reword()
            return None
        self._lobby.play(saved.choices)
        self._reword()
        scene = match.board.scene()
        self._bulletin.say(narration.opening(self._commentary, scene, saved.choices.rules))
        if saved.unseen is not None:
            self._timeline.add(match.move(saved.unseen.seats, 0))
        # A tab that only follows another must not write over what that one is doing.
        self._keeper.owes_save = match.has_unseen_move and not is_same_game
        return match

    def _has_caught_up(self) -> bool:
        """Follow whatever another tab has done to this game. Returns whether it did anything."""
        match, slot = self._match, self._keeper.slot
        if match is None or match.is_over or not slot.changed_elsewhere():
            return False
        if match.game.outcome is not None and not (match.is_skipping or match.question):
            return False
        saved = slot.load()
        if saved is None and self._shelf.notices:
            # What was written is unreadable, and has been set aside. The game here is still good.
            self._keeper.keep(match)
            return False
        is_same_game = saved is not None and saved.key == match.key
        self._take_up(saved if is_same_game else None, is_same_game)
        self._shelf.notices.append("notice.moved" if is_same_game else "notice.ended")
        return True

    # Moves, and the cues that show them

    def _move(self, match: Match, seats: Sequence[int]) -> None:
        if self._has_caught_up():
            return
        # A seat that joins one already up must not hurry the other's cards along.
        if not match.is_half_played:
            self._follow_all(match)
        self._timeline.add(match.move(seats, self._timeline.time_left()))
        self._keeper.keep(match)

    def _skip(self, match: Match) -> None:
        if match.is_skipping or self._has_caught_up():
            return
        self._timeline.take_all()
        self._pauses.discard("dialog")
        match.start_skipping(f"{self._clock.stamp()} {int(self._clock.now())}")
        if match.game.outcome is None:
            self._keeper.keep(match)
            self._timeline.add([(CLAIM, cues.Rest())])

    def _play_on(self) -> None:
        """Show the cues that are due, and make whatever move needs no person."""
        while self._pace():
            cue, match = self._timeline.take_due(), self._match
            if isinstance(cue, cues.BreakOver):
                self._end_break()
            elif match is None or (cue is None and not self._timeline.is_empty):
                return
            elif cue is not None:
                self._follow(match, cue)
            elif match.is_skipping:
                if not self._has_caught_up():
                    self._timeline.add(match.skip_slice())
            elif match.question or not (match.is_auto or match.is_computers_turn):
                return
            else:
                self._move(match, match.game.due)

    def _follow_all(self, match: Match) -> None:
        for cue in self._timeline.take_all():
            self._follow(match, cue)

    def _follow(self, match: Match, cue: object) -> None:
        self._timeline.add(match.follow(cue))
        self._cues.append(cue)
        self._keeper.keep_once_shown(match)
        if isinstance(cue, cues.End):
            self._end(match)
        elif isinstance(cue, cues.Ready) and self._ending is not None:
            self._ending = Ending(*(self._ending[:-1] + (True,)))
        elif isinstance(cue, narration.TOLD):
            self._bulletin.narrate(self._commentary, match, cue, self._is_hurried(match))
            self._award(match, stats.stickers_for(cue, match.choices, match.board.verdict))

    def _award(self, match: Match, names: list[str]) -> None:
        for name in self._keeper.award(match, names):
            self._stickers.append(name)
            self._follow(match, cues.Sticker(name))

    def _end(self, match: Match) -> None:
        game, outcome, story = match.game, match.game.outcome, match.story
        assert outcome is not None
        # In this order, a crash between the two shows the last move again and counts it once.
        self._keeper.count(match)
        self._keeper.let_go()
        self._bulletin.say(*self._commentary.result(outcome, game.held))
        earned = stats.stickers_at_end(match.choices, outcome, game.battles, story, match.answers)
        self._award(match, earned)
        rivalry = self._keeper.rivalry(match)
        self._ending = Ending(outcome, game.held, story, rivalry, tuple(self._stickers), False)
        self._host.tell_end(outcome.winner, game.battles)

    # Frames

    @property
    def _is_paused(self) -> bool:
        return self._host.is_paused or bool(self._pauses or self._confirming)

    def _is_hurried(self, match: Match) -> bool:
        """Whether battles come too fast for a sound or a sentence each."""
        return match.is_automatic and self._preferences.settings.speed == "fast"

    def _pace(self) -> float:
        """What every delay and animation is multiplied by: 0 while time stands still."""
        match = self._match
        if self._after_break is not None:
            return 0.0 if self._host.is_paused else 1.0
        if match is None or match.is_over:
            return 1.0
        if self._is_paused:
            return 0.0
        if match.is_automatic and not match.is_skipping:
            return director.AUTO_PACE[self._preferences.settings.speed]
        return 1.0

    def _reword(self) -> None:
        self._choices = self._lobby.choices if self._match is None else self._match.choices
        self._commentary = commentary_of(self._words, self._choices, self._preferences.settings)

    def _publish(self) -> None:
        self._play_on()
        pace = self._pace()
        self._timeline.run(pace)
        match, host, settings = self._match, self._host, self._preferences.settings
        notices = self._bulletin.notices(
            self._words, None if match is None else match.board.battles
        )
        start = table = None
        if match is None:
            state, start = "setup", self._lobby.start(self._words)
            notices += self._lobby.notices(self._words, settings)
        else:
            is_paused, is_hurried = self._is_paused, self._is_hurried(match)
            table = table_of(match, self._matches, self._commentary, pace, is_paused, is_hurried)
            state = "over" if match.is_over else "paused" if is_paused else "playing"
            if not match.is_over:
                host.tell_state(state)
        shown, self._cues = tuple(self._cues), []
        speech, aloud = self._bulletin.take_speech()
        frame = Frame(
            state,
            self._choices,
            settings,
            self._words,
            self._commentary,
            tuple(range(len(self._choices.players))),
            " ".join(notices),
            self._confirming,
            host.is_muted,
            settings.muted or host.is_muted or self._after_break is not None,
            host.is_paused,
            self._after_break is not None,
            start,
            table,
            self._ending,
            self._record,
            shown,
            speech,
            aloud if settings.aloud else "",
            host.take_signals(),
        )
        self._show(frame)
