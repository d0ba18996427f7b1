"""For the grown-up: how each person did with their questions, and which they missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.scoring import with_aces_placed, worth
from war.model.choices import people
from war.text.cards import chain_written, letter, written

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.model.saved_game import Answers, Miss
    from war.web.dom import Node


def add_marks(holder: Node, frame: Frame, answers: Answers) -> None:
    commentary, words = frame.commentary, frame.words
    marks = holder.add("div", "marks")
    for seat in people(frame.choices):
        scores = [score for score in answers.scores if score.seat == seat]
        if not scores:
            continue
        right, asked = sum([each.right for each in scores]), sum([each.asked for each in scores])
        name = commentary.listed([seat])
        marks.add("h3", text=words("end.first_try", name=name, right=right, asked=asked))
        missed = [miss for miss in answers.missed if miss.seat == seat]
        if missed:
            line = marks.add("p", "chips", words("end.missed"))
            for miss in missed:
                line.add("span", text=_solved(frame, miss)).set("dir", "ltr")
    marks.add_button("print", words("button.print"), "link")


def _solved(frame: Frame, miss: Miss) -> str:
    """Such as "7 × 8 = 56" or "5 < 9"."""
    words, rules = frame.words, frame.choices.rules
    if miss.kind == rules.score:
        return written(words, rules.score, miss.cards[0], True)
    values = with_aces_placed(rules.ranking, [worth(rules.score, cards) for cards in miss.cards])
    labels = [
        letter(words, cards[0].rank) if rules.score == "rank" else str(value)
        for cards, value in zip(miss.cards, values)
    ]
    return chain_written(values, labels)
