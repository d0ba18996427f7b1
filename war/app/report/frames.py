"""What the grown-ups' page and the record sheet are given to show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.learn.grid import Grid
    from war.model.players import Player
    from war.model.record import Rivalry


class Result(NamedTuple):
    """A player's marks in one lesson: of one game, or of a period that ends on `day`.

    `missed` has the most often missed first.
    """

    lesson: str
    day: str
    right: int
    asked: int
    missed: tuple[str, ...]


class Row(NamedTuple):
    player: Player
    results: tuple[Result, ...]


class Trouble(NamedTuple):
    """A lesson's most missed facts, each with how many children did, and a link to practise."""

    lesson: str
    facts: tuple[tuple[str, int], ...]
    query: str


class Overview(NamedTuple):
    """`in_need` has a row for each child and lesson that went badly, the worst first."""

    rows: tuple[Row, ...]
    lessons: tuple[str, ...]
    in_need: tuple[Row, ...]
    troubles: tuple[Trouble, ...]


class Child(NamedTuple):
    """`games` are the latest first, and `grids` are by lesson."""

    player: Player
    games: tuple[Result, ...]
    grids: tuple[tuple[str, Grid], ...]


class File(NamedTuple):
    """One to hand to the browser, once."""

    name: str
    media_type: str
    parts: list[str]


@dataclass(frozen=True, kw_only=True)
class Report:
    """`progress` is from 0 to 1 while there is work under way, and otherwise None.

    `typed` is by field, and `messages` by the part of the page that each is about.
    """

    period: str
    since: str
    today: str
    overview: Overview | None
    child: Child | None
    progress: float | None
    backed_up: str
    typed: dict[str, str]
    messages: dict[str, str]
    file: File | None


class Games(NamedTuple):
    """Of one `kind`, such as "two". Each row is a length, with its counts and then its draws.

    The counts are by seat if `is_by_seat`, and otherwise games won and lost.
    """

    kind: str
    is_by_seat: bool
    rows: tuple[tuple[str, tuple[int, ...]], ...]


@dataclass(frozen=True, kw_only=True)
class Record:
    """The `player`'s, among the `people` at the table. `rivals` are won, lost, drawn by level."""

    player: Player
    people: tuple[Player, ...]
    stickers: tuple[str, ...]
    stickers_to_find: tuple[str, ...]
    rivals: tuple[tuple[int, int, int], ...]
    rivalries: tuple[Rivalry, ...]
    games: tuple[Games, ...]
    grids: tuple[tuple[str, Grid], ...]
