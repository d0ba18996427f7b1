"""You call it: the questions about one comparison. Only a game that asks imports this."""

from __future__ import annotations

from dataclasses import replace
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
        solved = tuple(to_solve[: answers.given])
        return Question(kind="value", seat=to_solve[answers.given], solved=solved, why=why)
    caller = persons[answers.calls % len(persons)]
    return Question(kind="who", seat=caller, solved=comparison.seats, why=why)


def is_an_answer(reply: int | None, question: Question, comparison: Comparison) -> bool:
    """A tap on a seat that is not in this comparison is neither right nor wrong."""
    if question.kind == "value":
        return reply is not None
    return reply is None or reply in comparison.seats


def is_right(reply: int | None, question: Question, comparison: Comparison) -> bool:
    if question.kind == "value":
        return reply == comparison.values[comparison.seats.index(question.seat)]
    return reply == (comparison.best[0] if len(comparison.best) == 1 else None)


def after(
    answers: Answers, is_right: bool, question: Question, comparison: Comparison, choices: Choices
) -> Answers:
    """A first try counts from the moment that it is given."""
    if not answers.has_erred:
        answers = _marked(answers, is_right, question, comparison, choices)
    if not is_right:
        return replace(answers, has_erred=True)
    if question.kind == "value":
        return replace(answers, given=answers.given + 1, has_erred=False)
    return replace(answers, calls=answers.calls + 1, given=0, has_erred=False)


def _marked(
    answers: Answers, is_right: bool, question: Question, comparison: Comparison, choices: Choices
) -> Answers:
    seat, cards = question.seat, comparison.cards
    kind = "smaller" if choices.rules.ranking == "lowest-wins" else "bigger"
    if question.kind == "value":
        kind, cards = choices.rules.score, (cards[comparison.seats.index(seat)],)
    others, right, asked = [], int(is_right), 1
    for score in answers.scores:
        if (score.seat, score.kind) == (seat, kind):
            right, asked = right + score.right, asked + score.asked
        else:
            others.append(score)
    missed = answers.missed + (Miss(seat=seat, kind=kind, cards=cards),) * (not is_right)
    scores = sorted(others + [Score(seat=seat, kind=kind, right=right, asked=asked)])
    return replace(answers, scores=tuple(scores), missed=missed[-MISSES_KEPT:])
