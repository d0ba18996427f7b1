"""How a game has gone, in bounded space: a point stands for 1, 2, 4… battles."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.engine.events import Battle

MOST_POINTS = 128


class Story(NamedTuple):
    """`held` has a row of points for each seat, and `wars` those fought within each point."""

    held: tuple[tuple[int, ...], ...]
    wars: tuple[int, ...]
    biggest_haul: int


def stride_for(battles: int) -> int:
    """How many battles one point stands for. It doubles as a game grows."""
    stride = 1
    while battles > stride * MOST_POINTS:
        stride *= 2
    return stride


def with_battle(story: Story, number: int, battle: Battle) -> Story:
    """Take in battle `number`, counted from 1."""
    held, wars, earlier = story.held, story.wars, 0
    if (number - 1) % stride_for(number):
        held, earlier, wars = tuple([row[:-1] for row in held]), wars[-1], wars[:-1]
    elif len(wars) == MOST_POINTS:
        pairs = range(0, MOST_POINTS, 2)
        held = tuple([tuple([row[at + 1] for at in pairs]) for row in held])
        wars = tuple([wars[at] + wars[at + 1] for at in pairs])
    return Story(
        held=tuple([row + (count,) for row, count in zip(held, battle.held)]),
        wars=wars + (earlier + battle.wars_fought,),
        biggest_haul=max(story.biggest_haul, 0 if battle.winner is None else battle.cards),
    )
