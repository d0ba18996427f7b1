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
    """A person's questions of one kind, and those that were right at the first try."""

    seat: int
    kind: str
    right: int
    asked: int


class Miss(NamedTuple):
    """A question that took more than one try: one pair, or the cards of each seat compared."""

    seat: int
    kind: str
    cards: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Answers:
    """`calls` counts winners called, which says whose turn it is.

    Of the comparison on the table, `given` values are in, and `has_erred` is about the next answer.
    """

    scores: tuple[Score, ...] = ()
    missed: tuple[Miss, ...] = ()
    calls: int = 0
    given: int = 0
    has_erred: bool = False


@dataclass(frozen=True, kw_only=True)
class UnseenMove:
    """The seats that flipped, and how each shuffle that followed came out.

    A game's last move stays in the save until the end screen. `is_told` once its verdict is in.
    """

    seats: tuple[int, ...]
    shuffles: tuple[list[Card], ...]
    is_told: bool = False


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """`key` tells this game from every other. `recent` ends with the last battle finished.

    `unseen` is a move made from this position, whose outcome has yet to be shown. `claim` changes
    when a tab means to skip to the end.
    """

    key: str
    choices: Choices
    position: Position
    story: Story
    answers: Answers
    recent: tuple[Battle, ...] = ()
    unseen: UnseenMove | None = None
    claim: str = ""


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
            game.flip(seat)
        require(not orders, "the unseen move has a shuffle too many")
    return game


def result_of(saved: SavedGame) -> Outcome | None:
    """How the game has ended, unless it has not, or its last question is still open."""
    if saved.unseen is None or (saved.choices.asks and not saved.unseen.is_told):
        return None
    return as_it_stands(saved).outcome


def _resume(saved: SavedGame, orders: list[list[Card]], shuffle: Shuffle) -> Game:
    if saved.choices.deal:
        return Game.resume(saved.position, deal=saved.choices.deal)
    return Game.resume(saved.position, lambda cards: orders.pop(0) if orders else shuffle(cards))
