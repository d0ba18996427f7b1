"""Do more aces win more games? Wins, by how many of the best cards a seat was dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import PACKS
from war.engine.scoring import with_aces_placed

if TYPE_CHECKING:
    from war.engine.rules import Rules
    from war.odds.playout import Played


class TopCards:
    """`rank` is the strongest under these rules. `dealt[n]` seats had n of it, and `won[n]` won."""

    def __init__(self, rules: Rules) -> None:
        pack = PACKS[rules.pack]
        # One card at a time, or a two somewhere in the pack would lower the aces.
        values = [with_aces_placed(rules.ranking, [card.number])[0] for card in pack]
        best = min(values) if rules.ranking == "lowest-wins" else max(values)
        self.rank = pack[values.index(best)].rank
        self._names = [card.name for card in pack if card.rank == self.rank]
        self.dealt = [0] * (len(self._names) + 1)
        self.won = list(self.dealt)

    def add(self, game: Played) -> None:
        for seat, deck in enumerate(game.decks):
            count = len([name for name in self._names if name in deck])
            self.dealt[count] += 1
            if seat == game.winner:
                self.won[count] += 1
