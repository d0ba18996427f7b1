"""A game as it is chosen and kept: plain values that never change."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.engine.game import Game

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle
    from war.engine.position import Position
    from war.engine.rules import Rules
    from war.engine.shuffle import Shuffle

PERSON, COMPUTER = "person", "computer"
MODES = {"computer": (PERSON, COMPUTER), "two": (PERSON, PERSON)}
QUESTION_KINDS = ("bigger", "smaller", "sum", "difference", "product")
MOST_POINTS = 128
RECENT_BATTLES = 10


class Choices(NamedTuple):
    """What is fixed at the deal. `deal` is a code, or empty.

    With `asks`, people call the winner. With `is_apart`, the computer only stands in for someone
    who has the same deal on another device.
    """

    players: tuple[str, ...]
    rules: Rules
    deal: str
    asks: bool
    is_apart: bool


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
    """The seats that flipped, and how each shuffle that followed came out."""

    seats: tuple[int, ...]
    shuffles: tuple[list[Card], ...]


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
    if saved.choices.deal:
        return Game.resume(saved.position, deal=saved.choices.deal)
    orders = list(saved.unseen.shuffles) if saved.unseen else []
    return Game.resume(saved.position, lambda cards: orders.pop(0) if orders else shuffle(cards))


def as_it_stands(saved: SavedGame) -> Game:
    """The game after its unseen move, to look at. An impossible one raises ValueError."""
    game = resume(saved, list)
    for seat in saved.unseen.seats if saved.unseen else ():
        game.flip(seat)
    return game
