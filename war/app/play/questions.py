"""You call it: which question about a comparison is open, and what an answer comes to."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.frame import Question
from war.learn.plan import nearest_plan
from war.learn.questions import questions_about
from war.model.choices import people
from war.model.marks import CARDS, WRONG, Run
from war.model.saved_game import Score
from war.store.marks import MarkBook

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.engine.scoring import Comparison
    from war.learn import questions
    from war.model.choices import Choices
    from war.model.saved_game import Answers
    from war.store.storage import Storage

MISSES_KEPT = 36


def open_question(comparison: Comparison, choices: Choices, answers: Answers) -> Question:
    """As a frame shows it, so without its answer."""
    every = _questions(comparison, choices, answers)
    asked = every[min(answers.given, len(every) - 1)]
    solved = [each.seat for each in every[: answers.given]]
    return Question(
        kind=asked.kind,
        seat=asked.seat,
        text=asked.text,
        solved=comparison.seats if asked.kind == "who" else tuple(solved),
        why=comparison if answers.has_erred else None,
    )


class Marker:
    """Judges a game's answers. A first try counts, and is stored, the moment that it is given."""

    def __init__(self, storage: Storage, match: Match) -> None:
        self._match = match
        self._books = {seat: MarkBook(storage, match.seats[seat]) for seat in match.people}
        plan = match.choices.lesson or nearest_plan(match.choices.rules)
        self._lesson = plan.lesson if plan else CARDS

    def judge(self, reply: int | None, day: str) -> bool | None:
        """Whether it is right. A tap on a seat that is not in this comparison is no answer."""
        match, answers, comparison = self._match, self._match.answers, self._match.comparison()
        every = _questions(comparison, match.choices, answers)
        asked = every[min(answers.given, len(every) - 1)]
        is_value = asked.kind == "value"
        if (reply is None) if is_value else (reply not in comparison.seats + (None,)):
            return None
        is_right = reply == asked.answer
        if not answers.has_erred:
            answers = replace(answers, right=answers.right + is_right, asked=answers.asked + 1)
            if asked.is_marked:
                answers = replace(answers, scores=self._marked(asked, is_right, day))
        match.answers = replace(
            answers,
            has_erred=not is_right,
            given=answers.given + (is_right and is_value),
            calls=answers.calls + (is_right and not is_value),
        )
        return is_right

    def _marked(self, asked: questions.Question, is_right: bool, day: str) -> tuple[Score, ...]:
        match, seat = self._match, asked.seat
        scores = {score.seat: score for score in match.answers.scores}
        before = scores.get(seat) or Score(seat=seat, right=0, asked=0, missed=())
        game, text = f"{match.key}#{seat}", WRONG * (not is_right) + asked.text
        mark = Run(day=day, game=game, first=before.asked, lesson=self._lesson, text=text)
        self._books[seat].add(mark)
        missed = (before.missed + (asked.text,) * (not is_right))[-MISSES_KEPT:]
        right = before.right + is_right
        scores[seat] = Score(seat=seat, right=right, asked=before.asked + 1, missed=missed)
        return tuple(sorted(scores.values()))


def _questions(
    comparison: Comparison, choices: Choices, answers: Answers
) -> list[questions.Question]:
    persons = people(choices)
    return questions_about(comparison, choices.rules, choices.lesson, persons, answers.calls)
