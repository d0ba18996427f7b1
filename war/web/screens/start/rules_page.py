"""More rules: the length, the seats, every house rule, and the deal code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.app.setup.presets import LENGTHS
from war.engine.rules import OPTIONS
from war.model.choices import COMPUTER, PERSON, length_of
from war.web.browser import bridge, listen
from war.web.dom import mascot, typed_in
from war.web.outbox import send
from war.web.screens.names import NameField, add_text_field
from war.web.screens.options import Options, picture
from war.web.screens.rule_picker import RulePicker

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node

_COUNTS = OPTIONS[0].values
# The seats and the length have pictured choices of their own.
_HOUSE_RULES = [option for option in OPTIONS if option.name not in ("players", "length")]


class RulesPage:
    def __init__(self, holder: Node) -> None:
        own = holder.add("div", "rule-picker")
        lengths = [name for name, _ in LENGTHS]
        self._length = Options(own, "rule:length", lengths, [picture(name) for name in lengths])
        self._length_line = self._length.node.add("p", "line")
        self._count = Options(own, "seats", [str(count) for count in _COUNTS])
        self._seats = []
        for seat in range(max(_COUNTS)):
            row = own.add("div", "seat-row")
            row.add_markup(mascot(seat, "calm"))
            name, robot = NameField(row, seat), row.add("b")
            kind = Options(
                row, f"seat-{seat}", (PERSON, COMPUTER), (picture("person"), picture("robot"))
            )
            kind.legend.set("class", "unseen")
            self._seats.append((row, name, robot, kind))
        self._picker = RulePicker(holder, "rule:", _HOUSE_RULES)
        code = holder.add("div", "deal-code")
        self._code_title = code.add_markup('<label for="deal-code"></label>')
        self._code = add_text_field(code, "deal")
        for attribute, value in (
            ("id", "deal-code"),
            ("aria-describedby", "code-line"),
            ("autocapitalize", "characters"),
        ):
            self._code.set(attribute, value)
        self._make_code = code.add_button("make-code", "")
        self._code_line = code.add_markup('<p id="code-line" class="line" role="status"></p>')
        self._common = holder.add_button("common", "")
        listen(self._code.element, "input", _typed)

    def show(self, frame: Frame) -> None:
        assert frame.start is not None
        choices, words = frame.choices, frame.words
        length = length_of(choices)
        self._length.legend.text(words("rule.length.title"))
        for name, _ in LENGTHS:
            self._length.show(name, words("start.length." + name), name == length)
        self._length_line.text(words("start.length_line." + length))
        self._count.legend.text(words("rule.players.title"))
        for count in _COUNTS:
            self._count.show(str(count), str(count), count == len(choices.players))
        self._show_seats(frame)
        self._picker.show(words, choices.rules)
        self._code_title.text(words("start.code.title"))
        self._make_code.text(words("start.code.make"))
        self._common.text(words("start.common"))
        is_bad = frame.start.is_code_bad
        self._code_line.text(words("notice.bad_code" if is_bad else "start.code.line"))
        self._code.set("aria-invalid", is_bad)
        # What was typed stays as it was typed, for as long as it is the code.
        if frame.start.typed_code != bridge.fold(typed_in(self._code.element)):
            self._code.element.value = frame.start.typed_code

    def _show_seats(self, frame: Frame) -> None:
        players, words = frame.choices.players, frame.words
        for seat, (row, name, robot, kind) in enumerate(self._seats):
            row.show(seat < len(players))
            if seat >= len(players):
                continue
            is_person = players[seat] == PERSON
            name.node.show(is_person)
            name.show(frame)
            robot.show(not is_person)
            robot.text(frame.commentary.names[seat])
            kind.legend.text(words("start.seat.kind", colour=words(f"name.seat.{seat}")))
            kind.show(PERSON, words("start.seat.person"), is_person)
            is_needed = is_person and players.count(PERSON) == 1
            kind.show(COMPUTER, words("start.seat.computer"), not is_person, not is_needed)


def _typed(event: Any) -> None:
    send(commands.Choose(fields={"deal": bridge.fold(typed_in(event.target))}))
