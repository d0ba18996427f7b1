"""What a wrong answer is shown: the picture that its lesson names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.cards import chain
from war.web.table.captions import add_ladder
from war.web.table.quiz import sizes, values
from war.web.table.quiz.maths import escaped, maths
from war.web.table.quiz.shapes import Entry

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.frame import Frame
    from war.engine.scoring import Comparison
    from war.learn.plan import Plan
    from war.web.dom import Node

# By a lesson's `picture`. One that asks values draws the seat that is asked, and any other all.
PICTURES = {
    "counters": sizes.counters,
    "ten-frames": values.ten_frames,
    "number-line": values.number_line,
    "array": values.array,
    "empty-places": values.empty_places,
    "rods": sizes.rods,
    "bars": sizes.bars,
}


def value_picture(plan: Plan, turn: tuple[int, ...]) -> str:
    lesson = plan.kind
    value = lesson.answer(lesson.worth(*turn), plan.upto)
    return PICTURES[lesson.picture]([Entry(turn=turn, value=value)])


def winner_picture(
    plan: Plan | None, comparison: Comparison, characters: Sequence[int], places: Sequence[int]
) -> str:
    """Values that have been worked out already are compared as plain numbers."""
    entries = [
        Entry(
            seat=comparison.seats[at],
            character=characters[comparison.seats[at]],
            turn=tuple([card.number for card in comparison.cards[at]]),
            value=comparison.values[at],
            is_best=comparison.seats[at] in comparison.best,
        )
        for at in places
    ]
    return PICTURES[plan.kind.picture if plan and not plan.kind.question else "counters"](entries)


def add_ordering(
    holder: Node, frame: Frame, plan: Plan | None, comparison: Comparison, order: list[int]
) -> None:
    """The comparison in signs, over its picture. `order` is its places as the cards lie."""
    links, signs = chain(comparison.values, order), ""
    for sign, at in links:
        seat, value = comparison.seats[at], maths(frame.commentary.value_label(comparison, at))
        hooks = f'class="colour-{frame.characters[seat]}" data-answer="{seat}"'
        signs += f" {escaped(sign)} <b {hooks}>{value}</b>"
    holder.add_markup(f'<p class="signs of-{len(links)}">{signs}</p>')
    if all(cards[0].rank.isdigit() for cards in comparison.cards):
        places = [at for _, at in links]
        holder.add_markup(winner_picture(plan, comparison, frame.characters, places))
    else:
        add_ladder(holder, frame, comparison)
