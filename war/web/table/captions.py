"""The words in front of each person: the caption, and the comparison and ladder for learners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import people
from war.text.cards import ladder_of, letter, sign_between, value_written
from war.web.table.geometry import BOTTOM, LEFT, RIGHT, TOP, css, leftness

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.engine.scoring import Comparison
    from war.web.dom import Node
    from war.web.table.geometry import Box
    from war.web.table.layout import Layout

# A letter's width, as a share of its size.
_LETTER = 0.58


def as_they_lie(comparison: Comparison, layout: Layout, edge: int) -> list[int]:
    """Places in a comparison, from left to right as the person at this edge sees the cards."""
    seats = comparison.seats
    return sorted(range(len(seats)), key=lambda at: leftness(layout.spots[seats[at]].slot, edge))


def add_ladder(holder: Node, frame: Frame, comparison: Comparison | None) -> None:
    """The ranks from low to high, with those that are up in their seats' colours."""
    ranks = [] if comparison is None else [cards[0].rank for cards in comparison.cards]
    ladder = holder.add("p", "ladder")
    ladder.set("aria-hidden", True)
    for rank in ladder_of(frame.choices.rules, ranks):
        is_up = comparison is not None and rank in ranks
        seat = comparison.seats[ranks.index(rank)] if comparison is not None and is_up else None
        classes = "" if seat is None else f"lit colour-{seat}"
        ladder.add("span", classes, letter(frame.words, rank))


class Strip:
    def __init__(self, felt: Node, edge: int) -> None:
        self._edge = edge
        self._node = felt.add("div", "strip")
        self._node.set("aria-hidden", edge != BOTTOM or None)
        self._line = self._node.add("p", "line")
        self._comparison, self._caption = (
            self._line.add("b", "compare"),
            self._line.add("span", "caption"),
        )
        self._ladder = self._node.add("div")
        self._drawn: object = None

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        box = layout.strips.get(self._edge)
        readers = [s for s in people(frame.choices) if layout.spots[s].slot.turn == self._edge]
        self._node.show(box is not None)
        if box is None:
            return
        # People who share an edge share its words, and those who can move come first.
        reader = ([seat for seat in readers if table.can_tap[seat]] + readers)[0]
        rules, comparison = frame.choices.rules, table.scene.comparison
        is_written = frame.settings.compare or frame.choices.asks or rules.score != "rank"
        written = self._written(frame, comparison, layout) if is_written and comparison else ""
        caption = "" if table.question else table.captions[reader]
        has_ladder = frame.settings.ladder and rules.score == "rank" and self._edge in (BOTTOM, TOP)
        self._comparison.text(written)
        self._caption.text(caption)
        self._node.style(
            css(box) + f"font-size:{_size(box, has_ladder, len(written) * 1.2 + len(caption))}px"
        )
        drawn = has_ladder and (comparison, frame.commentary)
        if drawn != self._drawn:
            self._drawn = drawn
            self._ladder.empty()
            if has_ladder:
                add_ladder(self._ladder, frame, comparison)

    def _written(self, frame: Frame, comparison: Comparison, layout: Layout) -> str:
        text, before = "", None
        for at in as_they_lie(comparison, layout, self._edge):
            value = comparison.values[at]
            text += "" if before is None else f" {sign_between(before, value)} "
            text += value_written(frame.words, frame.choices.rules, comparison, at)
            before = value
        return text


def strips_on(felt: Node) -> list[Strip]:
    return [Strip(felt, edge) for edge in (BOTTOM, TOP, LEFT, RIGHT)]


def _size(box: Box, has_ladder: bool, letters: float) -> int:
    """As large as the strip allows on one line. Below 11 px, it takes two."""
    depth = box.height / (1.55 if has_ladder else 1)
    return max(11, int(min(depth * 0.6, 30, box.width / (_LETTER * max(1, letters + 2)))))
