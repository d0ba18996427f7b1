"""The words in front of each person: the caption, and the comparison and ladder for learners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import people
from war.text.cards import chain_written, ladder_of, letter
from war.web.table.geometry import BOTTOM, TOP, css, leftness
from war.web.table.lettering import SMALLEST, ems, wrapped

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.engine.scoring import Comparison
    from war.web.dom import Node
    from war.web.table.geometry import Box
    from war.web.table.layout import Layout

_LARGEST = 30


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
        classes = "" if seat is None else f"lit colour-{frame.characters[seat]}"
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
        self._worded: object = None
        self._drawn: object = None

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        box = layout.strips.get(self._edge)
        self._node.show(box is not None)
        if box is None:
            return
        readers = [s for s in people(frame.choices) if layout.stations[s].deck.turn == self._edge]
        turn = table.scene.turn
        # People who share an edge share its words, and those who can move come first.
        reader = ([seat for seat in readers if table.can_tap[seat] or seat == turn] + readers)[0]
        rules, comparison = frame.choices.rules, table.scene.comparison
        is_written = frame.settings.compare or frame.choices.asks or rules.score != "rank"
        written = self._written(frame, comparison, layout) if is_written and comparison else ""
        # A reason needs the whole strip, and the comparison is not what decided.
        has_room = not (table.scene.twist and len(table.scene.sides) > 2)
        written = written if has_room else ""
        caption = "" if table.question else table.captions[reader]
        has_ladder = frame.settings.ladder and rules.score == "rank" and self._edge in (BOTTOM, TOP)
        has_ladder = has_ladder and has_room
        if (written, caption, box, has_ladder) != self._worded:
            self._worded = written, caption, box, has_ladder
            self._comparison.text(written)
            self._caption.text(caption)
            self._node.style(css(box) + f"font-size:{_size(box, has_ladder, written, caption)}px")
        drawn = has_ladder and (comparison, frame.commentary)
        if drawn != self._drawn:
            self._drawn = drawn
            self._ladder.empty()
            if has_ladder:
                add_ladder(self._ladder, frame, comparison)

    def _written(self, frame: Frame, comparison: Comparison, layout: Layout) -> str:
        order = as_they_lie(comparison, layout, self._edge)
        labels = [frame.commentary.value_label(comparison, at) for at in range(len(order))]
        return chain_written(comparison.values, labels, order)


def _size(box: Box, has_ladder: bool, written: str, caption: str) -> int:
    """As large as the strip allows. The comparison keeps to one line, and the caption may wrap."""
    depth = box.height / (1.55 if has_ladder else 1)
    beside = ems(written) * 1.1 + 1.4 if written else 0
    size = int(min(depth * 0.6, _LARGEST))
    while size > SMALLEST and wrapped(caption, box.width - beside * size, depth, size) < size:
        size -= 1
    return max(SMALLEST, size)
