"""What is written and said in a game that asks questions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import RANKS
from war.engine.scoring import ACE, with_aces_placed
from war.learn.facts import numbers_in
from war.learn.plan import LESSONS, WHOLE, nearest_plan
from war.learn.questions import written
from war.text.cards import chain_written, letter
from war.text.commentary import Commentary

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.rules import Rules
    from war.engine.scoring import Comparison
    from war.learn.plan import Plan
    from war.text.translator import Translator

# Past this, a product is worked out in two parts, and not by counting in steps.
MOST_STEPS = 10
_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "=": " = "}
_SAID = {"+": "sum.sum", "-": "sum.difference", "*": "sum.product", "/": "sum.fraction"}


class QuizCommentary(Commentary):
    """`plan` is the lesson being played. Without one, number cards follow the nearest lesson."""

    def __init__(
        self,
        words: Translator,
        rules: Rules,
        names: Sequence[str],
        you: int | None,
        computer: int | None = None,
        plan: Plan | None = None,
    ) -> None:
        super().__init__(words, rules, names, you, computer)
        self._lesson = plan
        self.plan = plan or nearest_plan(rules)

    def working(self, cards: Sequence[Card], is_solved: bool) -> str:
        plan = self.plan
        if plan is None or len(cards) == 1:
            return super().working(cards, is_solved)
        return question_written(self.words, _pair(plan, cards), is_solved)

    def value_label(self, comparison: Comparison, at: int) -> str:
        if self.plan is None:
            return super().value_label(comparison, at)
        return _value(self.plan, comparison.cards[at])

    def shows(self, seat: int, cards: Sequence[Card], is_solved: bool = True) -> str:
        plan = self._lesson
        if plan is None:
            return super().shows(seat, cards, is_solved)
        phrase = self._said(_pair(plan, cards) if len(cards) > 1 else cards[0].rank)
        if is_solved and len(cards) > 1 and plan.kind.question:
            phrase = self.words("sum.is", sum=phrase, value=_value(plan, cards))
        return self.about(seat, "say.shows", cards=phrase)

    def compared(self, comparison: Comparison) -> str:
        """Such as "9 is more than 5.", from the winner's side."""
        if self._lesson is None:
            return super().compared(comparison)
        words, best = self.words, comparison.best
        tops: list[str] = []
        others: list[str] = []
        for at, seat in enumerate(comparison.seats):
            said = self._said(self.value_label(comparison, at))
            (tops if seat in best else others).append(said)
        sentences = []
        if len(tops) > 1:
            sentences.append(words("quiz.equal", first=tops[0], rest=words.listed(tops[1:])))
        if others:
            key = "quiz.less" if self.wanted == "smaller" else "quiz.more"
            sentences.append(words(key, first=tops[0], rest=words.listed(others)))
        return " ".join(sentences)

    @property
    def wanted(self) -> str:
        return "smaller" if self.rules.ranking == "lowest-wins" else "bigger"

    def prompt(self, seat: int, kind: str, cards: Sequence[Card]) -> str:
        """The question alone. `cards` are those of the person asked."""
        plan = self.plan
        if kind == "who" or plan is None:
            return self.about(seat, "quiz." + self.wanted)
        text = written(plan.kind.question, _numbers(cards), plan)
        if "?" in text:
            return self.about(seat, "quiz.missing", first=cards[0].number, upto=plan.upto)
        return self.about(seat, "quiz.value", sum=self._said(text))

    def asking(
        self,
        seat: int,
        kind: str,
        cards_by_seat: Sequence[Sequence[Card]],
        solved: Sequence[int],
        why: Comparison | None,
    ) -> str:
        """A question in full, with the cards that it is about or the reason for its answer."""
        plan, cards, sentences = self.plan, cards_by_seat[seat], []
        if kind == "who" and why is None:
            sentences = [
                self.shows(at, each, at in solved) for at, each in enumerate(cards_by_seat) if each
            ]
        elif kind == "who" and why is not None:
            if plan is not None and not plan.kind.question:
                sentences.append(self.words("why." + plan.kind.picture))
            sentences.append(self.compared(why))
        elif plan is not None and why is not None:
            sentences = [self._method(plan, _numbers(cards))]
        return " ".join(sentences + [self.prompt(seat, kind, cards)])

    def _method(self, plan: Plan, turn: tuple[int, ...]) -> str:
        """How to reach a value, in the steps that its picture shows."""
        lesson, low, high = plan.kind, min(turn), max(turn)
        answer = lesson.answer(lesson.worth(*turn), plan.upto)
        if lesson.picture != "array":
            key = "why." + lesson.picture
            return self.words(key, low=low, high=high, upto=plan.upto, answer=answer)
        if high <= MOST_STEPS:
            steps = self.words.listed([str(low * step) for step in range(1, high + 1)])
            return self.words("why.array", low=low, steps=steps)
        rest = high - MOST_STEPS
        first, second = low * MOST_STEPS, low * rest
        return self.words("why.split", low=low, rest=rest, first=first, second=second, sum=answer)

    def _said(self, text: str) -> str:
        """A voice may read "3/4" as a date, and "9-4" as a score."""
        for sign, key in _SAID.items():
            if sign in text:
                first, second = numbers_in(text)
                return self.words(key, first=first, second=second)
        return text


