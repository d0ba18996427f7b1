"""Where the cards meet: the clash, a war's sticker, and the count of its haul."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.web.dom import by_id, drawing
from war.web.table.geometry import centred, css, facing
from war.web.table.layout import sticker_in

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.web.dom import Node
    from war.web.table.layout import Layout
    from war.web.table.motions import Keyframes

_FLASH: Keyframes = [{"opacity": 1, "scale": 0.3}, {"opacity": 1, "scale": 1}, {"scale": 1.2}]
_BURSTING: Keyframes = [
    {"scale": 0, "rotate": "-30deg"},
    {"scale": 1.1, "offset": 0.7},
    {"scale": 1},
]
_TICK: Keyframes = [{"transform": "scale(1.25)", "offset": 0}]
_VISIT: Keyframes = [
    {"scale": 0},
    {"scale": 1, "opacity": 1, "offset": 0.12},
    {"scale": 1, "opacity": 1, "offset": 0.88},
    {"scale": 0.6},
]
_BURST = '<svg viewBox="0 0 160 100"><use href="#burst"/><text class="shout" x="80" y="61"/></svg>'


class Middle:
    def __init__(self, felt: Node) -> None:
        self._light = by_id("table").find(".war-light")
        node = felt.add("div", "middle")
        node.set("aria-hidden", True)
        self._spark = node.add("div", "spark")
        self._spark.add_markup(drawing("spark"))
        self._sticker = node.add("div", "war-sticker")
        self._shout = self._sticker.add_markup(_BURST).find("text")
        self._count, self._prize = node.add("div"), by_id("table").find(".prize")
        self._drawn: object = None

    def show(self, frame: Frame, table: Table, layout: Layout) -> None:
        scene, middle = table.scene, layout.middle
        is_building = scene.wars and not (scene.verdict or any(side.front for side in scene.sides))
        taker = scene.verdict.winner if scene.verdict is not None and scene.counted else None
        drawn = (is_building, bool(scene.wars), scene.counted, taker, middle, frame.commentary)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        size = sticker_in(middle).width
        self._light.set("data-on", bool(scene.wars))
        self._spark.style(css(centred(middle, size / 3, size / 3)))
        self._sticker.style(css(sticker_in(middle)))
        self._sticker.show(bool(is_building))
        self._shout.text(frame.words("table.war"))
        self._count.show(taker is not None)
        if taker is not None:
            disc = facing(centred(middle, size / 2, size / 2), layout.spots[taker].slot.turn)
            self._count.set("class", f"count colour-{frame.characters[taker]}")
            self._count.style(css(disc) + f"font-size:{size * 0.27:.0f}px")
            self._count.text(scene.counted)

    def react(self, cue: object, frame: Frame, table: Table) -> None:
        if isinstance(cue, cues.Clash) and not table.is_hurried:
            self._spark.animate(_FLASH, 260 * table.pace)
        elif isinstance(cue, cues.MakeRoom):
            # It waits for the tied cards to get out of its way.
            wait = director.SLIDE * 0.6 * table.pace
            self._sticker.animate(_BURSTING, 240 * table.pace, delay=wait, fill="backwards")
        elif isinstance(cue, cues.Gather) and table.scene.counted:
            self._count.animate(_TICK, 120 * table.pace)
        elif isinstance(cue, cues.Sticker):
            from war.web.screens.stickers import add_sticker

            self._prize.empty()
            add_sticker(self._prize, cue.name)
            self._prize.add("b", text=frame.words(f"sticker.{cue.name}.name"))
            self._prize.animate(_VISIT, 2600)
