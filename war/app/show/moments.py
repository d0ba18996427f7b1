"""What makes one verdict differ from the next, each with its own motion and sound."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.engine.events import Battle


def sole_leader(held: tuple[int, ...]) -> int | None:
    most = max(held)
    return held.index(most) if held.count(most) == 1 else None


def moments_of(battle: Battle, last_leader: int | None) -> tuple[str, ...]:
    """Any of "ace" (one has won), "close" (a win by one) and "lead" (it has changed hands)."""
    comparison, moments = battle.comparison, []
    if len(comparison.best) == 1:
        at = comparison.seats.index(comparison.best[0])
        best = comparison.values[at]
        if comparison.cards[at][0].rank == "A":
            moments.append("ace")
        if any(abs(value - best) == 1 for value in comparison.values):
            moments.append("close")
    if last_leader is not None and sole_leader(battle.held) not in (None, last_leader):
        moments.append("lead")
    return tuple(moments)
