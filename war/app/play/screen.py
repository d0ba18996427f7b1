"""The table: takes taps and answers, keeps the game saved, and paces what plays by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Table
from war.app.names import commentary_of
from war.app.play import results
from war.app.play.match import Match
from war.app.screen import Deal, Finish, Screen, TakeUp, ToStart
from war.app.show import cues, director, narration
from war.model.choices import without_deal
from war.model.saved_game import is_untouched

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.screen import Step
    from war.app.services import Services
    from war.model.saved_game import SavedGame

# Who makes the moves. A game that every person is out of plays by itself, unless it is HELD.
BY_HAND, AUTO, HELD, SKIPPING = "by hand", "auto", "held", "skipping"
# Long enough for two tabs that both claim a game to agree on which wrote last.
CLAIM = 250
# A slice of a skip leaves the page free soon, and MicroPython collects garbage only between them.
SLICE_TIME, BATTLES_PER_SLICE = 25, 100
_LONGEST_VALUE = 3


class PlayScreen(Screen):
    def __init__(self, app: Services, saved: SavedGame, number: int) -> None:
        self._app, self._number, self.choices = app, number, saved.choices
        self._match = match = Match(saved, app.device.shuffle)
        self._driver = BY_HAND
        self.reword()
        scene = match.board.scene()
        app.announcements.say(narration.opening(self.commentary, scene, saved.choices.rules))
        if saved.unseen is not None:
            app.timeline.add(match.play(saved.unseen.seats, 0, not saved.unseen.is_told))

    def reword(self) -> None:
        app = self._app
        self.commentary = commentary_of(app.words, self.choices, app.preferences.settings)

    def handle(self, command: object) -> Step:
        if isinstance(command, commands.Tap):
            return self._tap(command.seat)
        if isinstance(command, commands.Answer):
            return self._answer(command.reply)
        if isinstance(command, commands.Press):
            return self._press(command.action)
        return self._catch_up() if isinstance(command, commands.Refresh) else None

    def follow(self, cue: object) -> Step:
        app, match = self._app, self._match
        if isinstance(cue, cues.End):
            return Finish(match=match)
        if isinstance(cue, cues.Sticker) and not results.award(app, match, [cue.name]):
            return None
        app.timeline.add(match.follow(cue, self._is_automatic))
        app.announcements.cues.append(cue)
        if isinstance(cue, narration.TOLD):
            self._narrate(cue)
        # The verdict has been seen, so a reload need not show its move again.
        is_told, saved = isinstance(cue, (cues.Verdict, cues.Tie)), app.slot.saved
        is_stale = is_told and saved and saved.unseen and not saved.unseen.is_told
        if is_stale and app.slot.written_elsewhere() is None:
            self._keep()
        return None

    def pace(self) -> float:
        if self._app.is_paused:
            return 0.0
        is_on_auto = self._is_automatic and self._driver != SKIPPING
        return director.AUTO_PACE[self._app.preferences.settings.speed] if is_on_auto else 1.0

    def plays_by_itself(self) -> bool:
        match = self._match
        if match.move.question is not None or self._driver == HELD:
            return False
        return self._driver != BY_HAND or match.is_computers_turn

    def play_on(self) -> Step:
        if self._driver == SKIPPING:
            return self._catch_up() or self._skip_a_slice()
        return self._move(self._match.game.due)

    def table(self) -> Table:
        match, words, is_paused = self._match, self._app.words, self._app.is_paused
        scene, seats = match.board.scene(), range(len(self.choices.players))
        is_automatic = self._is_automatic
        if is_paused or self._driver in (SKIPPING, HELD):
            is_skipping = self._driver == SKIPPING and not is_paused
            captions = [words("caption.skipping" if is_skipping else "caption.paused")] * len(seats)
        else:
            captions = [
                narration.caption(self.commentary, scene, seat, is_automatic)
                if seat in match.people
                else ""
                for seat in seats
            ]
        is_by_hand = self._driver == BY_HAND and not is_paused
        caller = match.people[match.answers.calls % len(match.people)]
        return Table(
            number=self._number,
            scene=scene,
            can_tap=tuple([is_by_hand and match.can_play(seat) for seat in seats]),
            captions=tuple(captions),
            pace=self.pace() or 1.0,
            is_auto=is_automatic,
            is_unattended=match.is_unattended,
            is_skipping=self._driver == SKIPPING,
            is_hurried=self._is_hurried,
            question=match.move.question,
            caller=caller if self.choices.asks and not is_automatic else None,
            answers=match.answers,
            recent=match.recent(),
        )

    @property
    def _is_automatic(self) -> bool:
        return self._match.is_unattended if self._driver == BY_HAND else self._driver != HELD

    @property
    def _is_hurried(self) -> bool:
        """Whether battles come too fast for a sound or a sentence each."""
        return self._is_automatic and self._app.preferences.settings.speed == "fast"

    # What people ask for

    def _tap(self, seat: int | None) -> Step:
        """A tap that may not be taken is dropped, never queued."""
        match = self._match
        if self._app.is_paused:
            return None
        if seat is not None and self._driver == BY_HAND and match.can_play(seat):
            return self._move(match.moving_with(seat))
        if match.board.scene().is_dealing:
            self._follow_all()
        return None

    def _answer(self, reply: int | None) -> Step:
        if self._app.is_paused or self._match.move.question is None:
            return None
        step = self._catch_up()
        if step is None:
            self._app.timeline.add(self._match.answer(reply))
            self._keep()
        return step

    def _press(self, action: str) -> Step:
        app, match = self._app, self._match
        is_going = match.game.outcome is None
        if action == "same":
            return self._answer(None)
        if action.startswith("key-"):
            return self._type(action[len("key-") :])
        if action == "skip" or (action in ("new", "leave") and not is_going):
            return app.overlays.ask("skip", self._skip, is_going and self._driver != SKIPPING)
        if action == "leave":
            return app.overlays.ask("leave", self._leave, not is_untouched(match.saved()))
        if action == "new" and not app.host.is_paused:
            return app.overlays.ask("play", self._deal_anew, not is_untouched(match.saved()))
        if action == "standing" or (action == "auto" and self._is_hurried):
            # Fast Auto only sums up, so a listener may not know where it has stopped.
            app.announcements.say(narration.standing(self.commentary, match.board.scene()))
        if action == "auto":
            self._toggle_auto()
        return None

    def _type(self, key: str) -> Step:
        question = self._match.move.question
        if question is None or question.kind != "value" or self._app.is_paused:
            return None
        if key == "check":
            return self._answer(int(question.typed)) if question.typed else None
        typed = question.typed[:-1] if key == "erase" else question.typed + key
        self._match.type_digits(typed[:_LONGEST_VALUE])
        return None

    def _toggle_auto(self) -> None:
        """Whatever is playing by itself stops, a skip too."""
        match = self._match
        if self._driver == SKIPPING and match.game.outcome is not None:
            return
        if self._driver == SKIPPING and self._app.slot.written_elsewhere() is None:
            self._keep()
        if self._is_automatic:
            self._driver = HELD if match.is_unattended else BY_HAND
        else:
            self._driver = AUTO
            if match.move.question is not None:
                self._app.timeline.add(match.tell())

    def _leave(self) -> Step:
        self._app.slot.give_up()
        return ToStart(notice="")

    def _deal_anew(self) -> Step:
        return self._catch_up() or Deal(choices=without_deal(self.choices))

    # Moves

    def _move(self, seats: Sequence[int]) -> Step:
        step, timeline = self._catch_up(), self._app.timeline
        if step is None:
            # A seat that joins one already up must not hurry the other's cards along.
            if not self._match.is_half_played:
                self._follow_all()
            timeline.add(self._match.play(seats, timeline.time_left()))
            self._keep()
        return step

    def _follow_all(self) -> None:
        for cue in self._app.timeline.take_all():
            self.follow(cue)

    def _skip(self) -> Step:
        app, match = self._app, self._match
        step = self._catch_up()
        app.overlays.withdraw()
        if step is None and self._driver != SKIPPING:
            unseen = [cue.name for cue in app.timeline.take_all() if isinstance(cue, cues.Sticker)]
            results.award(app, match, unseen + list(match.move.stickers))
            self._driver = SKIPPING
            match.start_skipping(f"{app.device.clock.stamp()} {int(app.device.clock.now())}")
            match.show_as_it_stands()
            if match.game.outcome is None:
                self._keep()
                app.timeline.add([(CLAIM, cues.Rest())])
        return step

    def _skip_a_slice(self) -> Step:
        app, match = self._app, self._match
        until = app.device.clock.now() + SLICE_TIME
        stickers: list[str] = []
        for _ in range(BATTLES_PER_SLICE):
            stickers += match.skip_battle()
            if match.game.outcome is not None or app.device.clock.now() > until:
                break
        results.award(app, match, sorted(set(stickers)))
        match.show_as_it_stands()
        if match.game.outcome is not None:
            return Finish(match=match)
        app.timeline.add([(1, cues.Rest())])
        return None

    def _keep(self) -> None:
        app, match = self._app, self._match
        app.slot.store(match.saved())
        if match.is_settled and not results.count(app, match):
            # The result matters more than showing its last move again, so that makes room.
            app.slot.give_up()

    def _catch_up(self) -> Step:
        """Follow whatever another tab has done to this game."""
        slot, match = self._app.slot, self._match
        written = slot.written_elsewhere()
        if written is None or (match.game.outcome is not None and match.move.question is None):
            return None
        saved = slot.load()
        if saved is None and written:
            # What was written is unreadable, and has been set aside. The game here is still good.
            self._keep()
            return None
        if saved is not None and saved.key == match.key:
            return TakeUp(saved=saved, is_catching_up=True)
        return ToStart(notice="notice.ended")

    def _narrate(self, cue: object) -> None:
        match, commentary, told = self._match, self.commentary, self._app.announcements
        scene, question = match.board.scene(), match.move.question
        if isinstance(cue, cues.Asked) and question is not None:
            spoken = aloud = narration.asking(commentary, question, scene, self.choices.rules)
        else:
            spoken = narration.announcement(commentary, cue, scene, self._is_hurried)
            aloud = "" if self._is_hurried else narration.aloud(commentary, cue)
        told.say(spoken)
        if self._app.preferences.settings.aloud:
            told.say_aloud(aloud)
