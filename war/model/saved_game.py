"""A game as it is chosen and kept: plain values that never change."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.engine.game import Game
from war.engine.position import require

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle, Outcome
    from war.engine.position import Position
    from war.engine.shuffle import Shuffle
    from war.model.choices import Choices

QUESTION_KINDS = ("bigger", "smaller", "sum", "difference", "product")
MOST_POINTS = 128
RECENT_BATTLES = 10


class Story(NamedTuple):
    """How a game has gone, in bounded space: a point stands for 1, 2, 4… battles.

    `held` has a row of points for each seat, and `wars` those fought within each point.
    """

    held: tuple[tuple[int, ...], ...]
    wars: tuple[int, ...]
    biggest_haul: int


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


class Answers(NamedTuple):
    """`calls` counts winners called, which says whose turn it is.

    Of the comparison on the table, `given` values are in, and `has_erred` is about the next answer.
    """

    scores: tuple[Score, ...]
    missed: tuple[Miss, ...]
    calls: int
    given: int
    has_erred: bool


class Move(NamedTuple):
    """The seats that flipped, and how each shuffle that followed came out.

    A game's last move stays in the save until the end screen. `is_told` once its verdict is in.
    """

    seats: tuple[int, ...]
    shuffles: tuple[list[Card], ...]
    is_told: bool


class SavedGame(NamedTuple):
    """`key` tells this game from every other. `recent` ends with the last battle finished.

    `unseen` is a move made from this position, whose outcome has yet to be shown. `claim` changes
    when a tab means to skip to the end.
    """

    key: str
    choices: Choices
    position: Position
    story: Story
    recent: tuple[Battle, ...]
    answers: Answers
    unseen: Move | None
    claim: str


NO_ANSWERS = Answers((), (), 0, 0, False)


def stride_for(battles: int) -> int:
    """How many battles one point of a story stands for. It doubles as a game grows."""
    stride = 1
    while battles > stride * MOST_POINTS:
        stride *= 2
    return stride


def is_untouched(saved: SavedGame) -> bool:
    return not (saved.position.battles or any(saved.position.table) or saved.unseen)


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
