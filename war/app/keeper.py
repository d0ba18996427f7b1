"""Keeps the game on the table safe, and puts it in the record when it ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.players import lone_person, who_plays
from war.store.record import SIDES, Progress, RecordBook
from war.store.slot import SaveSlot

if TYPE_CHECKING:
    from war.app.match import Match
    from war.store.settings import Settings
    from war.store.shelf import Shelf


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self.slot = SaveSlot(shelf)
        self.book = RecordBook(shelf)
        self._shelf = shelf
        self._has_warned = False

    def keep(self, match: Match) -> None:
        if not self.slot.store(match.saved()) and not self._has_warned:
            self._has_warned = True
            self._shelf.notices.append("notice.not_saved")

    def let_go(self) -> None:
        """Give up the saved game, but never one that another tab has saved since."""
        if not self.slot.changed_elsewhere():
            self.slot.clear()

    def count(self, match: Match, settings: Settings) -> None:
        """Put a finished game in the record, once. A coded game counts in none."""
        choices, outcome = match.choices, match.game.outcome
        if outcome is None or choices.deal:
            return
        players, winner = who_plays(choices, settings), outcome.winner
        scores = [
            Progress(players[seat], kind, ((right, asked),))
            for seat, kind, right, asked in match.answers.scores
        ]
        kind, person = SIDES[len(players) - 1][0], lone_person(choices)
        if len(players) == 2 and person is not None:
            # Against the computer, the person's side comes first wherever they sat.
            kind, players = SIDES[0][0], players[person:] + players[:person]
            winner = None if winner is None else int(winner != person)
        self.book.count(match.key, f"{kind}-{choices.rules.length}", players, winner, scores)
