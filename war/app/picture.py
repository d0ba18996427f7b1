"""A game as a frame shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import Table
from war.app.show import narration

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.text.commentary import Commentary


def table_of(
    match: Match,
    number: int,
    commentary: Commentary,
    pace: float,
    is_paused: bool,
    is_hurried: bool,
) -> Table:
    scene, seats = match.board.scene(), range(match.choices.rules.players)
    is_automatic = match.is_automatic
    if is_paused or match.is_skipping:
        caption = commentary.words("caption.paused" if is_paused else "caption.skipping")
        captions = [caption for _ in seats]
    else:
        captions = [
            narration.caption(commentary, scene, seat, is_automatic) if seat in match.people else ""
            for seat in seats
        ]
    caller = match.people[match.answers.calls % len(match.people)]
    return Table(
        number,
        scene,
        tuple([not is_paused and match.can_tap(seat) for seat in seats]),
        tuple(captions),
        pace or 1.0,
        match.is_auto,
        match.is_unattended,
        is_hurried,
        match.question,
        caller if match.choices.asks and not is_automatic else None,
        match.answers,
        match.board.recent,
    )
