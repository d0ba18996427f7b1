"""What a game of Tactics adds at the table: the rival's pick, and a first game's hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.events import TurnedUp
from war.engine.rivals import pick
from war.model.record import Awards

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.engine.cards import Card
    from war.store.record import RecordBook

# Each seat has then led twice and answered twice.
_HINTED_BATTLES = 4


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
        """How to lead, how to answer, and then how to start a war."""
        match, game = self._match, self._match.game
        if not (game.is_choosing and game.due[0] in self._learners and match.can_play(game.due[0])):
            return ""
        led = [event.card for event in game.battle_so_far if isinstance(event, TurnedUp)]
        if game.battles < _HINTED_BATTLES // 2:
            return "beat" if led else "pick"
        return "war" if led and game.battles < _HINTED_BATTLES else ""

    def note_progress(self) -> None:
        while self._learners and self._match.game.battles >= _HINTED_BATTLES:
            self._records.award(self._match.seats[self._learners.pop()], Awards(knows_tactics=True))
