"""A player's own record, as its sheet shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import named, rivalries_in
from war.app.play.lessons import marks_of
from war.app.report.frames import Games, Record
from war.learn.grid import grid_of
from war.learn.plan import NAMES, Plan
from war.model.choices import COMPUTER, LEVELS
from war.model.players import GUEST, Player
from war.model.record import LENGTHS, STICKERS, TACTICS_STICKERS, score_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.services import Services
    from war.model.record import Tally

_KINDS = ("computer", "two", "three", "four")


def player_or_guest(app: Services, who: str) -> Player:
    return app.roster.read().find(who) or Player(id=GUEST, name=app.words("who.guest"), character=0)


def record_of(app: Services, seats: Sequence[str], who: str) -> Record:
    """With nobody's id for `who`, that of the first person."""
    ids = [each for at, each in enumerate(seats) if each != COMPUTER and each not in seats[:at]]
    who = who if who in ids else ids[0]
    tallies, roster = app.records.tallies_of(who), app.roster.read()
    listed = [each for each in tallies if "-" not in each.kind and not each.is_nameless]
    lessons = [(name, marks_of(app.storage, who, name)) for name in NAMES]
    found = app.records.awards(who).stickers
    left_out = found + TACTICS_STICKERS * ("tactics" in app.hidden)
    return Record(
        player=player_or_guest(app, who),
        people=tuple([player_or_guest(app, each) for each in ids]),
        stickers=found,
        stickers_to_find=tuple([name for name in STICKERS if name not in left_out]),
        rivals=tuple(
            [
                score_of(who, [it for it in tallies if it.kind == "rival-" + level])
                for level in LEVELS
            ]
        ),
        rivalries=tuple([named(app.words, roster, each) for each in rivalries_in(listed)]),
        games=tuple([it for it in [_games(who, kind, tallies) for kind in _KINDS] if it.rows]),
        grids=tuple(
            [(name, grid_of(Plan(lesson=name), marks)) for name, marks in lessons if marks]
        ),
    )


def _kind_of(tally: Tally) -> str:
    is_against_computer = len(tally.seats) == 2 and COMPUTER in tally.seats
    return _KINDS[0 if is_against_computer else len(tally.seats) - 1]


def _games(who: str, kind: str, tallies: Sequence[Tally]) -> Games:
    """Guests cannot be told apart, so among them it is the seats that win."""
    is_by_seat, rows = who == GUEST and kind != _KINDS[0], []
    for length in LENGTHS:
        own = [each for each in tallies if each.kind == length and _kind_of(each) == kind]
        by_seat = tuple([sum(counts) for counts in zip(*[it.wins + (it.draws,) for it in own])])
        rows += [(length, by_seat if is_by_seat else score_of(who, own))] * bool(own)
    return Games(kind=kind, is_by_seat=is_by_seat, rows=tuple(rows))
