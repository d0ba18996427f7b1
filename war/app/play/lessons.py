"""Deals a lesson, with the facts that its players have missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.learn.game import deal_lesson
from war.learn.practice import due_facts
from war.model.choices import COMPUTER
from war.model.marks import marks_in
from war.store.marks import MarkBook

if TYPE_CHECKING:
    from war.app.screen import Deal
    from war.engine.game import Game
    from war.engine.shuffle import Shuffle
    from war.learn.plan import Plan
    from war.store.storage import Storage


def marks_of(storage: Storage, who: str, lesson: str) -> list[tuple[str, bool]]:
    return marks_in(MarkBook(storage, who).runs(lesson))


def lesson_game(storage: Storage, deal: Deal, plan: Plan, shuffle: Shuffle) -> Game:
    code = deal.choices.deal or None
    due = [
        [] if code else due_facts(plan, marks_of(storage, who, plan.lesson))
        for who in deal.seats
        if who != COMPUTER
    ]
    return deal_lesson(plan, len(deal.seats), due, shuffle, code)
