"""Wins by kind of game and by name, stickers, and learners' scores."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Sequence

    # A name; the seat of a person with none; or one of the two below.
    Who = str | int

LONE_PERSON, COMPUTERS = -1, -2
# Each kind of game, and how many sides it has.
SIDES = (("computer", 2), ("two", 2), ("three", 3), ("four", 4))
LENGTHS = ("quick", "medium", "full")
STICKERS = (
    "double-war",
    "triple-war",
    "big-war",
    "ace-rescue",
    "giant-slayer",
    "big-haul",
    "comeback",
    "photo-finish",
    "dead-heat",
    "clean-sweep",
    "marathon",
    "all-right",
)


class Rivalry(NamedTuple):
    players: tuple[Who, ...]
    wins: tuple[int, ...]
    draws: int


class Progress(NamedTuple):
    """A player's last scores for one kind of question, oldest first, each (right, asked)."""

    player: Who
    kind: str
    scores: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Record:
    """`rows`, such as "two-quick", hold each side's wins and then the draws. Newest come last."""

    rows: dict[str, tuple[int, ...]]
    rivals: tuple[Rivalry, ...] = ()
    stickers: tuple[str, ...] = ()
    scores: tuple[Progress, ...] = ()
    counted: tuple[str, ...] = ()


def identity(player: Who) -> Who:
    return player.lower() if isinstance(player, str) else player


def rivalry_of(rivals: Sequence[Rivalry], players: Sequence[Who]) -> Rivalry | None:
    """That of just these players, wherever they sat."""
    wanted = {identity(player) for player in players}
    for rivalry in rivals:
        if {identity(player) for player in rivalry.players} == wanted:
            return rivalry
    return None
