"""Keeps the game on the table safe, and puts what it comes to in the record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.players import who_plays
from war.model.choices import lone_person
from war.store.record import SIDES, Progress, RecordBook, rivalry_of
from war.store.slot import SaveSlot

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.app.preferences import Preferences
    from war.store.record import Rivalry
    from war.store.shelf import Shelf


class Keeper:
    """A coded game is saved like any other, but counts in no record and earns no sticker."""

    def __init__(self, shelf: Shelf, preferences: Preferences) -> None:
        self.slot = SaveSlot(shelf)
        self.book = RecordBook(shelf)
        # Whether the save holds an unseen move of this tab's, to be put right once it is shown.
        self.owes_save = False
        self._shelf, self._preferences = shelf, preferences
        self._has_warned = False

    def keep(self, match: Match) -> None:
        self.owes_save = match.has_unseen_move
        if not self.slot.store(match.saved()) and not self._has_warned:
            self._has_warned = True
            self._shelf.notices.append("notice.not_saved")
        if match.is_settled:
            self.count(match)

    def keep_once_shown(self, match: Match) -> None:
        if self.owes_save and not match.has_unseen_move:
            self.owes_save = False
            if not self.slot.changed_elsewhere():
                self.keep(match)

    def let_go(self) -> None:
        """Give up the saved game, but never one that another tab has saved since."""
        self.owes_save = False
        if not self.slot.changed_elsewhere():
            self.slot.clear()

    def count(self, match: Match) -> None:
        """Put a finished game in the record, once."""
        choices, outcome = match.choices, match.game.outcome
        if outcome is None or choices.deal:
            return
        players, winner = who_plays(choices, self._preferences.settings), outcome.winner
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

    def award(self, match: Match, stickers: list[str]) -> list[str]:
        """Returns those that are new to the book."""
        return self.book.award(stickers) if stickers and not match.choices.deal else []

    def rivalry(self, match: Match) -> Rivalry | None:
        rivals = () if match.choices.deal else self.book.read().rivals
        return rivalry_of(rivals, who_plays(match.choices, self._preferences.settings))
