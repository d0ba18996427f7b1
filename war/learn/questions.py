"""What You call it asks about a comparison, in a lesson or outside one, and how it is written."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.learn.plan import nearest_plan

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.rules import Rules
    from war.engine.scoring import Comparison
    from war.learn.plan import Plan

    # The numbers of the cards that a seat turns up in one move.
    Turn = tuple[int, ...]


class Question(NamedTuple):
    """For the person at `seat`. `kind` is "value" or "who", and `text` such as "7+8" or "7,4".

    The `answer` to "who" is the winning seat, or None for a tie at the top.
    """

    seat: int
    kind: str
    text: str
    answer: int | None
    is_marked: bool


def questions_about(
    comparison: Comparison, rules: Rules, plan: Plan | None, people: Sequence[int], calls: int
) -> list[Question]:
    """Each person's own value, where values are asked, and then who wins.

    `people` are seats, and take turns to call the winner: `calls` have been made so far.
    """
    plan = plan or nearest_plan(rules)
    questions, values = [], []
    for seat, cards, worth in zip(comparison.seats, comparison.cards, comparison.values):
        turn = tuple([card.number for card in cards])
        # A lone last card counts as its own number, so there is nothing to work out.
        if plan is None or len(turn) < plan.kind.cards:
            values.append(cards[0].rank)
            continue
        lesson = plan.kind
        values.append(written(lesson.value, turn, plan))
        if lesson.question and seat in people:
            text, answer = written(lesson.question, turn, plan), lesson.answer(worth, plan.upto)
            questions.append(
                Question(seat=seat, kind="value", text=text, answer=answer, is_marked=True)
            )
    call = Question(
        seat=people[calls % len(people)],
        kind="who",
        text=",".join(values),
        answer=comparison.best[0] if len(comparison.best) == 1 else None,
        is_marked=not (plan and plan.kind.question),
    )
    return questions + [call]


def written(form: str, turn: Turn, plan: Plan) -> str:
    """One of a lesson's forms, filled in for these cards."""
    worth = plan.kind.worth(*turn)
    return form.format(
        first=turn[0], last=turn[-1], low=min(turn), high=max(turn), worth=worth, upto=plan.upto
    )
