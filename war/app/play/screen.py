"""The table: takes taps and answers, keeps the game saved, and paces what plays by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.app.frame import Table
from war.app.names import commentary_of
from war.app.play import results
from war.app.play.match import Match
from war.app.screen import Deal, Finish, Screen, TakeUp, ToStart
from war.app.show import cues, director, narration
from war.model.choices import can_play_itself, next_deal
from war.model.saved_game import is_untouched

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.play.questions import Marker
    from war.app.play.tactics import Tactics
    from war.app.screen import Step
    from war.app.services import Services
    from war.engine.cards import Card
    from war.store.save_slot import SaveSlot

# Who makes the moves. A game that every person is out of plays by itself, unless it is HELD.
BY_HAND, AUTO, HELD, SKIPPING = "by hand", "auto", "held", "skipping"
# Long enough for two tabs that both claim a game to agree on which wrote last.
CLAIM = 250
# A slice of a skip leaves the page free soon, and MicroPython collects garbage only between them.
SLICE_TIME, BATTLES_PER_SLICE = 25, 100
# A rival seems to think, so that the led card can be taken in.
THINKING = 700
_STICKER_WAIT = 1400
_LONGEST_VALUE = 3


class PlayScreen(Screen):
    slot: SaveSlot

    def __init__(self, app: Services, slot: SaveSlot, number: int) -> None:
        saved = slot.saved
        assert saved is not None
        super().__init__(app, saved.choices, saved.seats)
        self.slot, self._number, self._driver = slot, number, BY_HAND
        self._match = match = Match(saved, app.device.shuffle)
        self._marker: Marker | None = None
        self._tactics: Tactics | None = None
        if saved.choices.asks:
            from war.app.play import questions

            self._marker = questions.Marker(app.storage, match)
        if saved.choices.rules.hand:
            from war.app.play import tactics

            self._tactics = tactics.Tactics(app.records, match)
        scene, unseen = match.board.scene(), saved.unseen
        app.announcements.say(narration.opening(self.commentary, scene, saved.choices.rules))
        if unseen is not None:
            app.timeline.add(match.play(unseen.seats, 0, unseen.card, not unseen.is_told))

    def handle(self, command: object) -> Step:
        if isinstance(command, commands.Tap):
            return self._tap(command.seat)
        if isinstance(command, commands.Pick):
            return self._pick(command.seat, command.card)
        if isinstance(command, commands.Answer):
            return self._answer(command.reply)
        if isinstance(command, commands.Press):
            return self._press(command.action)
        return self._catch_up() if isinstance(command, commands.Refresh) else None

    def follow(self, cue: object) -> Step:
        app, match = self._app, self._match
        if isinstance(cue, cues.End):
            return Finish(match=match, slot=self.slot)
        app.timeline.add(match.follow(cue, self._is_automatic))
        app.announcements.cues.append(cue)
        if isinstance(cue, narration.TOLD):
            self._narrate(cue)
        if isinstance(cue, (cues.Verdict, cues.Tie)):
            # After a war, a sticker waits until the spoils have been seen.
            wait = _STICKER_WAIT if isinstance(cue, cues.Verdict) and cue.battle.wars else 0
            new = results.award(app, match, match.move.stickers)
            app.timeline.add([(wait, cues.Sticker(name=name)) for name in new])
            # The verdict has been seen, so a reload need not show its move again.
            unseen = self.slot.saved.unseen if self.slot.saved else None
            if unseen and not unseen.is_told and self.slot.written_elsewhere() is None:
                self._keep()
        return None

    def pace(self) -> float:
        if self._app.is_paused:
            return 0.0
        is_on_auto = self._is_automatic and self._driver != SKIPPING
        return director.AUTO_PACE[self._app.preferences.settings.speed] if is_on_auto else 1.0

    def has_work(self) -> bool:
        match = self._match
        if match.move.question is not None or self._driver == HELD:
            return False
        return self._driver != BY_HAND or match.is_computers_turn

    def work(self) -> Step:
        if self._driver == SKIPPING:
            return self._catch_up() or self._skip_a_slice()
        return self._move(
            self._match.game.due, self._tactics.rivals_card() if self._tactics else None
        )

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
        can_play = [is_by_hand and match.can_play(seat) for seat in seats]
        game: Any = match.game
        is_choosing = game.is_choosing
        caller = match.people[match.answers.calls % len(match.people)]
        return Table(
            number=self._number,
            scene=scene,
            can_tap=tuple([can and not is_choosing for can in can_play]),
            can_pick=tuple([can and is_choosing for can in can_play]),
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
            progress=(game.done, game.total) if self.choices.lesson else None,
            hint=self._tactics.hint() if self._tactics and not is_paused else "",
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
        can_play = seat is not None and self._driver == BY_HAND and match.can_play(seat)
        if seat is not None and can_play and not match.game.is_choosing:
            return self._move(match.moving_with(seat))
        if match.board.scene().is_dealing:
            self._follow_all()
        return None

    def _pick(self, seat: int, name: str) -> Step:
        match = self._match
        if self._app.is_paused or not (match.can_play(seat) and match.game.is_choosing):
            return None
        cards = [card for card in match.game.hands[seat] if card.name == name]
        return self._move([seat], cards[0]) if cards else None

    def _answer(self, reply: int | None) -> Step:
        app, marker = self._app, self._marker
        if app.is_paused or marker is None or self._match.move.question is None:
            return None
        step = self._catch_up()
        is_right = None if step else marker.judge(reply, app.device.clock.day(0))
        if is_right is not None:
            app.timeline.add(self._match.after_answer(is_right))
            self._keep()
        return step

    def _press(self, action: str) -> Step:
        app, match = self._app, self._match
        is_going = match.game.outcome is None
        if action == "same":
            return self._answer(None)
        if action.startswith("key-"):
            return self._type(action[len("key-") :])
        if action == "apart" and not self.choices.rules.hand:
            return ToStart(then=commands.Press(action="apart:" + self.choices.deal))
        if action in ("auto", "skip") and not can_play_itself(self.choices):
            return None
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
        if self._driver == SKIPPING and self.slot.written_elsewhere() is None:
            self._keep()
        if self._is_automatic:
            self._driver = HELD if match.is_unattended else BY_HAND
        else:
            self._driver = AUTO
            if match.move.question is not None:
                self._app.timeline.add(match.tell())

    def _leave(self) -> Step:
        self.slot.give_up()
        return self._back_to_start()

    def _deal_anew(self) -> Step:
        return self._catch_up() or Deal(choices=next_deal(self.choices), seats=self.seats)

    # Moves

    def _move(self, seats: Sequence[int], card: Card | None = None) -> Step:
        step, match, timeline = self._catch_up(), self._match, self._app.timeline
        if step is None:
            # A seat that joins one already up must not hurry the other's cards along.
            if not match.is_half_played:
                self._follow_all()
            timeline.add(match.play(seats, timeline.time_left(), card))
            self._keep()
            if self._tactics is not None:
                self._tactics.note_progress()
                timeline.add([(THINKING, cues.Rest())] * match.is_computers_turn)
        return step

    def _follow_all(self) -> None:
        for cue in self._app.timeline.take_all():
            self.follow(cue)

    def _skip(self) -> Step:
        app, match = self._app, self._match
        step = self._catch_up()
        app.overlays.withdraw()
        if step is None and self._driver != SKIPPING:
            app.timeline.take_all()
            results.award(app, match, match.move.stickers)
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
        stickers = []
        for _ in range(BATTLES_PER_SLICE):
            stickers += match.skip_battle()
            if match.game.outcome is not None or app.device.clock.now() > until:
                break
        results.award(app, match, list(set(stickers)))
        match.show_as_it_stands()
        if match.game.outcome is not None:
            return Finish(match=match, slot=self.slot)
        app.timeline.add([(1, cues.Rest())])
        return None

    def _keep(self) -> None:
        app, match = self._app, self._match
        self.slot.store(match.saved())
        if match.is_settled and not results.count(app, match):
            # The result matters more than showing its last move again, so that makes room.
            self.slot.give_up()

    def _catch_up(self) -> Step:
        """Follow whatever another tab has done to this game."""
        slot, match = self.slot, self._match
        written = slot.written_elsewhere()
        if self.has_lost_a_player():
            return ToStart(then=commands.Tell(key="notice.ended"))
        if written is None or (match.game.outcome is not None and match.move.question is None):
            return None
        saved = slot.load()
        if saved is None and written:
            # What was written is unreadable, and has been set aside. The game here is still good.
            self._keep()
            return None
        if saved is not None and saved.key == match.key:
            return TakeUp(slot=slot, is_catching_up=True)
        return ToStart(then=commands.Tell(key="notice.ended"))

    def _narrate(self, cue: object) -> None:
        app, match, is_hurried = self._app, self._match, self._is_hurried
        scene, question = match.board.scene(), match.move.question

        def words_of(commentary: Any, is_aloud: bool) -> str:
            if isinstance(cue, cues.Asked) and question is not None:
                cards = [narration.front_cards(side) for side in scene.sides]
                asked = question.seat, question.kind, cards, question.solved, question.why
                return str(commentary.asking(*asked))
            if is_aloud:
                return "" if is_hurried else narration.aloud(commentary, cue)
            return narration.announcement(commentary, cue, scene, is_hurried)

        app.announcements.say(words_of(self.commentary, False))
        if app.preferences.settings.aloud:
            nameless = commentary_of(app.words, app.roster.read(), self.choices, self.seats, True)
            app.announcements.say_aloud(words_of(nameless, True))
