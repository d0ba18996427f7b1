"""The table: draws a frame with the seats, their cards, and the words between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import still
from war.app.show import cues, director
from war.engine.scoring import cards_up
from war.model.choices import PERSON, people
from war.web.dom import by_id
from war.web.table.captions import Strip
from war.web.table.geometry import BOTTOM, LEFT, RIGHT, TOP, css, inset
from war.web.table.heading import Heading
from war.web.table.lane import Lane
from war.web.table.layout import Asking, Setup, lay_out
from war.web.table.middle import Middle
from war.web.table.seat import SeatView
from war.web.table.spots import FRACTION, ONE_CARD, PAIR
from war.web.table.stations import COMMON_PLAN

if TYPE_CHECKING:
    from war.app.frame import Frame, Question, Table
    from war.model.choices import Choices
    from war.web.table.layout import Layout
    from war.web.table.quiz.panel import QuizPanel
    from war.web.table.spots import Group
    from war.web.table.tactics.view import TacticsView

# No seat or lane reacts to these, which fill the frame that answers a tap.
_ONLY_DRAWN = (cues.Up, cues.Gather, cues.Sweep, cues.Rest)


class TableView:
    """One game's table. The next game gets a new one, so nothing of this one can reach it."""

    def __init__(self, frame: Frame) -> None:
        self._felt = felt = by_id("felt")
        felt.empty()
        self._heading = Heading()
        self._mat = felt.add("div", "mat")
        self._stations, self._asking = felt.add("div", "stations"), felt.add("div")
        self._strips = [Strip(felt, edge) for edge in (BOTTOM, TOP, LEFT, RIGHT)]
        self._cards = felt.add("div", "cards")
        self._middle = Middle(felt)
        self._seats: list[SeatView] = []
        self._lanes: list[Lane] = []
        for seat, kind in enumerate(frame.choices.players):
            sitter = seat, frame.characters[seat], kind == PERSON
            self._seats.append(SeatView(self._stations, *sitter))
            self._lanes.append(Lane(self._cards, *sitter))
        self._tactics: TacticsView | None = None
        if frame.choices.rules.hand:
            from war.web.table.tactics.view import TacticsView

            self._tactics = TacticsView(felt, frame, [seat.deck.node for seat in self._seats])
        felt.set("data-hands", self._tactics is not None)
        self.quiz: QuizPanel | None = None
        self._frame = frame
        self._size = self._measured()
        self._setup = self._setup_for(frame)
        self._laid_for: object = None
        self._placed: object = None
        self._layouts: dict[object, Layout] = {}

    def focus(self) -> None:
        if self._tactics is not None:
            self._tactics.home.focus()
        elif not (self.quiz is not None and self.quiz.focus()):
            self._seats[people(self._frame.choices)[0]].deck.node.focus()

    def show(self, frame: Frame) -> None:
        table = frame.table
        assert table is not None
        layout = self._layout(frame, table)
        is_moved = (layout, table.pace) != self._placed
        if is_moved:
            self._place(layout, table.pace)
        self._draw(frame, table, layout)
        if is_moved or not _leaves_the_decks(frame):
            self._finish(frame, table, layout)
        for cue in frame.cues:
            self._middle.react(cue, frame, table)
            if not isinstance(cue, _ONLY_DRAWN):
                for seat, lane in zip(self._seats, self._lanes):
                    seat.react(cue, table)
                    lane.react(cue, table, layout.middle)

    def resize(self) -> None:
        before, self._size = self._size, self._measured()
        if self._size != before:
            self.show(still(self._frame))

    def _draw(self, frame: Frame, table: Table, layout: Layout) -> None:
        is_reworded, self._frame = frame.words is not self._frame.words, frame
        takers = {cue.seat: cue.taker for cue in frame.cues if isinstance(cue, cues.Gather)}
        is_swept = any(isinstance(cue, cues.Sweep) for cue in frame.cues)
        for seat, lane in enumerate(self._lanes):
            taker = self._lanes[takers[seat]] if seat in takers else None
            lane.give_up(0 if is_swept else len(table.scene.sides[seat].lane), taker)
            if is_reworded:
                lane.reletter()
            lane.show(frame, table, layout)
        for view in self._seats:
            view.show(table)
        self._middle.show(frame, table, layout)
        if self._tactics is not None:
            self._tactics.show(frame, table, layout)
        if self.quiz is None and table.question is not None:
            from war.web.table.quiz.panel import QuizPanel

            self.quiz = QuizPanel(self._asking, self._cards)
        if self.quiz is not None:
            for seat in self.quiz.show(frame, table, layout):
                self._seats[seat].deck.node.focus()

    def _finish(self, frame: Frame, table: Table, layout: Layout) -> None:
        self._heading.show(frame, table)
        for view, lane in zip(self._seats, self._lanes):
            view.finish(frame, table)
            lane.finish(frame, table, layout)
        for strip in self._strips:
            strip.show(frame, table, layout)

    def _place(self, layout: Layout, pace: float) -> None:
        self._placed = layout, pace
        self._stations.set("data-away", layout.is_cleared)
        self._mat.style(css(inset(layout.arena, 1)))
        flight, slide = director.FLIGHT * pace, director.SLIDE * pace
        self._cards.style(f"--flight:{flight:.0f}ms;--slide:{slide:.0f}ms")
        for view, station in zip(self._seats, layout.stations):
            view.place(station)

    def _layout(self, frame: Frame, table: Table) -> Layout:
        if (self._size, frame.settings) != self._laid_for:
            self._laid_for = self._size, frame.settings
            self._setup = self._setup_for(frame)
            plain = lay_out(self._setup)
            self._layouts = {(False, None, False): plain}
            self._felt.set("data-across", len(plain.strips) > 1)
            for lane, spot in zip(self._lanes, plain.spots):
                lane.resize(spot.fronts[0].width)
        scene, question = table.scene, table.question
        key = (scene.room > 0, None if question is None else _asking(question), bool(scene.twist))
        if key not in self._layouts:
            self._layouts[key] = lay_out(self._setup, *key)
        return self._layouts[key]

    def _setup_for(self, frame: Frame) -> Setup:
        choices, settings, (width, height) = frame.choices, frame.settings, self._size
        return Setup(
            width=width,
            height=height,
            people=tuple([kind == PERSON for kind in choices.players]),
            is_beside=settings.seating == "beside",
            group=_group_of(choices),
            has_ladder=settings.ladder and choices.rules.score == "rank",
            asks=choices.asks,
            plan=COMMON_PLAN if self._tactics is None else self._tactics.plan,
        )

    def _measured(self) -> tuple[int, int]:
        # A frame that is not shown yet has no size.
        felt = self._felt.element
        return max(160, felt.clientWidth), max(120, felt.clientHeight)


def _leaves_the_decks(frame: Frame) -> bool:
    """Such a frame answers a tap. Its cards are still back up, and another frame soon follows."""
    from_hands = [cue.from_hand for cue in frame.cues if isinstance(cue, cues.Up)]
    return bool(from_hands) and not any(from_hands)


def _group_of(choices: Choices) -> Group:
    if choices.lesson is not None and "/" in choices.lesson.kind.value:
        return FRACTION
    return PAIR if cards_up(choices.rules) > 1 else ONE_CARD


def _asking(question: Question) -> Asking:
    """The number pad needs most of the felt, and the reason for an answer about half."""
    share = 0.62 if question.kind == "value" else 0.48 * bool(question.why)
    return Asking(seat=question.seat, share=share)
