"""A game as it is chosen."""

from __future__ import annotations

from dataclasses import dataclass, replace

from war.engine.rules import Rules

PERSON, COMPUTER = "person", "computer"
MODES = {"computer": (PERSON, COMPUTER), "two": (PERSON, PERSON)}
_COMMON_RULES = Rules()


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What is fixed at the deal; by default, the common game. `deal` is a code, or empty.

    With `asks`, people call the winner. With `is_apart`, the computer only stands in for someone
    who has the same deal on another device.
    """

    players: tuple[str, ...] = MODES["computer"]
    rules: Rules = _COMMON_RULES
    deal: str = ""
    asks: bool = False
    is_apart: bool = False


def people(choices: Choices) -> list[int]:
    return [seat for seat, kind in enumerate(choices.players) if kind == PERSON]


def lone_person(choices: Choices) -> int | None:
    seats = people(choices)
    return seats[0] if len(seats) == 1 else None


def mode_of(choices: Choices) -> str:
    """The first screen's name for these players, or empty."""
    return "".join([mode for mode, players in MODES.items() if players == choices.players])


def length_of(choices: Choices) -> str:
    return "medium" if choices.rules.battle_limit else choices.rules.length


def without_deal(choices: Choices) -> Choices:
    return replace(choices, deal="", is_apart=False)
