"""The end screen: counts the game, tells its result, and offers the next."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Ending
from war.app.play import results
from war.app.play.stickers import stickers_at_end
from war.app.screen import Deal, Screen, ToStart
from war.app.show import cues, director
from war.model.choices import next_deal
from war.model.saved_game import is_under_way

if TYPE_CHECKING:
    from war.app.frame import Table
    from war.app.screen import Finish, Step
    from war.app.services import Services
    from war.model.choices import Choices


class EndScreen(Screen):
    """`table` is as the game left it."""

    def __init__(self, app: Services, finish: Finish, table: Table) -> None:
        self._match, self._slot, self._is_ready = finish.match, finish.slot, False
        match, game, outcome = self._match, self._match.game, self._match.game.outcome
        assert outcome is not None
        self._outcome = outcome
        self._table = replace(table, is_auto=False, is_skipping=False, pace=1.0)
        # In this order, a crash between the two shows the last move again and counts it once.
        results.count(app, match)
        self._slot.give_up()
        super().__init__(app, match.choices, match.seats)
        app.announcements.cues.append(cues.End())
        app.announcements.say(*self.commentary.result(outcome, game.held))
        for name in results.award(app, match, stickers_at_end(match)):
            app.announcements.say(app.words("end.sticker", name=app.words(f"sticker.{name}.name")))
        if match.choices.is_apart:
            app.next_game.seat(next_deal(match.choices))
        app.host.tell_end(outcome.winner, game.battles)
        app.timeline.add([(director.READY, cues.Ready())])

    def reword(self) -> None:
        super().reword()
        self._rivalry = results.rivalry(self._app, self._match, self.commentary.names)

    def handle(self, command: object) -> Step:
        action = command.action if isinstance(command, commands.Press) else ""
        if action == "apart":
            return ToStart(then=command)
        if self.has_lost_a_player():
            return ToStart(then=None)
        if not self._is_ready or action not in self._offers():
            return None
        if action == "next-player":
            return ToStart(then=commands.Invite(choices=self.choices))
        if action == "leave":
            if self._app.next_game.is_for_a_class:
                # The next child may be the one who has pressed it.
                self._app.roster.change(seated=())
            return ToStart(then=None)
        if self._app.host.is_paused:
            return None
        deal = Deal(choices=self._choices_for(action), seats=self.seats)
        return self._app.overlays.ask("play", lambda: deal, is_under_way(self._slot.load()))

    def follow(self, cue: object) -> Step:
        self._is_ready = self._is_ready or isinstance(cue, cues.Ready)
        return None

    def table(self) -> Table:
        return self._table

    def ending(self) -> Ending:
        match = self._match
        return Ending(
            outcome=self._outcome,
            held=match.game.held,
            story=match.story,
            rivalry=self._rivalry,
            stickers=tuple(match.stickers),
            scores=match.answers.scores,
            offers=self._offers(),
            is_ready=self._is_ready,
        )

    def _missed(self) -> list[str]:
        return [question for score in self._match.answers.scores for question in score.missed]

    def _offers(self) -> tuple[str, ...]:
        choices = self.choices
        is_lesson = choices.lesson is not None and not choices.is_apart
        offers = (
            ("again", True),
            ("practise", is_lesson and self._missed()),
            ("next-player", is_lesson and "players" not in self._app.hidden),
            ("replay", choices.deal and not choices.is_apart),
            ("leave", True),
        )
        return tuple([action for action, is_offered in offers if is_offered])

    def _choices_for(self, action: str) -> Choices:
        """Missed facts come back in any game with no code. Practice keeps to their tables too."""
        choices = self.choices if action == "replay" else next_deal(self.choices)
        plan = choices.lesson
        if action == "practise" and plan is not None and not plan.tables:
            from war.learn.practice import plan_for

            tables = plan_for(plan.lesson, self._missed()).tables
            return replace(choices, lesson=replace(plan, tables=tables))
        return choices
