"""A lesson's game: a quick game of War, with the lesson's own cards and what they are worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import number_cards
from war.engine.deal import read_code, token_decks
from war.engine.game import Game
from war.engine.position import piles_of, require
from war.learn.decks import FEWEST_QUESTIONS, coded_shuffle, decks_for
from war.learn.facts import fitting
from war.learn.plan import rules_for

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.deal import Piles
    from war.engine.events import Battle
    from war.engine.game import Log
    from war.engine.position import Position
    from war.learn.decks import Shuffle
    from war.learn.plan import Plan


class LessonGame(Game):
    """`done` of its `total` comparisons have been made. Nothing is shuffled after the deal."""

    _has_short_cut = False

    def __init__(self, plan: Plan, decks: Piles, deal: str | None = None) -> None:
        self.plan, self.done = plan, 0
        self._decks = decks
        self._total: int | None = None
        super().__init__(rules_for(plan, len(decks)), deal=deal)

    @property
    def total(self) -> int:
        if self._total is None:
            twin = self.__copy__()
            while twin.outcome is None:
                twin.play_battle()
            self._total = twin.done
        return self._total

    def _dealt(self) -> Piles:
        return self._decks

    def _worth(self, faces: list[Card]) -> int:
        numbers = [card.number for card in faces]
        return self.plan.kind.worth(*numbers) if len(numbers) > 1 else numbers[0]

    def _compare(self, events: Log) -> Battle | None:
        self.done += 1
        return super()._compare(events)

    def _check_cards(self, position: Position) -> None:
        plan, lesson, seats = self.plan, self.plan.kind, self.rules.players
        require(position.rules == self.rules, "these are not the lesson's rules")
        cards = [card for pile in piles_of(position) for card in pile]
        numbers = list(range(1, lesson.highest(plan.upto) + 1)) + list(plan.tables)
        for card in set(cards):
            is_ours = card.number in numbers and card in number_cards(card.number)
            require(is_ours, f"unknown card '{card}': it is not in this lesson")
        # Only the numbers pack, shared among three, leaves a seat a lone last card.
        step = seats * (1 if plan.is_plain else lesson.cards)
        most = seats * seats * FEWEST_QUESTIONS * lesson.cards
        is_deal = len(cards) % step == 0 and seats * FEWEST_QUESTIONS <= len(cards) <= most
        require(is_deal, f"no deal of this lesson has {len(cards)} cards")


def deal_lesson(
    plan: Plan, seats: int, due: Sequence[Sequence[str]], shuffle: Shuffle, deal: str | None = None
) -> LessonGame:
    """`due` has an entry for each person, by seat: the facts to bring back, most needed first.

    With a `deal` code nothing comes back, and `shuffle` is not used.
    """
    rules = rules_for(plan, seats)
    require(0 < len(due) <= seats, f"a lesson needs from 1 to {seats} people, not {len(due)}")
    code = None if deal is None else read_code(deal)
    facts = [[] if code else fitting(list(each), plan) for each in due]
    # Among more than two, the numbers pack is too small. A code's cards can never change, though.
    if plan.is_plain and (code or (seats == 2 and not any(facts))):
        decks = Game(rules, shuffle=None if code else shuffle, deal=code).position().decks
    else:
        decks = decks_for(plan, seats, facts, coded_shuffle(code) if code else shuffle)
    return LessonGame(plan, decks, code)


def resume_lesson(
    plan: Plan, position: Position, deal: str | None = None, done: int = 0
) -> LessonGame:
    """Go on from a position. An impossible one raises ValueError.

    `done` matters only among three or four seats, where the cards do not tell how many wars were
    fought. Without it, the count may be a little low.
    """
    game = LessonGame(plan, token_decks(position.rules), deal)
    game._go_to(position)
    each = sum(map(len, piles_of(position))) // len(position.decks)
    # A seat that has turned its cards for the open comparison is a turn ahead.
    turned = [
        (each - len(deck)) // plan.kind.cards - (seat in game._fighters and seat not in game.due)
        for seat, deck in enumerate(position.decks)
    ]
    game.done = max(turned) if len(turned) == 2 else max(done, max(turned))
    return game
