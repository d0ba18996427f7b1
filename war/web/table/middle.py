"""Where the cards meet: the clash, a war's sticker, and the count of its haul."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.web.dom import by_id, drawing
from war.web.table.geometry import Box, centred, css

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.web.dom import Node
    from war.web.table.cards import Keyframes
    from war.web.table.layout import Layout

_FLASH: Keyframes = [{"opacity": 1, "scale": 0.3}, {"opacity": 1, "scale": 1}, {"scale": 1.2}]
_SLAM: Keyframes = [{"transform": "scale(3)", "opacity": 0}, {"transform": "scale(0.9)"}, {}]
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
        is_tied = scene.comparison is not None and scene.verdict is None
        is_building = not any(side.front for side in scene.sides) and scene.verdict is None
        stage = ("building" if is_building else "tied" * is_tied) if scene.wars else ""
        taker = scene.verdict.winner if scene.verdict is not None and scene.counted else None
        drawn = (stage, bool(scene.wars), scene.counted, taker, middle, frame.commentary)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        size = min(middle.width, middle.height * 1.6, 420)
        self._light.set("data-on", bool(scene.wars))
        self._spark.style(css(centred(middle, size * 0.3, size * 0.3)))
        self._sticker.style(css(centred(middle, size * 0.9, size * 0.56)))
        self._sticker.set("data-stage", stage)
        self._shout.text(frame.words("table.war"))
        self._count.show(taker is not None)
        if taker is not None:
            disc = Box(middle.x, middle.y, size * 0.45, size * 0.45, layout.spots[taker].slot.turn)
            self._count.set("class", f"count colour-{taker}")
            self._count.style(css(disc) + f"font-size:{size * 0.27:.0f}px")
            self._count.text(scene.counted)

    def react(self, cue: object, frame: Frame, table: Table) -> None:
        if isinstance(cue, cues.Clash) and not table.is_hurried:
            self._spark.animate(_FLASH, 260 * table.pace)
        elif isinstance(cue, cues.Tie):
            self._sticker.animate(_SLAM, 320 * table.pace)
        elif isinstance(cue, cues.Gather) and table.scene.counted:
            self._count.animate(_TICK, 120 * table.pace)
        elif isinstance(cue, cues.Sticker):
            from war.web.screens.stickers import add_sticker

            self._prize.empty()
            add_sticker(self._prize, cue.name)
            self._prize.add("b", text=frame.words(f"sticker.{cue.name}.name"))
            self._prize.animate(_VISIT, 2600)
