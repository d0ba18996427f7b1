"""Both hands, whose turn it is, which card was led, the hints and the rival's greeting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import COMPUTER, people
from war.web.browser import document
from war.web.dom import drawing, mascot
from war.web.table.geometry import css
from war.web.table.tactics.hand import Hand
from war.web.table.tactics.notes import SlotNote
from war.web.table.tactics.plan import TACTICS_PLAN

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.web.dom import Node
    from war.web.table.layout import Layout


class TacticsView:
    """`decks` are the seats' buttons, which take the focus for a war."""

    plan = TACTICS_PLAN

    def __init__(self, felt: Node, frame: Frame, decks: list[Node]) -> None:
        self._felt, self._decks, self._people = felt, decks, people(frame.choices)
        node = felt.add("div", "tactics")
        self._hands = [Hand(node, seat, frame, seat in self._people) for seat in range(len(decks))]
        self._turn = node.add("div", "turn")
        self._led = node.add("div", "led")
        self._led.set("aria-hidden", True)
        self._led_words = self._led.add("b")
        self._hint, self._greeting = SlotNote(node, "hint"), SlotNote(node, "greeting")
        self.home = self._hands[self._people[0]].buttons[0]

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        for hand, station in zip(self._hands, layout.stations):
            hand.show(frame, table, station)
        self._show_turn(frame, table, layout)
        self._show_hint(frame, table, layout)
        if COMPUTER in frame.choices.players:
            self._show_greeting(frame, table, layout)
        self._follow_with_focus(table)

    def _show_turn(self, frame: Frame, table: Table, layout: Layout) -> None:
        scene = table.scene
        self._turn.show(scene.turn is not None)
        if scene.turn is not None:
            self._turn.style(css(layout.spots[scene.turn].slot))
        leader = (scene.battles - (scene.verdict is not None)) % 2
        is_led = bool(scene.sides[leader].front) and not scene.wars
        self._led.show(is_led)
        if is_led:
            self._led.style(css(layout.spots[leader].slot))
            self._led_words.text(frame.words("tactics.led"))

    def _show_hint(self, frame: Frame, table: Table, layout: Layout) -> None:
        seat = table.scene.turn
        hint = table.hint if seat in self._people else ""
        text = hint and frame.words("tactics.hint." + hint)
        is_lower = hint == "beat" and frame.choices.rules.ranking == "lowest-wins"
        picture = drawing("hint-beat-lower" if is_lower else f"hint-{hint}", 96, 60)
        self._hint.show(layout.spots[seat or 0].slot, picture, text)

    def _show_greeting(self, frame: Frame, table: Table, layout: Layout) -> None:
        seat, scene = frame.choices.players.index(COMPUTER), table.scene
        is_said = not scene.battles and not scene.wars and not scene.sides[seat].lane
        text = frame.words(f"rival.{frame.choices.rival}.hello") if is_said else ""
        picture = mascot(frame.characters[seat], "cheer")
        self._greeting.show(layout.spots[seat].slot, picture, text)

    def _follow_with_focus(self, table: Table) -> None:
        """The focus goes to whatever can be played next, unless it has left the felt."""
        playable = [hand.buttons[0] for hand, can in zip(self._hands, table.can_pick) if can]
        playable += [deck for deck, can in zip(self._decks, table.can_tap) if can]
        if not playable:
            return
        before, self.home = self.home, playable[0]
        # A place that has been left empty drops the focus.
        is_dropped = document.activeElement.tagName == "BODY"
        if is_dropped or (self.home is not before and self._felt.has_focus()):
            self.home.focus()
