"""What the controller asks of each screen, and the steps that lead from one to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.app.frame import Ending, Start, Table
    from war.app.play.match import Match
    from war.model.choices import Choices
    from war.model.saved_game import SavedGame
    from war.text.commentary import Commentary


class ToStart(NamedTuple):
    """`notice` is the key of the reason, or empty."""

    notice: str


class Deal(NamedTuple):
    choices: Choices


class TakeUp(NamedTuple):
    """`is_catching_up` if this is the game on the table, as another tab has left it."""

    saved: SavedGame
    is_catching_up: bool


class Finish(NamedTuple):
    match: Match


if TYPE_CHECKING:
    Step = ToStart | Deal | TakeUp | Finish | None


class Screen:
    """Owns a screen's state, which ends with it. A method's step, if any, leads to the next."""

    choices: Choices
    commentary: Commentary

    def reword(self) -> None:
        """The language or a name has changed."""

    def handle(self, command: object) -> Step:
        return None

    def follow(self, cue: object) -> Step:
        """Take in a cue that has come due."""
        return None

    def pace(self) -> float:
        """What every delay and animation is multiplied by: 0 while time stands still."""
        return 1.0

    def plays_by_itself(self) -> bool:
        """Whether there is a move for `play_on` to make."""
        return False

    def play_on(self) -> Step:
        return None

    def start(self) -> Start | None:
        return None

    def table(self) -> Table | None:
        return None

    def ending(self) -> Ending | None:
        return None

    def notices(self) -> list[str]:
        """Sentences that stand for as long as they are true."""
        return []
