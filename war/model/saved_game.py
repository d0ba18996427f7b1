"""A game as it is kept between moves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from war.engine.game import Game
from war.engine.position import require

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle, Outcome
    from war.engine.position import Position
    from war.engine.shuffle import Shuffle
    from war.model.choices import Choices
    from war.model.story import Story

RECENT_BATTLES = 10


class Score(NamedTuple):
    """A person's marks in one game. `missed` has the questions of the last few that were wrong."""

    seat: int
    right: int
    asked: int
    missed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Answers:
    """`right` of `asked` counts every question, marked or not. `calls` counts winners called.

    Of the comparison on the table, `given` values are in, and `has_erred` is about the next answer.
    """

    scores: tuple[Score, ...] = ()
    right: int = 0
    asked: int = 0
    calls: int = 0
    given: int = 0
    has_erred: bool = False


@dataclass(frozen=True, kw_only=True)
class UnseenMove:
    """The seats that flipped, any `card` picked from a hand, and how each shuffle came out.

    A game's last move stays in the save until the end screen. `is_told` once its verdict is in.
    """

    seats: tuple[int, ...]
    shuffles: tuple[list[Card], ...]
    is_told: bool = False
    card: Card | None = None


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """`key` tells this game from every other. `recent` ends with the last battle finished.

    `unseen` is a move made from this position, whose outcome has yet to be shown. `claim` changes
    when a tab means to skip to the end. `seats` says who sits where. One that `is_restored` came
    from a backup, and has not been played since.
    """

    key: str
    choices: Choices
    seats: tuple[str, ...]
    position: Position
    story: Story
    answers: Answers
    recent: tuple[Battle, ...] = ()
    unseen: UnseenMove | None = None
    claim: str = ""
    is_restored: bool = False


def is_untouched(saved: SavedGame) -> bool:
    return not (saved.position.battles or any(saved.position.table) or saved.unseen)


def is_under_way(saved: SavedGame | None) -> bool:
    """A game with no move in it, or with none left, may be replaced without asking."""
    return saved is not None and not is_untouched(saved) and result_of(saved) is None


def resume(saved: SavedGame, shuffle: Shuffle) -> Game:
    """The game at the saved position. Its unseen move will be shuffled as it was the first time."""
    return _resume(saved, list(saved.unseen.shuffles) if saved.unseen else [], shuffle)


def as_it_stands(saved: SavedGame) -> Game:
    """The game after its unseen move, to look at. An impossible one raises ValueError."""
    orders = list(saved.unseen.shuffles) if saved.unseen else []
    game = _resume(saved, orders, list)
    if saved.unseen is not None:
        require(saved.unseen.seats == game.due, "the unseen move is not that of the seats due")
        for seat in saved.unseen.seats:
            game.flip(seat, saved.unseen.card)
        require(not orders, "the unseen move has a shuffle too many")
    return game


def result_of(saved: SavedGame) -> Outcome | None:
    """How the game has ended, unless it has not, or its last question is still open."""
    if saved.unseen is None or (saved.choices.asks and not saved.unseen.is_told):
        return None
    return as_it_stands(saved).outcome


def _resume(saved: SavedGame, orders: list[list[Card]], shuffle: Shuffle) -> Game:
    if saved.choices.lesson is not None:
        from war.learn.game import resume_lesson

        code = saved.choices.deal or None
        return resume_lesson(saved.choices.lesson, saved.position, code, saved.answers.calls)
    if saved.choices.deal:
        return Game.resume(saved.position, deal=saved.choices.deal)
    return Game.resume(saved.position, lambda cards: orders.pop(0) if orders else shuffle(cards))
