"""Gus, the hard rival.

He tries each card against each answer, and takes the answer to be the best. Once the decks are
empty he looks to the end of the game. Until then he guesses his chances after this battle.
Cards are their numbers here, and a chance runs from -1, a sure loss, to 1, a sure win.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from war.engine.sight import beats

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.sight import Sight

    Hand = list[int]

# What these are worth in battles, as tuned by play against the styles of docs/tactics.md: holding
# a card that beats every other; one that beats a card of the other hand; the next lead; and each
# card still to come, since he expects to play it better.
_BEST_CARD, _BETTER_CARD, _LEAD, _SKILL = 0.6, 0.2, 0.4, 0.04
# How far luck may yet move the score, squared, for each card still to come.
_LUCK = 4


def best_card(sight: Sight) -> Card:
    search = _Search(sight)
    mine, theirs = [card.number for card in sight.hand], [card.number for card in sight.other_hand]
    if sight.led:
        theirs.append(sight.led.number)
    answers = [len(theirs) - 1] if sight.led else range(len(theirs))
    state = (sight.in_deck, sight.ahead // 2, not sight.led)
    chances = [
        min([search.battle(mine, own, theirs, other, *state) for other in answers])
        for own in range(len(mine))
    ]
    return sight.hand[chances.index(max(chances))]


class _Search:
    """`deck` is the cards in each deck, and `ahead` half the difference in cards won.

    Only + - * / and sqrt touch a float, since they alone round alike on every interpreter.
    """

    def __init__(self, sight: Sight) -> None:
        self._war_cards = sight.rules.cards_down + 1
        in_sight = sight.hand + sight.other_hand + ((sight.led,) if sight.led else ())
        left = [card.number for card in in_sight + sight.unseen]
        counts = {number: left.count(number) for number in set(left)}
        self._beats, self._worth = {}, {}
        for number in {card.number for card in in_sight}:
            row = {other: beats(sight.rules.ranking, number, other) for other in counts}
            self._beats[number] = row
            self._worth[number] = sum([row[other] * counts[other] for other in row]) / len(left)

    def battle(
        self, mine: Hand, own: int, theirs: Hand, other: int, deck: int, ahead: int, leads: bool
    ) -> float:
        """His chance if the cards at these two places meet."""
        won, stake = self._beats[mine[own]][theirs[other]], 1
        mine, theirs = mine[:own] + mine[own + 1 :], theirs[:other] + theirs[other + 1 :]
        while not won and (deck or mine):
            laid = min(self._war_cards, deck + len(mine))
            stake += laid
            if laid <= deck:
                # An unseen card decides, so it is a coin toss.
                win = self._after(mine, theirs, deck - laid, ahead + stake, not leads)
                return (win + self._after(mine, theirs, deck - laid, ahead - stake, not leads)) / 2
            held = laid - deck
            won = self._beats[mine[held - 1]][theirs[held - 1]]
            mine, theirs, deck = mine[held:], theirs[held:], 0
        return self._after(mine, theirs, deck, ahead + won * stake, not leads)

    def _after(self, mine: Hand, theirs: Hand, deck: int, ahead: int, leads: bool) -> float:
        if deck:
            return self._guess(mine, theirs, deck, ahead, leads)
        if not mine:
            return (ahead > 0) - (ahead < 0)
        places = range(len(mine))
        rows = [
            [self.battle(mine, own, theirs, other, 0, ahead, leads) for other in places]
            for own in places
        ]
        return max(map(min, rows)) if leads else min(map(max, zip(*rows)))

    def _guess(self, mine: Hand, theirs: Hand, deck: int, ahead: int, leads: bool) -> float:
        """It flattens out on both sides, so a war tempts him when behind and not when ahead."""
        score = ahead + _SKILL * deck + (_LEAD if leads else -_LEAD)
        for own, other in zip(mine, theirs):
            score += _BEST_CARD * (self._worth[own] - self._worth[other])
            score += _BETTER_CARD * sum([self._beats[own][each] for each in theirs])
        return score / sqrt(score * score + _LUCK * (deck + 1))
