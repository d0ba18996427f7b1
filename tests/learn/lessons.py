"""Lessons played to the end, for the tests and for `python -m tests.learn.figures`."""

import random
from functools import cache

from tests.support.games import seeded_shuffle
from war.engine.events import Battle, WarDeclared
from war.learn.facts import fact_of, turns_by_text
from war.learn.game import deal_lesson
from war.learn.plan import NAMES, Plan
from war.learn.practice import due_facts
from war.learn.questions import questions_about


def comparisons_of(game):
    while game.outcome is None:
        for event in game.flip(game.due[0]):
            if isinstance(event, (Battle, WarDeclared)):
                yield event.comparison


def marked_questions(game, people):
    """By person, the text of each question that counts."""
    asked = {seat: [] for seat in people}
    for calls, comparison in enumerate(comparisons_of(game)):
        for question in questions_about(comparison, game.rules, game.plan, people, calls):
            if question.is_marked:
                asked[question.seat].append(question.text)
    return asked


@cache
def facts_of(plan):
    texts = list(turns_by_text(plan))
    if plan.kind.question:
        return texts
    return sorted({fact_of(f"{one},{other}") for one in texts for other in texts})


def some_lesson(seed):
    """A plan, how many seats, and those of the people."""
    chance = random.Random(seed)
    plan = Plan(
        lesson=chance.choice(NAMES),
        upto=chance.choice([5, 10, 10, 20, chance.randint(5, 20)]),
        tables=chance.sample(range(1, 13), chance.choice([0, 1, 2, 12])),
    )
    seats = chance.randint(2, 4)
    return plan, seats, sorted(chance.sample(range(seats), chance.randint(1, seats)))


def wins_by_seat(plan, seats, weak, games):
    """With one child, whose due facts are `weak`."""
    wins, shuffle = [0] * seats, seeded_shuffle(1)
    for _ in range(games):
        game = deal_lesson(plan, seats, [weak], shuffle)
        while game.outcome is None:
            game.play_battle()
        if game.outcome.winner is not None:
            wins[game.outcome.winner] += 1
    return wins


def meetings(plan, adapts, learners, games=10):
    """How often in a game a learner meets its eight weak facts.

    It starts with no marks, misses a weak fact seven times in ten, and any other once in twenty.
    """
    chance, shuffle, facts, met = random.Random(1), seeded_shuffle(1), facts_of(plan), 0
    for _ in range(learners):
        weak, marks = chance.sample(facts, 8), []
        for _ in range(games):
            game = deal_lesson(plan, 2, [due_facts(plan, marks) if adapts else []], shuffle)
            for question in marked_questions(game, [0])[0]:
                is_weak = fact_of(question, plan.lesson) in weak
                marks.append((question, chance.random() > (0.7 if is_weak else 0.05)))
                met += is_weak
    return met / (learners * games)
