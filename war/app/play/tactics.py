"""What a game of Tactics adds at the table: the rival's pick, and a first game's hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.events import TurnedUp
from war.engine.rivals import pick
from war.engine.scoring import with_aces_placed
from war.model.record import Awards

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.engine.cards import Card
    from war.store.record import RecordBook

_BEATING_BATTLES = 6


class Tactics:
    def __init__(self, records: RecordBook, match: Match) -> None:
        self._records, self._match = records, match
        self._learners = [
            seat for seat in match.people if not records.awards(match.seats[seat]).knows_tactics
        ]

    def rivals_card(self) -> Card | None:
        game = self._match.game
        return pick(game, self._match.choices.rival) if game.is_choosing else None

    def hint(self) -> str:
        """How to lead, how to answer and how to start a war, each when the hand allows it."""
        match, game = self._match, self._match.game
        if match.board.scene().turn not in self._learners or not game.is_choosing:
            return ""
        led = [event.card for event in game.battle_so_far if isinstance(event, TurnedUp)]
        if not led:
            return "pick" if game.battles < 2 else ""
        ranking = game.rules.ranking
        pairs = [
            with_aces_placed(ranking, [it.number, led[0].number]) for it in game.hands[game.due[0]]
        ]
        if any(own == other for own, other in pairs) and not any(match.story.wars):
            return "war"
        can_win = any(
            (own < other) if ranking == "lowest-wins" else own > other for own, other in pairs
        )
        return "beat" if can_win and game.battles < _BEATING_BATTLES else ""

    def note_progress(self) -> None:
        """The hints are for one whole game."""
        while self._learners and self._match.game.outcome is not None:
            self._records.award(self._match.seats[self._learners.pop()], Awards(knows_tactics=True))
