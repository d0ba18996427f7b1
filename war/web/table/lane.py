"""A seat's cards on the table: those that it has played, and those on their way to a pile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.app.show.narration import front_cards
from war.web.table import motions
from war.web.table.card import CardView, pose
from war.web.table.faces import back, face_of, label_of
from war.web.table.geometry import Box, around, centred, css, inset, whole
from war.web.table.lettering import on_one_line
from war.web.table.spots import fan

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.app.show.scene import Side
    from war.web.dom import Node
    from war.web.table.card import Hooks
    from war.web.table.layout import Layout
    from war.web.table.motions import Keyframes
    from war.web.table.spots import Spot
    from war.web.table.stations import Station


class Lane:
    """Every card is drawn at one size, `self._size`, and scaled to wherever it lies."""

    def __init__(self, holder: Node, seat: int, character: int, is_person: bool) -> None:
        self._seat, self._back = seat, back(character)
        self._node = holder.add("div", f"lane colour-{character}")
        self._tray = self._node.add("div", "tray")
        self._slot, self._working = self._node.add("div", "slot"), self._node.add("div", "working")
        self._working.set("aria-hidden", True)
        if is_person:
            self._slot.set("data-slot", seat)
        self._cards: list[CardView] = []
        self._leaving: list[tuple[CardView, Lane]] = []
        self._gone: list[Node] = []
        # The next card's back, drawn and laid ahead, so that a tap has only to show it.
        self._spare: CardView | None = None
        self._drawn: object = None
        self._worked: object = None
        self._spot: Spot | None = None
        self._size = 0.0
        self._deck = self._won = self._front = whole(0, 0)

    def resize(self, size: float) -> None:
        self._size = size
        self._node.style(f"--card:{size:.1f}px")

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        seat, scene = self._seat, table.scene
        side, station, spot = scene.sides[seat], layout.stations[seat], layout.spots[seat]
        if spot is not self._spot:
            self._spot, self._drawn = spot, None
            self._deck, self._front = station.deck, spot.fronts[0]
            self._won = station.deck if frame.choices.rules.won_cards == "under" else station.won
            self._slot.style(css(spot.slot))
        drawn = (side.lane, side.front, scene.room, scene.comparison, table.question)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        places = self._lay_tray(spot, len(side.lane) - side.front, scene.room) + list(spot.fronts)
        for at in range(len(side.lane)):
            self._show_card(at, places[at], station, frame, table)

    def finish(self, frame: Frame, table: Table, layout: Layout) -> None:
        """The faces, the working, and the way to the pile of the cards that were given up."""
        side, working = table.scene.sides[self._seat], layout.spots[self._seat].working
        is_clearing = table.scene.wars and table.scene.verdict is not None
        self._slot.set("data-open", side.status == "in" and not side.front and not is_clearing)
        while self._leaving:
            card, taker = self._leaving.pop()
            card.mark({"class": "card gone"})
            card.node.set("aria-label", None)
            card.node.style(pose(taker._won, self._size))
            self._gone.append(card.node)
        for card, laid in zip(self._cards, side.lane):
            if laid.card and not card.has_face:
                card.turn_up(face_of(laid.card, frame), label_of(laid.card, self._seat, frame))
        if working.height > 1:
            self._show_working(frame, table, side, working)

    def give_up(self, count: int, taker: Lane | None) -> None:
        """Send off all but this many cards."""
        while len(self._cards) > count:
            card = self._cards.pop()
            if taker is None:
                card.node.element.remove()
            else:
                card.unmark("data-card", "data-spoil")
                self._leaving.append((card, taker))

    def reletter(self) -> None:
        """Have every card drawn afresh, for another language."""
        self.give_up(0, None)
        self._drawn = None

    def react(self, cue: object, table: Table, middle: Box) -> None:
        side, pace, moments = table.scene.sides[self._seat], table.pace, table.scene.moments
        if isinstance(cue, cues.Clash):
            self._make_ready()
            for card in self._cards:
                card.land()
            if "last" in moments and not (side.deck or side.hand):
                self._move_fronts(side, motions.HEARTBEAT, 420 * pace)
            else:
                self._move_fronts(side, motions.lunge(self._front, middle), 170 * pace)
        elif isinstance(cue, cues.Tie) and self._seat in cue.war.comparison.best:
            self._move_fronts(side, motions.SHAKE, 520 * pace)
        elif isinstance(cue, cues.Verdict):
            self._take_verdict(side, cue.battle.winner == self._seat, table)
        elif isinstance(cue, cues.Shuffle) and cue.seat == self._seat:
            self._fly_backs(self._won, 4, director.SHUFFLE * 0.7 * pace)
        elif isinstance(cue, cues.Deal) and not cue.is_over:
            pack = centred(middle, self._deck.width, self._deck.height)
            self._fly_backs(pack, 6, director.DEAL * pace)
        elif isinstance(cue, cues.Deal):
            self._make_ready()

    def _take_verdict(self, side: Side, has_won: bool, table: Table) -> None:
        moments = () if table.is_hurried else table.scene.moments
        if "ace" in moments and has_won:
            self._move_fronts(side, motions.TWIRL, 560 * table.pace)
        elif "close" in moments:
            teeter = motions.SCRAPE_THROUGH if has_won else motions.TIP_OVER
            self._move_fronts(side, teeter, 640 * table.pace)
        elif has_won:
            self._move_fronts(side, motions.BOUNCE, 360 * table.pace)

    def _move_fronts(self, side: Side, motion: Keyframes, duration: float) -> None:
        for card in self._cards[len(self._cards) - side.front :]:
            card.node.animate(motion, duration)

    def _make_ready(self) -> None:
        while self._gone:
            self._gone.pop().element.remove()
        self._spare = self._spare or CardView(self._node, self._back, {"class": "spare"})
        self._spare.lay(self._deck, self._front, self._size)

    def _lay_tray(self, spot: Spot, count: int, room: int) -> list[Box]:
        """A patch of the seat's colour keeps its cards apart from its neighbour's."""
        self._tray.show(count > 0)
        if not count:
            return []
        places = fan(spot.tray, max(room, count), self._front.width)[:count]
        self._tray.style(css(inset(around(places), -3)))
        return places

    def _fly_backs(self, start: Box, count: int, duration: float) -> None:
        path = pose(start, self._size, "--from-") + pose(self._deck, self._size)
        for at in range(count):
            card = CardView(self._node, self._back, {"class": "card gone", "data-motion": "deal"})
            delay = duration * 0.62 * (at + self._seat / 4) / count
            timing = f"animation-duration:{duration * 0.35:.0f}ms;animation-delay:{delay:.0f}ms"
            card.node.style(path + timing)
            self._gone.append(card.node)

    def _show_card(self, at: int, place: Box, station: Station, frame: Frame, table: Table) -> None:
        laid, hooks = table.scene.sides[self._seat].lane[at], self._hooks(at, table)
        if at < len(self._cards):
            card = self._cards[at]
            motion = "reveal" if laid.is_spoil and frame.cues and not card.has_face else card.motion
            card.mark(dict(hooks, **{"data-motion": motion}) if motion else hooks)
        elif frame.cues:
            hooks["data-motion"] = "turn" if laid.card and laid.hand_place is None else "fly"
            card, self._spare = self._spare or CardView(self._node, self._back, hooks), None
            card.mark(hooks)
            self._cards.append(card)
        else:
            card = CardView(self._node, self._back, hooks)
            self._cards.append(card)
        start = station.deck if laid.hand_place is None else station.hand[laid.hand_place]
        card.lay(start, place, self._size)

    def _hooks(self, at: int, table: Table) -> Hooks:
        seat, scene, question = self._seat, table.scene, table.question
        side = scene.sides[seat]
        laid = side.lane[at]
        hooks: Hooks = {"class": "card"}
        if laid.card is not None:
            hooks["data-spoil" if laid.is_spoil else "data-card"] = laid.card.name
            hooks["data-seat"], hooks["role"] = seat, "img"
        if at < len(side.lane) - side.front:
            return hooks
        hooks["data-front"] = "true"
        if question is not None and question.kind == "who":
            hooks["data-answer"], hooks["role"] = seat, "button"
            if at == len(side.lane) - 1:
                hooks["tabindex"] = 0
        if scene.verdict is not None and scene.verdict.winner is not None:
            hooks["data-wins"] = "true" if scene.verdict.winner == seat else "false"
        return hooks

    def _show_working(self, frame: Frame, table: Table, side: Side, box: Box) -> None:
        text = ""
        if side.front:
            solved = table.question.solved if table.question else ()
            is_solved = table.scene.comparison is not None or self._seat in solved
            text = frame.commentary.working(front_cards(side), is_solved)
        if (text, box) == self._worked:
            return
        self._worked, is_fraction = (text, box), "/" in text
        size = on_one_line(text, box.width, box.height * (0.44 if is_fraction else 0.8))
        self._working.style(css(box) + f"font-size:{size:.1f}px")
        self._working.set("data-flips", (not is_fraction and ("6" in text or "9" in text)) or None)
        self._working.empty()
        if is_fraction:
            from war.web.table.quiz.maths import add_maths

            add_maths(self._working, text)
        else:
            self._working.add("span", text=text)
