"""You call it: the questions about one comparison. Only a game that asks imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import Question
from war.model.choices import people
from war.model.saved_game import Answers, Miss, Score

if TYPE_CHECKING:
    from war.engine.scoring import Comparison
    from war.model.choices import Choices

MISSES_KEPT = 36


def question_about(comparison: Comparison, choices: Choices, answers: Answers) -> Question:
    """First each person gives the value of their own pair, and then one calls the winner."""
    persons = people(choices)
    pairs = [seat for seat, cards in zip(comparison.seats, comparison.cards) if len(cards) > 1]
    to_solve = [seat for seat in pairs if seat in persons]
    why = comparison if answers.has_erred else None
    if answers.given < len(to_solve):
        return Question("value", to_solve[answers.given], tuple(to_solve[: answers.given]), why)
    return Question("who", persons[answers.calls % len(persons)], comparison.seats, why)


def is_an_answer(reply: int | None, question: Question, comparison: Comparison) -> bool:
    """A tap on a seat that is not in this comparison is neither right nor wrong."""
    if question.kind == "value":
        return reply is not None
    return reply is None or reply in comparison.seats


def is_right(reply: int | None, question: Question, comparison: Comparison) -> bool:
    if question.kind == "value":
        return reply == comparison.values[comparison.seats.index(question.seat)]
    return reply == (comparison.best[0] if len(comparison.best) == 1 else None)


def after_wrong(answers: Answers) -> Answers:
    return Answers(answers.scores, answers.missed, answers.calls, answers.given, True)


def after_right(
    answers: Answers, question: Question, comparison: Comparison, choices: Choices
) -> Answers:
    seat, cards = question.seat, comparison.cards
    if question.kind == "value":
        kind, cards = choices.rules.score, (cards[comparison.seats.index(seat)],)
        calls, given = answers.calls, answers.given + 1
    else:
        kind = "smaller" if choices.rules.ranking == "lowest-wins" else "bigger"
        calls, given = answers.calls + 1, 0
    others, right, asked = [], int(not answers.has_erred), 1
    for score in answers.scores:
        if (score.seat, score.kind) == (seat, kind):
            right, asked = right + score.right, asked + score.asked
        else:
            others.append(score)
    missed = answers.missed + (Miss(seat, kind, cards),) * answers.has_erred
    scores = tuple(sorted(others + [Score(seat, kind, right, asked)]))
    return Answers(scores, missed[-MISSES_KEPT:], calls, given, False)
