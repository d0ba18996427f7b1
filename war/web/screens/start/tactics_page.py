"""Tactics: a tile for each rival, for a second person, and for today's deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import RIVALS
from war.text.rules import specials
from war.web.dom import mascot
from war.web.screens.options import picture

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node


class _Tile:
    def __init__(self, holder: Node, action: str, art: str, classes: str = "") -> None:
        self.node = holder.add_button(action, "", "tile " + classes)
        self.node.add_markup(art)
        self._name, self._line = self.node.add("b"), self.node.add("small")
        self._score = self.node.add("small", "score-line")

    def show(self, name: str, line: str, score: str, is_chosen: bool) -> None:
        self._name.text(name)
        self._line.text(line)
        self._score.text(score)
        self.node.set("aria-pressed", is_chosen)


class TacticsPage:
    def __init__(self, holder: Node) -> None:
        self._line = holder.add("p", "line")
        rivals, others = holder.add("div", "tiles rival-tiles"), holder.add("div", "tiles wide")
        self._rivals = [
            _Tile(rivals, "rival:" + level, mascot(character, "calm"), f"colour-{character}")
            for level, character in RIVALS
        ]
        self._two = _Tile(others, "rival:", picture("two"))
        self._today = _Tile(others, "today:", picture("today"))
        foot = holder.add("div", "summary")
        self._chips, self._rules = (
            foot.add("p", "chips"),
            foot.add_button("page-rules:", "", "link"),
        )

    def show(self, frame: Frame) -> None:
        start, words, chosen = frame.start, frame.words, frame.choices.rival
        assert start is not None
        self._line.text(words("tactics.about"))
        for tile, (level, character), (won, lost, _) in zip(self._rivals, RIVALS, start.rivals):
            score = words("tactics.score", won=won, lost=lost) if won or lost else ""
            name, is_chosen = words(f"name.mascot.{character}"), level == chosen
            tile.show(
                name, words("tactics.level." + level), score, is_chosen and not start.is_today
            )
        self._two.show(words("start.mode.two"), "", "", not chosen)
        result = words("today." + start.today) if start.today else words("today.line")
        self._today.show(words("today.title"), result, "", start.is_today)
        self._rules.text(words("start.rules"))
        self._chips.empty()
        for text in [] if start.is_today else specials(words, frame.choices)[1:]:
            self._chips.add("span", text=text)
