"""You call it: the open question, in front of the person who is asked."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.show import cues
from war.app.show.narration import front_cards, prompt
from war.model.choices import lone_person
from war.text.cards import written
from war.web.dom import drawing, mascot
from war.web.table.captions import as_they_lie
from war.web.table.geometry import css
from war.web.table.quiz.explanations import add_counting, add_ordering

if TYPE_CHECKING:
    from war.app.frame import Frame, Question, Table
    from war.web.dom import Node
    from war.web.table.cards import Keyframes
    from war.web.table.layout import Layout

_PAD = ("1", "2", "3", "erase", "4", "5", "6", "0", "7", "8", "9", "check")
_KEY_ART = {
    "erase": "M9 5H21V19H9L2.5 12ZM12 9.5 17 14.5M17 9.5 12 14.5",
    "check": "M4 13 9.5 18.5 20 6",
    "same": "M5 9H19M5 15H19",
}
# A question of more letters than this is written smaller.
_PROMPT_LETTERS = 20
_RISE: Keyframes = [
    {"opacity": 1, "scale": 0.2},
    {"opacity": 1, "scale": 1, "transform": "translateY(-40%) rotate(20deg)"},
    {"scale": 0.8, "transform": "translateY(-90%) rotate(40deg)"},
]


class QuizPanel:
    def __init__(self, holder: Node, cards: Node) -> None:
        self._node, self._star = holder.add("div"), holder.add("div", "star")
        self._star.add_markup(drawing("spark"))
        self._prompt = self._entry = self._same = self._node
        self._question: Question | None = None
        self._drawn: object = None

    def show(self, frame: Frame, table: Table, layout: Layout) -> list[int]:
        """Returns the seat, if any, whose deck should now have the focus."""
        question, before = table.question, self._question
        answered = [cue for cue in frame.cues if isinstance(cue, cues.Answered)]
        if answered and answered[0].is_right:
            self._star.animate(_RISE, 700)
        self._question = question
        self._node.show(question is not None)
        if question is None:
            self._node.empty()
            self._drawn = None
            return [before.seat] if before is not None else []
        box = layout.panel
        assert box is not None
        size = min(box.width / 17, box.height / (2.8 if _is_one_line(question) else 13))
        self._node.style(css(box) + f"font-size:{max(13, size):.1f}px")
        self._star.style(f"left:{box.x:.0f}px;top:{box.y:.0f}px;rotate:{box.turn}deg")
        drawn = replace(question, typed=""), frame.commentary, box
        if answered or drawn != self._drawn:
            self._drawn = drawn
            self._build(frame, table, layout, question)
            if frame.state == "playing":
                self.focus()
        if question.kind == "value":
            self._entry.text(question.typed)
        return []

    def focus(self) -> bool:
        """On the question and not on an answer, so that one more press of Space is no answer."""
        if self._question is not None:
            self._prompt.focus()
        return self._question is not None

    def _build(self, frame: Frame, table: Table, layout: Layout, question: Question) -> None:
        node, commentary, rules = self._node, frame.commentary, frame.choices.rules
        node.empty()
        node.set(
            "class",
            f"quiz colour-{question.seat} " + ("slim" if _is_one_line(question) else "panel"),
        )
        head = node.add("div", "head")
        head.add_markup(mascot(question.seat, "calm"))
        self._prompt = head.add("p", "prompt")
        self._prompt.set("tabindex", -1)
        asked = prompt(commentary, question, table.scene, rules)
        if question.kind == "who":
            wanted = "smaller" if rules.ranking == "lowest-wins" else "bigger"
            self._prompt.add("span", text=asked)
            self._prompt.style(f"font-size:max(11px,{min(1, _PROMPT_LETTERS / len(asked)):.2f}em)")
            head.add_markup(drawing("pic-" + wanted, 64, 40, "picture"))
            if question.why is not None:
                order = as_they_lie(question.why, layout, layout.spots[question.seat].slot.turn)
                add_ordering(node.add("div", "why"), frame, question.why, order)
            self._same = _add_key(node, "same", "same")
            self._same.add("span", text=commentary.words("quiz.same"))
            return
        cards = front_cards(table.scene.sides[question.seat])
        self._prompt.add("span", "unseen", asked)
        if lone_person(frame.choices) is None:
            self._prompt.add("bdi", "whose", commentary.names[question.seat]).set(
                "aria-hidden", True
            )
        line = self._prompt.add("span", "sum")
        line.add("span", text=written(commentary.words, rules.score, cards) + " = ").set(
            "aria-hidden", True
        )
        self._entry = line.add("output")
        self._entry.set("aria-label", commentary.words("quiz.answer"))
        if question.why is not None:
            add_counting(node.add("div", "why"), rules.score, cards)
        pad = node.add("div", "pad")
        for key in _PAD:
            if key in _KEY_ART:
                _add_key(pad, "key-" + key, key).set("aria-label", commentary.words("quiz." + key))
            else:
                pad.add_button("key-" + key, key)


def _is_one_line(question: Question) -> bool:
    return question.kind == "who" and question.why is None


def _add_key(holder: Node, action: str, art: str) -> Node:
    button = holder.add_button(action, "", "big" if art == "check" else "plain")
    path = f'<path d="{_KEY_ART[art]}"/>'
    button.add_markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>')
    return button
