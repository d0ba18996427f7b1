"""One visit to the page: which game is on, why it is paused, and keeping it safe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.play.match import Match
from war.play.messages import CATALOGUE
from war.play.record import Record
from war.play.save import SaveSlot
from war.play.settings import Settings
from war.play.sitting import Sitting

if TYPE_CHECKING:
    from war.engine.shuffle import Shuffle
    from war.play.cues import Cue
    from war.play.ports import Clock, View
    from war.play.shelf import Shelf
    from war.play.sitting import Choices

# Stored from the last move to the end screen, so that a page closed between can tell it next time.
_UNSEEN_RESULT = "unseen-result"


class Session:
    def __init__(self, shelf: Shelf, clock: Clock, shuffle: Shuffle, view: View) -> None:
        self.settings = Settings(shelf)
        self.record = Record(shelf)
        self.match: Match | None = None
        self._shelf = shelf
        self._clock = clock
        self._shuffle = shuffle
        self._view = view
        self._slot = SaveSlot(shelf, shuffle)
        self._pauses: set[str] = set()
        self._has_warned = False
        missed = f"missed.{shelf.read(_UNSEEN_RESULT)}"
        if missed in CATALOGUE:
            shelf.notices.append(missed)
            shelf.write(_UNSEEN_RESULT, "")

    @property
    def state(self) -> str:
        if self.match is None:
            return "setup"
        if self.match.is_over:
            return "over"
        return "paused" if self._pauses else "playing"

    def saved_game(self) -> Sitting | None:
        return self._slot.load()

    def tell_notices(self) -> None:
        """Tell the player of anything that had to be set aside."""
        while self._shelf.notices:
            self._view.tell(self._shelf.notices.pop(0))

    def deal(self, key: str, choices: Choices) -> None:
        """Start a new game in place of any saved one."""
        sitting = Sitting.deal(key, choices, self._shuffle)
        self._shelf.write("choices", choices.as_query())
        self.take_up(sitting)
        self.keep(sitting)

    def take_up(self, sitting: Sitting | None) -> None:
        """Play this game, or with None go to the start screen."""
        if self.match is not None:
            self.match.stop()
        self.match = None if sitting is None else Match(sitting, self._clock, self)
        self._view.change_match()
        if self.match is not None:
            self.match.speed = self.settings["speed"]
            self.match.set_paused(bool(self._pauses))

    def leave(self) -> None:
        """Give up the game on the table, but never one that another tab has saved since."""
        if self._is_under_way() and not self._slot.changed_elsewhere():
            self._slot.clear()
        self._shelf.write(_UNSEEN_RESULT, "")
        self.take_up(None)

    def set_pause(self, reason: str, holds: bool) -> None:
        """The game is paused while any reason holds."""
        was_paused = bool(self._pauses)
        if holds:
            self._pauses.add(reason)
        else:
            self._pauses.discard(reason)
        if self.match is not None and was_paused != bool(self._pauses):
            self.match.set_paused(bool(self._pauses))

    def catch_up(self) -> bool:
        """Follow whatever another tab has done to this game. Returns whether it did anything."""
        if self.match is None or not self._is_under_way() or not self._slot.changed_elsewhere():
            return False
        saved = self._slot.load()
        if saved is None and self._shelf.notices:
            # What was written is unreadable, and has been set aside. The game here is still good.
            self.keep(self.match.sitting)
            self.tell_notices()
            return False
        is_same_game = saved is not None and saved.key == self.match.sitting.key
        self.take_up(saved if is_same_game else None)
        self._view.tell("moved-elsewhere" if is_same_game else "ended-elsewhere")
        return True

    def may_move(self) -> bool:
        return not self.catch_up()

    def keep(self, sitting: Sitting) -> None:
        outcome = sitting.game.outcome
        if outcome is not None:
            # In this order, a crash between the two replays the last move and counts it once.
            self.record.count(sitting, outcome.winner)
            self._slot.clear()
            result = "draw" if outcome.winner is None else f"{sitting.mode}.{outcome.winner}"
            self._shelf.write(_UNSEEN_RESULT, result)
        elif not self._slot.store(sitting) and not self._has_warned:
            self._has_warned = True
            self._view.tell("not-saved")

    def show(self, cues: list[Cue]) -> None:
        if cues and cues[-1].kind == "end":
            self._shelf.write(_UNSEEN_RESULT, "")
        self._view.show(cues)

    def _is_under_way(self) -> bool:
        return self.match is not None and self.match.sitting.game.outcome is None
