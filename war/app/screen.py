"""What the controller asks of each screen, and the steps that lead from one to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.app import commands
from war.app.names import characters_of, commentary_of
from war.model.choices import COMPUTER
from war.model.players import GUEST

if TYPE_CHECKING:
    from war.app.frame import Ending, Start, Table
    from war.app.play.match import Match
    from war.app.report.frames import Report
    from war.app.services import Services
    from war.model.choices import Choices
    from war.store.save_slot import SaveSlot


class ToStart(NamedTuple):
    """`then` is a command for the start screen, or None."""

    then: object


class ToReport(NamedTuple):
    """`slot` holds the game to come back to, if any."""

    slot: SaveSlot | None


class Deal(NamedTuple):
    choices: Choices
    seats: tuple[str, ...]


class TakeUp(NamedTuple):
    """The game in this slot. `is_catching_up` if it is the one here, as another tab has left it."""

    slot: SaveSlot
    is_catching_up: bool


class Finish(NamedTuple):
    match: Match
    slot: SaveSlot


if TYPE_CHECKING:
    Step = ToStart | ToReport | Deal | TakeUp | Finish | None


class Screen:
    """Owns a screen's state, which ends with it. A method's step, if any, leads to the next.

    `choices` and `seats` are those of the game that it is about. `slot` holds any game under way
    that a screen opened from this one should come back to.
    """

    slot: SaveSlot | None = None

    def __init__(self, app: Services, choices: Choices, seats: tuple[str, ...]) -> None:
        self._app, self.choices, self.seats = app, choices, seats
        self.reword()

    def reword(self) -> None:
        """The language, a name or the game has changed."""
        roster = self._app.roster.read()
        self.commentary = commentary_of(self._app.words, roster, self.choices, self.seats)
        self.characters = characters_of(roster, self.choices, self.seats)

    def has_lost_a_player(self) -> bool:
        """Whether another tab has removed someone who sits here, or merged them into another."""
        named = [who for who in self.seats if who not in (GUEST, COMPUTER)]
        return any(self._app.roster.read().find(who) is None for who in named)

    def _back_to_start(self) -> Step:
        """A class's lesson asks again, so that the next child does not play as the last."""
        game = self._app.next_game
        is_asking = game.is_for_a_class and "players" not in self._app.hidden
        return ToStart(then=commands.Invite(choices=game.invited) if is_asking else None)

    def handle(self, command: object) -> Step:
        return None

    def follow(self, cue: object) -> Step:
        """Take in a cue that has come due."""
        return None

    def pace(self) -> float:
        """What every delay and animation is multiplied by: 0 while time stands still."""
        return 1.0

    def has_work(self) -> bool:
        """Whether there is something for `work` to do, that needs no person."""
        return False

    def work(self) -> Step:
        return None

    def depth(self) -> int:
        """How many times Back has something to do here."""
        return 0

    def notices(self) -> list[str]:
        """Sentences that stand for as long as they are true."""
        return []

    # Its part of the frame

    def start(self) -> Start | None:
        return None

    def table(self) -> Table | None:
        return None

    def ending(self) -> Ending | None:
        return None

    def report(self) -> Report | None:
        return None
