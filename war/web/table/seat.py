"""A seat's own things: its deck, won pile, mascot, score and name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.app.show.moments import sole_leader
from war.model.choices import people
from war.model.settings import KEYS
from war.web.dom import drawing, mascot
from war.web.table import motions
from war.web.table.faces import back
from war.web.table.geometry import centred, css
from war.web.table.lettering import SMALLEST, on_one_line, wrapped

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.app.show.scene import Side
    from war.web.dom import Node
    from war.web.table.stations import Station

# A pile of a whole pack stands this high, in hundredths of a card's height.
_TALLEST_PILE, _PACK = 13, 52
_FLIPS = (6, 9)


class Pile:
    def __init__(self, node: Node, character: int) -> None:
        self.node, self.count = node, 0
        self._edge = node.add("span", "edge")
        self.top = node.add("span", "top")
        self.top.add_markup(back(character))
        self._number = node.add("b")
        self._number.set("aria-hidden", True)

    def write(self, count: int, label: str) -> None:
        self.count = count
        self.node.set("aria-label", label)
        self.node.set("data-empty", not count or None)
        _write_number(self._number, count)
        # In steps of a few cards, so that most moves repaint nothing here.
        height = round(_TALLEST_PILE * (count / _PACK) ** 0.7 / 2) * 2
        self.top.style(f"top:-{height}%")
        self._edge.style(f"top:-{height}%")


class SeatView:
    def __init__(self, holder: Node, seat: int, character: int, is_person: bool) -> None:
        self._seat, self._character = seat, character
        self._node = node = holder.add("div", f"seat colour-{character}")
        self.deck = Pile(node.add("button", "pile deck"), character)
        self.deck.node.set("type", "button")
        self.deck.node.set("data-deck", seat)
        self._won = Pile(node.add("div", "pile won"), character)
        self._won.node.set("data-won", seat)
        self._won.node.set("role", "img")
        self._mascot, self._score, self._name = [
            node.add("div", part) for part in ("figure", "score", "name")
        ]
        for part in (self._mascot, self._score, self._name):
            part.set("aria-hidden", True)
        self._pose = self._mascot.add_markup(mascot(character, "calm")).find("use")
        self._crown = self._mascot.add_markup(drawing("crown", 32, 24, "crown"))
        # Over the deck and not in it: a button's name must hold every word that it shows.
        self._badges = node.add("div", "badges")
        self._badges.set("aria-hidden", True)
        self._tag = self._badges.add("span", "tag")
        self._key = None
        if is_person:
            self._key = self._badges.add("kbd", text=KEYS[seat])
            self._badges.add("span", "hand").add_markup(drawing("hand"))
        else:
            self.deck.node.set("tabindex", -1)
        self._station: Station | None = None
        self._drawn: object = None
        self._named: object = None

    def place(self, station: Station) -> None:
        if station == self._station:
            return
        self._station = station
        deck, score = station.deck, station.score
        for node in (self.deck.node, self._badges):
            node.style(css(deck) + f"font-size:{max(12, deck.width * 0.22):.1f}px")
        self._won.node.style(css(station.won) + f"font-size:{max(11, deck.width * 0.2):.1f}px")
        self._mascot.style(css(station.mascot))
        size = on_one_line("52", score.width, score.height * 0.82)
        self._score.style(css(score) + f"font-size:{size:.1f}px")

    def show(self, table: Table) -> None:
        side = table.scene.sides[self._seat]
        self.deck.node.set("aria-disabled", not table.can_tap[self._seat])
        self.deck.node.set("data-count", side.deck)
        self._won.node.set("data-count", side.won)

    def finish(self, frame: Frame, table: Table) -> None:
        seat, commentary, side = self._seat, frame.commentary, table.scene.sides[self._seat]
        self._badges.set("data-due", table.can_tap[seat] or None)
        if self._key is not None:
            self._key.show(frame.settings.letter_keys)
        is_ahead = sole_leader(tuple([each.standing for each in table.scene.sides])) == seat
        tag = side.status if side.status != "in" else "shuffled" * side.is_shuffled
        if not tag and table.caller == seat and len(people(frame.choices)) > 1:
            tag = "calls"
        drawn = (side.standing, side.mood, tag, is_ahead, commentary)
        is_changed, self._drawn = drawn != self._drawn, drawn
        if is_changed:
            self._show_side(side, tag and commentary.words("table." + tag), is_ahead)
        if is_changed or side.deck != self.deck.count:
            label = commentary.about(seat, "table.deck", cards=side.deck)
            status = "" if side.status == "in" else ". " + commentary.words("table." + tag)
            self.deck.write(side.deck, label + status)
        if is_changed or side.won != self._won.count:
            self._won.write(side.won, commentary.about(seat, "table.won", cards=side.won))
        self._write_name(commentary.names[seat])

    def react(self, cue: object, table: Table) -> None:
        pace, scene = table.pace, table.scene
        if isinstance(cue, cues.Verdict):
            if cue.battle.winner == self._seat:
                self._score.animate(motions.POP, 360 * pace)
                self._mascot.animate(motions.HOP, 360 * pace, iterations=1 + bool(cue.battle.wars))
            if "lead" in scene.moments and sole_leader(cue.battle.held) == self._seat:
                self._crown.animate(motions.CROWNING, 800 * pace)
        elif isinstance(cue, cues.Answered) and cue.is_right and cue.seat == self._seat:
            self._mascot.animate(motions.HOP, 360)
        elif isinstance(cue, cues.Shuffle) and cue.seat == self._seat:
            self.deck.top.animate(motions.RIFFLE, 650 * pace)

    def _show_side(self, side: Side, tag: str, is_ahead: bool) -> None:
        self._tag.text(tag)
        self._node.set("data-status", None if side.status == "in" else side.status)
        _write_number(self._score, side.standing)
        self._score.set("data-ahead", is_ahead or None)
        self._crown.set("data-ahead", is_ahead or None)
        self._pose.set("href", f"#mascot-{self._character}-{side.mood}")

    def _write_name(self, name: str) -> None:
        """A name is never cut: it shrinks, and then takes two lines."""
        if self._station is None or (name, self._station) == self._named:
            return
        self._named, box = (name, self._station), self._station.name
        size = on_one_line(name, box.width, max(12, box.height * 0.72))
        if size < SMALLEST:
            box = centred(box, box.width, max(box.height, 2.2 * SMALLEST))
            size = wrapped(name, box.width, box.height, SMALLEST)
        self._name.empty()
        self._name.add("bdi", text=name)
        self._name.style(css(box) + f"font-size:{size:.1f}px")


def _write_number(node: Node, number: int) -> None:
    """One that reads as another from across the table is marked, to be underlined."""
    node.text(number)
    node.set("data-flips", number in _FLIPS or None)
