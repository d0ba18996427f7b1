"""The table: draws a frame with the seats, their cards, and the words between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import cues
from war.app.frame import still
from war.app.players import people
from war.engine.scoring import cards_up
from war.store.saved import PERSON
from war.web.browser import callback, window
from war.web.dom import by_id
from war.web.table.cards import Lane
from war.web.table.facts import Facts
from war.web.table.geometry import css, inset
from war.web.table.layout import Asking, Setup, lay_out
from war.web.table.middle import Middle
from war.web.table.seat import SeatView
from war.web.table.strips import strips_on

if TYPE_CHECKING:
    from war.app.frame import Frame, Question, Table
    from war.web.page import Send
    from war.web.table.layout import Layout
    from war.web.table.quiz import QuizPanel


class TableView:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._felt = felt = by_id("felt")
        self._facts = Facts()
        self._mat = felt.add("div", "mat")
        self._stations, self._asking = felt.add("div", "stations"), felt.add("div")
        self._strips = strips_on(felt)
        self._cards = felt.add("div", "cards")
        self._middle = Middle(felt)
        self._seats: list[SeatView] = []
        self._lanes: list[Lane] = []
        self._quiz: QuizPanel | None = None
        self._frame: Frame | None = None
        self._size = (0, 0)
        self._setup: Setup | None = None
        self._layouts: dict[object, Layout] = {}
        self._number, self._lang = -1, ""
        window.ResizeObserver.new(callback(self._resized)).observe(felt.element)

    @property
    def is_dealing(self) -> bool:
        return bool(self._frame and self._frame.table and self._frame.table.scene.is_dealing)

    def takes_key(self, key: str, letter: str) -> bool:
        return self._quiz is not None and self._quiz.takes_key(key, letter)

    def act(self, action: str) -> bool:
        return self._quiz is not None and self._quiz.act(action)

    def focus(self) -> None:
        frame = self._frame
        if frame is not None and not (self._quiz is not None and self._quiz.focus()):
            self._seats[people(frame.choices)[0]].deck.node.focus()

    def show(self, frame: Frame) -> None:
        table = frame.table
        assert table is not None
        self._facts.show(frame, table)
        if self._frame is None or table.number != self._number:
            self._measure()
        self._draw(frame, table)
        layout = self._layout(frame, table)
        for cue in frame.cues:
            self._middle.react(cue, frame, table)
            for seat, lane in zip(self._seats, self._lanes):
                seat.react(cue, table.pace)
                lane.react(cue, table, layout.middle)

    def leave(self, frame: Frame) -> None:
        """The end screen keeps the last counts in the page, for whoever reads them there."""
        if frame.table is not None:
            self._draw(frame, frame.table)
        self._frame = None

    def _draw(self, frame: Frame, table: Table) -> None:
        self._frame = frame
        if table.number != self._number:
            self._number, self._setup = table.number, None
            self._seat_players(frame)
        layout = self._layout(frame, table)
        self._stations.set("data-away", layout.is_cleared)
        self._mat.style(css(inset(layout.arena, 1)))
        takers = {cue.seat: cue.taker for cue in frame.cues if isinstance(cue, cues.Gather)}
        is_swept = any(isinstance(cue, cues.Sweep) for cue in frame.cues)
        for seat, lane in enumerate(self._lanes):
            taker = self._lanes[takers[seat]] if seat in takers else None
            lane.give_up(table.scene.sides[seat], is_swept, taker, table.pace)
            if frame.account.words.code != self._lang:
                lane.reletter()
            lane.show(frame, table, layout)
        self._lang = frame.account.words.code
        for view, station in zip(self._seats, layout.stations):
            view.place(station)
            view.show(frame, table)
        for strip in self._strips:
            strip.show(frame, table, layout)
        self._middle.show(frame, table, layout)
        if self._quiz is None and table.question is not None:
            from war.web.table.quiz import QuizPanel

            self._quiz = QuizPanel(self._asking, self._cards, self._send)
        if self._quiz is not None:
            for seat in self._quiz.show(frame, table, layout):
                self._seats[seat].deck.node.focus()
        for view in self._seats:
            view.fit_name()

    def _seat_players(self, frame: Frame) -> None:
        self._stations.empty()
        self._cards.empty()
        kinds = list(enumerate(frame.choices.players))
        self._seats = [SeatView(self._stations, seat, kind == PERSON) for seat, kind in kinds]
        self._lanes = [Lane(self._cards, seat, kind == PERSON) for seat, kind in kinds]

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

    def _measure(self) -> None:
        # A frame that is not shown yet has no size.
        felt = self._felt.element
        self._size = (max(160, felt.clientWidth), max(120, felt.clientHeight))

    def _resized(self, *_: Any) -> None:
        frame, before = self._frame, self._size
        if frame is not None and frame.table is not None:
            self._measure()
            if self._size != before:
                self._draw(still(frame), frame.table)


def _asking(question: Question) -> Asking:
    """The number pad needs most of the felt, and the reason for an answer about half."""
    return Asking(question.seat, 0.62 if question.kind == "value" else 0.48 * bool(question.why))
