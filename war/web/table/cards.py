"""A seat's cards on the table, and their travel. Python says where each lies, and CSS moves it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.app.show.narration import front_cards
from war.text.cards import card_name, letter, written
from war.web.table import motions
from war.web.table.faces import back, face
from war.web.table.geometry import Box, around, centred, css, inset, whole
from war.web.table.lettering import on_one_line
from war.web.table.spots import fan

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.app.show.scene import Laid, Side
    from war.web.dom import Node
    from war.web.table.layout import Layout
    from war.web.table.spots import Spot

    Keyframes = list[dict[str, object]]

# A card sets off from this far towards its slot, so that the first frame shows it moving.
_LIFT = 0.14
_NARROWING: Keyframes = [{"transform": "scaleX(0.02)", "offset": 0.4}]
_BACK_GOES: Keyframes = [
    {"opacity": 1},
    {"opacity": 1, "offset": 0.4},
    {"opacity": 0, "offset": 0.4},
]
_HOOKS = ("data-card", "data-spoil", "data-seat", "data-answer", "tabindex", "role", "aria-label")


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
        self._cards: list[tuple[Laid, Node]] = []
        self._gone: list[Node] = []
        self._drawn: object = None
        self._size = 0.0
        self._deck = self._won = self._front = whole(0, 0)

    def resize(self, size: float) -> None:
        self._size = size
        self._node.style(f"--card:{size:.1f}px")

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        seat, scene = self._seat, table.scene
        side, station, spot = scene.sides[seat], layout.stations[seat], layout.spots[seat]
        self._deck, self._front = station.deck, spot.fronts[0]
        self._won = station.deck if frame.choices.rules.won_cards == "under" else station.won
        is_clearing = scene.wars and scene.verdict is not None
        self._slot.set("data-open", side.status == "in" and not side.front and not is_clearing)
        is_judged = scene.comparison is not None
        drawn = (side.lane, side.front, side.status, scene.room, is_judged, table.question, spot)
        if (drawn, frame.commentary) == self._drawn:
            return
        self._drawn = drawn, frame.commentary
        self._slot.style(css(spot.slot))
        in_tray = len(side.lane) - side.front
        places = self._lay_tray(spot, in_tray, scene.room) + list(spot.fronts)
        for at, laid in enumerate(side.lane):
            self._show_card(at, laid, places[at], frame, table)
        self._show_working(frame, table, side, spot.working)

    def give_up(self, side: Side, is_swept: bool, taker: Lane | None, pace: float) -> None:
        """Send off the cards that have left the table."""
        while len(self._cards) > (0 if is_swept else len(side.lane)):
            node = self._cards.pop()[1]
            if taker is None:
                node.element.remove()
                continue
            for hook in _HOOKS:
                node.set(hook, None)
            node.set("class", "card gone")
            node.style(self._css(taker._won) + f"transition-duration:{director.SLIDE * pace:.0f}ms")
            self._gone.append(node)

    def reletter(self) -> None:
        """Have every card drawn afresh, for another language."""
        while self._cards:
            self._cards.pop()[1].element.remove()
        self._drawn = None

    def react(self, cue: object, table: Table, middle: Box) -> None:
        side, pace, moments = table.scene.sides[self._seat], table.pace, table.scene.moments
        if isinstance(cue, cues.Clash):
            self._clear_away()
            if "last" in moments and not side.deck:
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
            self._clear_away()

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
        for _, node in self._cards[len(self._cards) - side.front :]:
            node.animate(motion, duration)

    def _clear_away(self) -> None:
        while self._gone:
            self._gone.pop().element.remove()

    def _lay_tray(self, spot: Spot, count: int, room: int) -> list[Box]:
        """A patch of the seat's colour keeps its cards apart from its neighbour's."""
        self._tray.show(count > 0)
        if not count:
            return []
        places = fan(spot.tray, max(room, count), self._front.width)
        self._tray.style(css(inset(around(places[:count]), -3)))
        return places[:count]

    def _fly_backs(self, start: Box, count: int, duration: float) -> None:
        path = [dict(self._pose(box), opacity=1) for box in (start, self._deck)]
        for at in range(count):
            node = self._node.add("div", "card gone")
            node.add_markup(self._back)
            delay = duration * 0.62 * (at + self._seat / 4) / count
            node.animate(path, duration * 0.35, delay=delay, easing="ease-in-out", fill="backwards")
            self._gone.append(node)

    def _show_card(self, at: int, laid: Laid, place: Box, frame: Frame, table: Table) -> None:
        side, scene, pace = table.scene.sides[self._seat], table.scene, table.pace
        is_new = at == len(self._cards)
        if is_new:
            self._cards.append((laid, self._node.add("div", "card")))
        before, node = self._cards[at]
        node.style(self._css(place) + f"transition-duration:{director.SLIDE * pace:.0f}ms")
        cover = node.add_markup(self._back) if is_new else None
        flight = [dict(self._pose(self._lifted()), offset=0)] if is_new else []
        if laid.card is not None and (is_new or before.card is None):
            self._cards[at] = (laid, node)
            self._turn_up(node, cover or node.find(".back"), laid, frame, pace)
            flight += _NARROWING
        if flight and frame.cues:
            node.animate(flight, director.FLIGHT * pace, easing="ease-out")
        is_front = at >= len(side.lane) - side.front
        is_called = is_front and table.question is not None and table.question.kind == "who"
        node.set("data-front", is_front or None)
        node.set("data-answer", self._seat if is_called else None)
        node.set("tabindex", 0 if is_called and at == len(side.lane) - 1 else None)
        if laid.card is not None:
            node.set("role", "button" if is_called else "img")
        winner = scene.verdict.winner if scene.verdict is not None and is_front else None
        node.set("data-wins", None if winner is None else winner == self._seat)

    def _turn_up(self, node: Node, cover: Node, laid: Laid, frame: Frame, pace: float) -> None:
        card, commentary = laid.card, frame.commentary
        assert card is not None
        is_number_card = frame.choices.rules.pack == "numbers"
        art = face(card.rank, card.suit, letter(commentary.words, card.rank), is_number_card)
        node.element.insertAdjacentHTML("afterbegin", art)
        node.set("data-spoil" if laid.is_spoil else "data-card", card.name)
        node.set("data-seat", self._seat)
        called = card.rank if is_number_card else card_name(commentary.words, card)
        node.set(
            "aria-label",
            commentary.words("table.card", name=commentary.listed([self._seat]), card=called),
        )
        if frame.cues:
            cover.animate(_BACK_GOES, director.FLIGHT * pace, easing="ease-out")

    def _show_working(self, frame: Frame, table: Table, side: Side, box: Box) -> None:
        score, text = frame.choices.rules.score, ""
        if score != "rank" and side.front:
            solved = table.question.solved if table.question else ()
            is_solved = table.scene.comparison is not None or self._seat in solved
            text = written(frame.words, score, front_cards(side), is_solved)
            size = on_one_line(text, box.width * 1.1, box.width / 6)
            self._working.style(css(box) + f"font-size:{size:.1f}px")
        self._working.text(text)

    def _lifted(self) -> Box:
        return _between(self._deck, self._front, _LIFT)

    def _pose(self, box: Box) -> dict[str, object]:
        return {
            "translate": f"{box.x:.1f}px {box.y:.1f}px",
            "rotate": f"{box.turn}deg",
            "scale": f"{box.width / self._size:.3f}",
        }

    def _css(self, box: Box) -> str:
        return "".join([f"{name}:{value};" for name, value in self._pose(box).items()])


def _between(start: Box, end: Box, share: float) -> Box:
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    return Box(x=x, y=y, width=start.width * 1.06, height=start.height * 1.06, turn=start.turn)
