"""The table: draws a frame with the seats, their cards, and the words between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import still
from war.app.show import cues
from war.engine.scoring import cards_up
from war.model.choices import PERSON, people
from war.web.dom import by_id
from war.web.table.captions import strips_on
from war.web.table.cards import Lane
from war.web.table.geometry import css, inset
from war.web.table.heading import Heading
from war.web.table.layout import Asking, Setup, lay_out
from war.web.table.middle import Middle
from war.web.table.seat import SeatView

if TYPE_CHECKING:
    from war.app.frame import Frame, Question, Table
    from war.web.table.layout import Layout
    from war.web.table.quiz.panel import QuizPanel


class TableView:
    """One game's table. The next game gets a new one, so nothing of this one can reach it."""

    def __init__(self, frame: Frame) -> None:
        self._felt = felt = by_id("felt")
        felt.empty()
        self._heading = Heading()
        self._mat = felt.add("div", "mat")
        self._stations, self._asking = felt.add("div", "stations"), felt.add("div")
        self._strips = strips_on(felt)
        self._cards = felt.add("div", "cards")
        self._middle = Middle(felt)
        kinds = list(enumerate(frame.choices.players))
        self._seats = [SeatView(self._stations, seat, kind == PERSON) for seat, kind in kinds]
        self._lanes = [Lane(self._cards, seat, kind == PERSON) for seat, kind in kinds]
        self.quiz: QuizPanel | None = None
        self._frame = frame
        self._size = self._measured()
        self._setup: Setup | None = None
        self._layouts: dict[object, Layout] = {}

    def focus(self) -> None:
        if not (self.quiz is not None and self.quiz.focus()):
            self._seats[people(self._frame.choices)[0]].deck.node.focus()

    def show(self, frame: Frame) -> None:
        table = frame.table
        assert table is not None
        self._heading.show(frame, table)
        self._draw(frame, table)
        layout = self._layout(frame, table)
        for cue in frame.cues:
            self._middle.react(cue, frame, table)
            for seat, lane in zip(self._seats, self._lanes):
                seat.react(cue, table.pace)
                lane.react(cue, table, layout.middle)

    def resize(self) -> None:
        before, self._size = self._size, self._measured()
        if self._size != before:
            self.show(still(self._frame))

    def _draw(self, frame: Frame, table: Table) -> None:
        is_reworded, self._frame = frame.words is not self._frame.words, frame
        layout = self._layout(frame, table)
        self._stations.set("data-away", layout.is_cleared)
        self._mat.style(css(inset(layout.arena, 1)))
        takers = {cue.seat: cue.taker for cue in frame.cues if isinstance(cue, cues.Gather)}
        is_swept = any(isinstance(cue, cues.Sweep) for cue in frame.cues)
        for seat, lane in enumerate(self._lanes):
            taker = self._lanes[takers[seat]] if seat in takers else None
            lane.give_up(table.scene.sides[seat], is_swept, taker, table.pace)
            if is_reworded:
                lane.reletter()
            lane.show(frame, table, layout)
        for view, station in zip(self._seats, layout.stations):
            view.place(station)
            view.show(frame, table)
        for strip in self._strips:
            strip.show(frame, table, layout)
        self._middle.show(frame, table, layout)
        if self.quiz is None and table.question is not None:
            from war.web.table.quiz.panel import QuizPanel

            self.quiz = QuizPanel(self._asking, self._cards)
        if self.quiz is not None:
            for seat in self.quiz.show(frame, table, layout):
                self._seats[seat].deck.node.focus()
        for view in self._seats:
            view.fit_name()

    def _layout(self, frame: Frame, table: Table) -> Layout:
        choices, settings, question = frame.choices, frame.settings, table.question
        setup = Setup(
            self._size[0],
            self._size[1],
            tuple([kind == PERSON for kind in choices.players]),
            settings.seating == "beside",
            cards_up(choices.rules),
            settings.ladder and choices.rules.score == "rank",
            choices.asks,
        )
        if setup != self._setup:
            self._setup, self._layouts = setup, {(False, None): lay_out(setup)}
            for lane, spot in zip(self._lanes, self._layouts[False, None].spots):
                lane.resize(spot.fronts[0].width)
        key = (table.scene.room > 0, None if question is None else _asking(question))
        if key not in self._layouts:
            self._layouts[key] = lay_out(setup, *key)
        return self._layouts[key]

    def _measured(self) -> tuple[int, int]:
        # A frame that is not shown yet has no size.
        felt = self._felt.element
        return max(160, felt.clientWidth), max(120, felt.clientHeight)


def _asking(question: Question) -> Asking:
    """The number pad needs most of the felt, and the reason for an answer about half."""
    return Asking(question.seat, 0.62 if question.kind == "value" else 0.48 * bool(question.why))
