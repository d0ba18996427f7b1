"""The story of a game in bounded space, for the end screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.engine.events import Battle

MOST_POINTS = 128


def stride_for(battles: int) -> int:
    """How many battles one point of the chart stands for. It doubles as a game grows."""
    stride = 1
    while battles > stride * MOST_POINTS:
        stride *= 2
    return stride


class History:
    """For each point, seat 0's lead after its last battle and the ties within its battles."""

    def __init__(self, leads: list[int], ties: list[int], biggest_haul: int) -> None:
        self.leads = leads
        self.ties = ties
        self.biggest_haul = biggest_haul

    @property
    def wars(self) -> int:
        return sum(self.ties)

    def add(self, number: int, battle: Battle, lead: int) -> None:
        """Take in battle `number`, counted from 1."""
        if (number - 1) % stride_for(number) == 0:
            if len(self.leads) == MOST_POINTS:
                pairs = range(0, MOST_POINTS, 2)
                self.leads = [self.leads[at + 1] for at in pairs]
                self.ties = [self.ties[at] + self.ties[at + 1] for at in pairs]
            self.leads.append(0)
            self.ties.append(0)
        self.leads[-1] = lead
        self.ties[-1] += battle.wars
        if battle.winner is not None:
            self.biggest_haul = max(self.biggest_haul, battle.cards)
