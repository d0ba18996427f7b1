"""Learn: Little ones, a tile for each lesson with its choices under it, and You call it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.learn.plan import NAMES, TABLES, UPTOS
from war.web.dom import by_id
from war.web.screens.grid import add_grid
from war.web.screens.options import Options, picture
from war.web.table.faces import face
from war.web.table.quiz.maths import maths

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.learn.plan import Plan
    from war.text.translator import Translator
    from war.web.dom import Node

# As in static/css/learn.css.
_COLUMNS = 3


class LearnPage:
    def __init__(self, holder: Node) -> None:
        little = holder.add_button("little", "", "big little")
        little.add_markup(picture("little"))
        text = little.add("span")
        self._little, self._little_line = text.add("b"), text.add("small")
        tiles = holder.add("div", "lessons")
        self._lessons = Options(tiles, "lesson", NAMES, [picture(name) for name in NAMES])
        self._lessons.legend.set("class", "unseen")
        self._under = tiles.add("div", "lesson-choices")
        self._tables, self._uptos = _Tables(self._under), _Uptos(self._under)
        self._grid, self._ask_line = self._under.add("div"), self._under.add("p", "line")
        ask = _add_option(
            tiles.add("fieldset"), "checkbox", "ask", "1", picture("learn") + "<span></span>"
        )
        self._ask, self._ask_label = ask.find("input"), ask.find(".option span")
        self._tiles = self._lessons.node.find_all("label") + [ask]
        self._ask_line.set("id", "ask-line")
        self._ask.set("aria-describedby", "ask-line")
        self._chosen: int | None = None
        self._drawn: object = None

    def show(self, frame: Frame) -> None:
        assert frame.start is not None
        words, plan, grid = frame.words, frame.choices.lesson, frame.start.grid
        is_calling = frame.choices.asks and plan is None
        self._little.text(words("learn.little"))
        self._little_line.text(words("learn.little_line"))
        self._lessons.legend.text(words("learn.lessons"))
        for name in NAMES:
            is_chosen = plan is not None and plan.lesson == name
            self._lessons.show(name, words("learn.lesson." + name), is_chosen)
        self._ask.element.checked = is_calling
        self._ask_label.text(words("learn.ask"))
        self._ask_line.text(words("learn.ask_line"))
        self._ask_line.show(is_calling)
        self._tables.show(words, plan)
        self._uptos.show(words, plan)
        self._grid.show(plan is not None and grid is not None)
        if plan is not None and grid is not None and (words, plan.lesson, grid) != self._drawn:
            self._drawn = words, plan.lesson, grid
            self._grid.empty()
            add_grid(self._grid, words, plan.lesson, grid)
        self._open(NAMES.index(plan.lesson) if plan else len(NAMES) if is_calling else None)

    def _open(self, chosen: int | None) -> None:
        """Show the chosen tile's choices under it, and scroll if they would be out of sight."""
        before, self._chosen = self._chosen, chosen
        self._under.show(chosen is not None)
        if chosen is None or chosen == before:
            return
        self._under.style(f"grid-row:{chosen // _COLUMNS + 2}")
        scroller = by_id("choices").element
        window, tile = (
            it.getBoundingClientRect() for it in (scroller, self._tiles[chosen].element)
        )
        hidden = self._under.element.getBoundingClientRect().bottom - window.bottom
        # Not scrollIntoView, which would move a page that embeds the game too.
        scroller.scrollTop += min(tile.top - window.top - 4, max(0, hidden + 4))


class _Tables:
    def __init__(self, holder: Node) -> None:
        self._node = holder.add("fieldset")
        self._legend, self._boxes = self._node.add("legend"), []
        for table in TABLES:
            dots = "".join([f"M{4 + at % 5 * 6} {3 + at // 5 * 6}h.1" for at in range(table)])
            art = (
                f'<svg class="dots" viewBox="0 0 32 18" aria-hidden="true"><path d="{dots}"/></svg>'
            )
            label = _add_option(
                self._node, "checkbox", f"table-{table}", "1", maths(f"×{table}") + art
            )
            self._boxes.append(label.find("input").element)
        self._line = self._node.add("p", "line")

    def show(self, words: Translator, plan: Plan | None) -> None:
        self._node.show(plan is not None and plan.kind.has_tables)
        if plan is not None:
            self._legend.text(words("learn.tables"))
            self._line.text(words("learn.no_tables"))
            for table, box in zip(TABLES, self._boxes):
                box.checked = table in plan.tables


class _Uptos:
    def __init__(self, holder: Node) -> None:
        self._node = holder.add("fieldset")
        self._node.set("role", "radiogroup")
        self._legend, self._radios = self._node.add("legend"), []
        for upto in map(str, UPTOS):
            art = face(upto, "H", upto, True) + f'<span class="unseen">{upto}</span>'
            label = _add_option(self._node, "radio", "upto", upto, art)
            self._radios.append(label.find("input").element)

    def show(self, words: Translator, plan: Plan | None) -> None:
        self._node.show(plan is not None and plan.kind.has_upto)
        if plan is not None:
            is_total = "{upto}" in plan.kind.question
            self._legend.text(words("learn.total" if is_total else "learn.upto"))
            self._radios[plan.upto - UPTOS[0]].checked = True


def _add_option(holder: Node, kind: str, name: str, value: str, art: str) -> Node:
    field = f'<input type="{kind}" name="{name}" value="{value}">'
    return holder.add_markup(f'<label>{field}<span class="option">{art}</span></label>')
