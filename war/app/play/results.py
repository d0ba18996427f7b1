"""Puts what a game comes to in the record. A coded game counts in none, and earns no sticker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import who_plays
from war.model.choices import length_of, lone_person
from war.model.record import SIDES, Progress

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.play.match import Match
    from war.app.services import Services


def count(app: Services, match: Match) -> bool:
    """Count a finished game, once. Returns whether the record will outlive the page."""
    choices, outcome = match.choices, match.game.outcome
    if outcome is None or choices.deal:
        return True
    players, winner = who_plays(choices, app.preferences.settings), outcome.winner
    scores = [
        Progress(player=players[each.seat], kind=each.kind, scores=((each.right, each.asked),))
        for each in match.answers.scores
    ]
    kind, person = SIDES[len(players) - 1][0], lone_person(choices)
    if len(players) == 2 and person is not None:
        # Against the computer, the person's side comes first wherever they sat.
        kind, players = SIDES[0][0], players[person:] + players[:person]
        winner = None if winner is None else int(winner != person)
    return app.records.count(match.key, f"{kind}-{length_of(choices)}", players, winner, scores)


def award(app: Services, match: Match, stickers: Sequence[str]) -> list[str]:
    """Returns those that are new to the book."""
    new = app.records.award(stickers) if stickers and not match.choices.deal else []
    match.stickers += new
    return new
