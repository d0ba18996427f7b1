"""How each person did with their questions, and which they missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.learn.facts import fact_of
from war.text.lessons import question_written
from war.web.table.quiz.maths import add_maths

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node

# You call it can run to hundreds of questions, which no child would count.
_MOST_STARS = 20
_STAR = '<path d="M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.5-6.2 3.5 1.2-7-5-5 7-1z"/>'


def add_marks(holder: Node, frame: Frame) -> None:
    assert frame.ending is not None
    words, marks = frame.words, holder.add("div", "marks")
    for score in frame.ending.scores:
        name, right, asked = frame.commentary.listed([score.seat]), score.right, score.asked
        marks.add("h3", text=words("end.first_try", name=name, right=right, asked=asked))
        if asked <= _MOST_STARS:
            marks.add_markup(_stars(right, asked))
        if score.missed:
            line, seen = marks.add("p", "chips", words("end.missed")), set()
            for text in score.missed:
                if fact_of(text) not in seen:
                    seen.add(fact_of(text))
                    add_maths(
                        line, question_written(words, text, True, frame.choices.rules.ranking)
                    )
    marks.add_button("print", words("button.print"), "link")


def _stars(right: int, asked: int) -> str:
    """The score, for a child who cannot read it."""
    stars = [
        f'<svg class="{"right" * (at < right)}" viewBox="0 0 24 24">{_STAR}</svg>'
        for at in range(asked)
    ]
    return f'<p class="tries" aria-hidden="true">{"".join(stars)}</p>'
