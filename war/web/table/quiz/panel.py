"""You call it: the open question, in front of the person who is asked."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.show import cues
from war.app.show.narration import front_cards
from war.model.choices import lone_person
from war.text.lessons import QuizCommentary, question_written
from war.web.dom import drawing, mascot
from war.web.table.captions import as_they_lie
from war.web.table.geometry import css
from war.web.table.lettering import SMALLEST, ems, wrapped
from war.web.table.quiz.explanations import add_ordering, value_picture

if TYPE_CHECKING:
    from war.app.frame import Frame, Question, Table
    from war.text.translator import Translator
    from war.web.dom import Node
    from war.web.table.geometry import Box
    from war.web.table.layout import Layout
    from war.web.table.motions import Keyframes

_PAD = ("1", "2", "3", "erase", "4", "5", "6", "0", "7", "8", "9", "check")
# Under a picture, a panel lower than this has room for only two rows of keys.
_LOW_PANEL = 370
_LOW_PAD = ("1", "2", "3", "4", "5", "erase", "6", "7", "8", "9", "0", "check")
_KEY_ART = {
    "erase": "M9 5H21V19H9L2.5 12ZM12 9.5 17 14.5M17 9.5 12 14.5",
    "check": "M4 13 9.5 18.5 20 6",
    "same": "M5 9H19M5 15H19",
}
# In ems of the panel, as in static/css/quiz.css: what stands beside a sum, and beside a question.
_BESIDE_SUM, _BESIDE_PROMPT, _MASCOT = 4.4, 9.2, 2.8
# In ems of the sum: the box for three digits, and the spaces round it.
_ENTRY = 3
_RISE: Keyframes = [
    {"opacity": 1, "scale": 0.2},
    {"opacity": 1, "scale": 1, "transform": "translateY(-40%) rotate(20deg)"},
    {"scale": 0.8, "transform": "translateY(-90%) rotate(40deg)"},
]


class QuizPanel:
    def __init__(self, holder: Node, cards: Node) -> None:
        self._node, self._star = holder.add("div"), holder.add("div", "star")
        self._star.add_markup(drawing("spark"))
        self._prompt = self._entry = self._node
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
        self._node.style(css(box) + f"font-size:{_em(box, question):.1f}px")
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
        node, commentary, box = self._node, frame.commentary, layout.panel
        assert isinstance(commentary, QuizCommentary) and box is not None
        character, plan = frame.characters[question.seat], commentary.plan
        cards = front_cards(table.scene.sides[question.seat])
        asked = commentary.prompt(question.seat, question.kind, cards)
        node.empty()
        node.set(
            "class", f"quiz colour-{character} " + ("slim" if _is_one_line(question) else "panel")
        )
        head = node.add("div", "head")
        head.add_markup(mascot(character, "calm"))
        self._prompt = head.add("p", "prompt")
        self._prompt.set("tabindex", -1)
        if question.kind == "who":
            self._ask_who(head, commentary, asked, box, _em(box, question))
            if question.why is not None:
                order = as_they_lie(question.why, layout, box.turn)
                add_ordering(node.add("div", "why"), frame, plan, question.why, order)
            return
        self._prompt.add("span", "unseen", asked)
        if lone_person(frame.choices) is None:
            whose = self._prompt.add("bdi", "whose", commentary.names[question.seat])
            whose.set("aria-hidden", True)
        self._ask_value(frame.words, question, box)
        if question.why is not None and plan is not None:
            turn = tuple([card.number for card in cards])
            node.add("div", "why").add_markup(value_picture(plan, turn))
        _add_pad(node, frame.words, question.why is not None and box.height < _LOW_PANEL)

    def _ask_who(
        self, head: Node, commentary: QuizCommentary, asked: str, box: Box, em: float
    ) -> None:
        """The picture asks the same, of a child who cannot read."""
        room, depth = box.width - _BESIDE_PROMPT * em, min(box.height - 6, 2.6 * em)
        # The words matter more than the character.
        is_tight = wrapped(asked, room - _MASCOT * em, depth, em) < SMALLEST + 2
        size = wrapped(asked, room - _MASCOT * em * (not is_tight), depth, em)
        head.set("data-tight", is_tight or None)
        self._prompt.text(asked)
        self._prompt.style(f"font-size:{max(SMALLEST, size):.1f}px")
        head.add_markup(drawing("pic-ask-" + commentary.wanted, 64, 40, "picture"))
        head.set("class", "head with-key")
        _add_key(head, "same", "same").add("span", text=commentary.words("quiz.same"))

    def _ask_value(self, words: Translator, question: Question, box: Box) -> None:
        """The answer is typed where it belongs: at the end, or in place of the "?"."""
        text, em = question_written(words, question.text, False), _em(box, question)
        before, after = (text if "?" in text else text + " = ?").split("?")
        fitting = (box.width - _BESIDE_SUM * em) / (ems(before.strip() + after.strip()) + _ENTRY)
        line = self._prompt.add("span", "sum")
        line.style(f"font-size:{min(fitting, em * (1.4 if question.why else 2.4)):.1f}px")
        line.add("span", text=before).set("aria-hidden", True)
        self._entry = line.add("output")
        self._entry.set("aria-label", words("quiz.answer"))
        line.add("span", text=after).set("aria-hidden", True)


def _add_pad(holder: Node, words: Translator, is_low: bool) -> None:
    pad = holder.add("div", "pad low" if is_low else "pad")
    for key in _LOW_PAD if is_low else _PAD:
        if key in _KEY_ART:
            _add_key(pad, "key-" + key, key).set("aria-label", words("quiz." + key))
        else:
            pad.add_button("key-" + key, key)


def _em(box: Box, question: Question) -> float:
    """The panel's font size, which its style measures everything by."""
    return max(13, min(box.width / 17, box.height / (2.8 if _is_one_line(question) else 13)))


def _is_one_line(question: Question) -> bool:
    return question.kind == "who" and question.why is None


def _add_key(holder: Node, action: str, art: str) -> Node:
    button = holder.add_button(action, "", "big" if art == "check" else "plain")
    path = f'<path d="{_KEY_ART[art]}"/>'
    button.add_markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>')
    return button
