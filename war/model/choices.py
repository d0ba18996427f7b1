"""A game as it is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.engine.rules import Rules

PERSON, COMPUTER = "person", "computer"
MODES = {"computer": (PERSON, COMPUTER), "two": (PERSON, PERSON)}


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


def people(choices: Choices) -> list[int]:
    return [seat for seat, kind in enumerate(choices.players) if kind == PERSON]


def lone_person(choices: Choices) -> int | None:
    seats = people(choices)
    return seats[0] if len(seats) == 1 else None
