"""Puts what a game comes to in its players' records.

Codes can be tried until one wins, so a coded game earns nothing. Only the first game of today's
deal does, and games apart have a tally of their own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import named, rivalries_in, sides_of
from war.model.choices import COMPUTER, length_of, series_of, todays_deal
from war.model.players import party_of
from war.model.record import APART, Awards, Day

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.play.match import Match
    from war.app.play.stickers import Earned
    from war.app.services import Services
    from war.model.choices import Choices
    from war.model.record import Rivalry


def count(app: Services, match: Match) -> bool:
    """Count a finished game, once. Returns whether the record will outlive the page."""
    outcome, who = match.game.outcome, match.seats[match.people[0]]
    assert outcome is not None
    # A game begun before midnight is still that day's.
    for date in (app.device.clock.day(0), app.device.clock.day(1)) if match.choices.rival else ():
        if match.choices == todays_deal(date):
            result = {None: "drawn", match.people[0]: "won"}.get(outcome.winner, "lost")
            day = Day(date=date, game=match.key, result=result)
            if app.records.award(who, Awards(days=(day,))).days and result == "won":
                match.stickers += app.records.award(who, Awards(stickers=("daily",))).stickers
    return app.records.count(match.key, match.seats, _kind_of(match.choices), outcome.winner)


def award(app: Services, match: Match, earned: Sequence[Earned]) -> list[str]:
    """Returns the stickers that are new to anyone's book."""
    new: list[str] = []
    for each in () if match.choices.deal else earned:
        for seat in match.people if each.seat is None else [each.seat]:
            added = app.records.award(match.seats[seat], Awards(stickers=(each.name,))).stickers
            new += [name for name in added if name not in new]
    match.stickers += [name for name in new if name not in match.stickers]
    return new


def rivalry(app: Services, match: Match, names: Sequence[str]) -> Rivalry | None:
    """The games between those at this table, who are called `names` there."""
    kind, seats = _kind_of(match.choices), match.seats
    tallies = [
        tally
        for tally in app.records.wins(party_of(seats)).tallies
        if kind is not None and not tally.is_nameless and _group_of(tally.kind) == _group_of(kind)
        if set(sides_of(tally.seats)) == set(sides_of(seats))
    ]
    computer = names[seats.index(COMPUTER)] if seats.count(COMPUTER) == 1 else ""
    found = rivalries_in(tallies)
    return named(app.words, app.roster.read(), found[0], computer) if found else None


def _kind_of(choices: Choices) -> str | None:
    if choices.deal:
        return APART + series_of(choices.deal)[0] if choices.is_apart else None
    if choices.rules.hand:
        return "rival-" + choices.rival if choices.rival else "tactics"
    return length_of(choices)


def _group_of(kind: str) -> str:
    """Games against a rival, or apart, are never added to any others."""
    return kind if "-" in kind else ""
