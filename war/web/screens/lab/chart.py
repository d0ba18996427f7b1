"""A bar chart for the eye, and its table for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from war.web.dom import Node


class Bar(NamedTuple):
    """`height` is from 0 to 1. `kind` is a class in lab.css, or empty."""

    height: float
    below: str
    above: str
    kind: str


class Chart:
    def __init__(self, holder: Node, title: str, axis: str, scale: str = "") -> None:
        picture = holder.add("div", "lab-chart")
        picture.set("aria-hidden", True)
        picture.set("dir", "ltr")
        if scale:
            picture.add("small", "scale", scale).set("dir", "auto")
        self._plot = picture.add("div", "plot")
        picture.add("small", "axis", axis).set("dir", "auto")
        self._bars: list[Node] = []
        self._holder, self._title = holder, title

    def show(self, bars: Sequence[Bar], top: str, middle: str) -> Iterator[bool]:
        """`top` and `middle` label the two lines across."""
        self._plot.set("data-top", top)
        self._plot.set("data-middle", middle)
        while len(self._bars) < len(bars):
            self._bars.append(self._plot.add("i"))
        for node in self._bars[len(bars) :]:
            node.show(False)
        for node, bar in zip(self._bars, bars):
            node.show(True)
            node.style(f"height:{100 * bar.height:.1f}%")
            node.set("class", bar.kind if bar.height else bar.kind + " empty")
            node.set("data-below", bar.below or None)
            node.set("data-above", bar.above or None)
        yield False

    def add_table(self, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[bool]:
        table = self._holder.add("div", "unseen").add("table")
        table.add("caption", text=self._title)
        head = table.add("tr")
        for text in heads:
            head.add("th", text=text).set("scope", "col")
        for cells in rows:
            row = table.add("tr")
            row.add("th", text=cells[0]).set("scope", "row")
            for text in cells[1:]:
                row.add("td", text=text)
            yield False