def question_written(words: Translator, text: str, is_solved: bool, ranking: str = "") -> str:
    """Such as "7 × 8 = 56" or "3/4 > 2/3", to be shown left to right. Other text stays as it is.

    Where an ace stands depends on the `ranking`, so without one its question stays open.
    """
    if "," in text:
        return _comparison_written(words, text, is_solved, ranking)
    answer = _answer_to(text)
    if answer is None:
        return text
    if is_solved:
        text = text.replace("?", str(answer)) if "?" in text else f"{text}={answer}"
    return "".join([_SIGNS.get(char, char) for char in text])


def _answer_to(text: str) -> int | None:
    numbers = numbers_in(text)
    for lesson in LESSONS if len(numbers) == 2 else ():
        turn, upto = numbers[: lesson.cards], numbers[1]
        fields = {"first": turn[0], "last": turn[-1], "low": min(turn), "high": max(turn)}
        if lesson.question.format(upto=upto, **fields) == text:
            return lesson.answer(lesson.worth(*turn), upto)
    return None


def _comparison_written(words: Translator, text: str, is_solved: bool, ranking: str) -> str:
    parts = text.split(",")
    sizes = [size for size in map(_size, parts) if size is not None]
    if len(sizes) < len(parts):
        return text
    labels = [letter(words, part) if part in RANKS else part for part in parts]
    if not is_solved or (RANKS[ACE - 1] in parts and not ranking):
        return " ? ".join(labels)
    if RANKS[ACE - 1] in parts:
        sizes = with_aces_placed(ranking, [size // WHOLE for size in sizes])
    return chain_written(sizes, labels)


def _size(value: str) -> int | None:
    """In parts of a whole, so that fractions compare exactly. None if it is no value."""
    if value in RANKS:
        return (RANKS.index(value) + 1) * WHOLE
    numbers = numbers_in(value)
    if len(numbers) not in (1, 2) or "/".join(map(str, numbers)) != value:
        return None
    top, bottom = (numbers + [1])[:2]
    return top * WHOLE // bottom if bottom else None


def _numbers(cards: Sequence[Card]) -> tuple[int, ...]:
    return tuple([card.number for card in cards])


def _pair(plan: Plan, cards: Sequence[Card]) -> str:
    return written(plan.kind.question or plan.kind.value, _numbers(cards), plan)


def _value(plan: Plan, cards: Sequence[Card]) -> str:
    """A lone last card counts as its own number."""
    return written(plan.kind.value, _numbers(cards), plan) if len(cards) > 1 else cards[0].rank
