"""A game as it is chosen."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from war.engine.rules import Rules

if TYPE_CHECKING:
    from war.learn.plan import Plan

PERSON, COMPUTER = "person", "computer"
MODES = {"computer": (PERSON, COMPUTER), "two": (PERSON, PERSON)}
# Each level, and the character who plays it.
RIVALS = (("easy", 2), ("medium", 3), ("hard", 1))
LEVELS = tuple([level for level, _ in RIVALS])
HAND = 3
_TODAY, _ROUND = "DAY", "ROUND"
_LONGEST_SERIES = 30
_COMMON_RULES = Rules()


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What is fixed at the deal; by default, the common game. `deal` is a code, or empty.

    With `asks`, people call the winner. With `is_apart`, the computer only stands in for someone
    who has the same deal on another device. `rival` is the computer's level in Tactics.
    """

    players: tuple[str, ...] = MODES["computer"]
    rules: Rules = _COMMON_RULES
    deal: str = ""
    asks: bool = False
    is_apart: bool = False
    lesson: Plan | None = None
    rival: str = ""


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


def can_play_itself(choices: Choices) -> bool:
    """Whether Auto and Skip are offered. They would pass over questions and choices."""
    return choices.lesson is None and not choices.rules.hand


def is_same_lesson(one: Choices, other: Choices) -> bool:
    """Whether one may be the other played again, or practised: on any cards, but not apart."""
    if one.lesson is None or other.lesson is None or one.is_apart or other.is_apart:
        return False
    return (one.lesson.lesson, one.players) == (other.lesson.lesson, other.players)


def todays_deal(day: str) -> Choices:
    return Choices(rules=Rules(hand=HAND), rival=LEVELS[-1], deal=_TODAY + day.replace("-", ""))


def series_of(code: str) -> tuple[str, int]:
    """Games apart go by the first one's code, and the number of the round."""
    series, _, number = code.rpartition(_ROUND)
    is_later = series and number.isdigit() and len(number) < 5
    return (series[:_LONGEST_SERIES], int(number)) if is_later else (code[:_LONGEST_SERIES], 1)


def next_deal(choices: Choices) -> Choices:
    """Two devices that play apart both work out the same one. Any other game is shuffled."""
    return (
        after_round(choices, series_of(choices.deal)[1])
        if choices.is_apart
        else without_deal(choices)
    )


def after_round(choices: Choices, number: int) -> Choices:
    return replace(choices, deal=f"{series_of(choices.deal)[0]}{_ROUND}{number + 1}")


def without_deal(choices: Choices) -> Choices:
    return replace(choices, deal="", is_apart=False)
