"""The end screen: counts the game, tells its result, and offers the next."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Ending
from war.app.names import commentary_of, who_plays
from war.app.play import results
from war.app.play.stickers import stickers_at_end
from war.app.screen import Deal, Screen, ToStart
from war.app.show import cues, director, narration
from war.model.choices import without_deal
from war.model.record import rivalry_of
from war.model.saved_game import is_under_way

if TYPE_CHECKING:
    from war.app.frame import Table
    from war.app.play.match import Match
    from war.app.screen import Step
    from war.app.services import Services


class EndScreen(Screen):
    """`table` is as the game left it."""

    def __init__(self, app: Services, match: Match, table: Table) -> None:
        game, outcome = match.game, match.game.outcome
        assert outcome is not None
        self._app, self.choices = app, match.choices
        self._table = replace(table, is_auto=False, is_skipping=False, pace=1.0)
        self.reword()
        # In this order, a crash between the two shows the last move again and counts it once.
        results.count(app, match)
        app.slot.give_up()
        told = app.announcements
        told.cues.append(cues.End())
        told.say(*self.commentary.result(outcome, game.held))
        earned = stickers_at_end(match.choices, outcome, game.battles, match.story, match.answers)
        for name in results.award(app, match, earned):
            cue = cues.Sticker(name=name)
            told.say(narration.announcement(self.commentary, cue, table.scene, False))
        rivals = () if match.choices.deal else app.records.read().rivals
        self._ending = Ending(
            outcome=outcome,
            held=game.held,
            story=match.story,
            rivalry=rivalry_of(rivals, who_plays(match.choices, app.preferences.settings)),
            stickers=tuple(match.stickers),
        )
        app.host.tell_end(outcome.winner, game.battles)
        app.timeline.add([(director.READY, cues.Ready())])

    def reword(self) -> None:
        app = self._app
        self.commentary = commentary_of(app.words, self.choices, app.preferences.settings)

    def handle(self, command: object) -> Step:
        app = self._app
        if not isinstance(command, commands.Press) or not self._ending.is_ready:
            return None
        if command.action in ("again", "replay") and not app.host.is_paused:
            choices = self.choices if command.action == "replay" else without_deal(self.choices)
            is_lost = is_under_way(app.slot.load())
            return app.overlays.ask("play", lambda: Deal(choices=choices), is_lost)
        return ToStart(notice="") if command.action == "leave" else None

    def follow(self, cue: object) -> Step:
        self._ending = replace(self._ending, is_ready=isinstance(cue, cues.Ready))
        return None

    def table(self) -> Table:
        return self._table

    def ending(self) -> Ending:
        return self._ending
