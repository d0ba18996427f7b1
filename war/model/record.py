"""What players have won: games, stickers, and today's deal."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Sequence

TACTICS_STICKERS = (
    "beat-easy",
    "beat-medium",
    "beat-hard",
    "by-a-whisker",
    "war-maker",
    "landslide",
    "daily",
)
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
) + TACTICS_STICKERS
LENGTHS = ("quick", "medium", "full", "tactics")
# What the kind of a tally of games apart starts with. The rest is their series.
APART = "apart-"


@dataclass(frozen=True, kw_only=True)
class Tally:
    """The games of one `kind` that one device has seen these `seats` play. `wins` are by seat.

    The kind is one of LENGTHS, "rival-easy" and so on, or empty where it is not known. Only the
    device whose own it is adds to a tally, so of two copies the larger is the later. One that
    `is_nameless` comes from a release that did not note who sat where.
    """

    id: str
    kind: str
    seats: tuple[str, ...]
    wins: tuple[int, ...]
    draws: int
    is_own: bool = False
    is_nameless: bool = False


class Day(NamedTuple):
    """A player's first game of the deal of `date`: its key, and "won", "lost" or "drawn"."""

    date: str
    game: str
    result: str


@dataclass(frozen=True, kw_only=True)
class Awards:
    """One player's. `knows_tactics` once its hints have been seen."""

    stickers: tuple[str, ...] = ()
    days: tuple[Day, ...] = ()
    knows_tactics: bool = False


class Rivalry(NamedTuple):
    """The games between some `sides`, wherever they sat: names, or ids until they are named."""

    sides: tuple[str, ...]
    wins: tuple[int, ...]
    draws: int


def score_of(who: str, tallies: Sequence[Tally]) -> tuple[int, int, int]:
    """Games won, lost and drawn."""
    won = sum(
        [wins for each in tallies for seat, wins in zip(each.seats, each.wins) if seat == who]
    )
    decided = sum([sum(each.wins) for each in tallies])
    return won, decided - won, sum([each.draws for each in tallies])
