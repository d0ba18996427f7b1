"""More rules: the length, the seats, the house rules and the deal code, as far as they apply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.setup.presets import LENGTHS
from war.engine.rules import OPTIONS
from war.model.choices import COMPUTER, PERSON, length_of
from war.web.browser import bridge
from war.web.dom import mascot, typed_in
from war.web.screens.fields import TextField
from war.web.screens.options import Options, picture
from war.web.screens.rule_picker import RulePicker

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.dom import Node

_COUNTS = OPTIONS[0].values
# The seats and the length have pictured choices of their own, and number games are under Learn.
_HOUSE_RULES = [option for option in OPTIONS if option.name not in ("players", "length", "score")]


class RulesPage:
    def __init__(self, holder: Node) -> None:
        self._seating = seating = holder.add("div", "rule-picker")
        self._count = Options(seating, "seats", [str(count) for count in _COUNTS])
        self._seats = []
        for seat in range(max(_COUNTS)):
            row = seating.add("div", "seat-row")
            face, name = row.add_markup(mascot(seat, "calm")).find("use"), row.add("bdi")
            art = picture("person"), picture("robot")
            kind = Options(row, f"seat-{seat}", (PERSON, COMPUTER), art)
            kind.legend.set("class", "unseen")
            self._seats.append((row, face, name, kind))
        self._rules = rules = holder.add("div", "rule-picker")
        lengths = [name for name, _ in LENGTHS]
        self._length = Options(rules, "rule:length", lengths, [picture(name) for name in lengths])
        self._length_line = self._length.node.add("p", "line")
        self._picker = RulePicker(rules, "rule:", _HOUSE_RULES, has_medium=True)
        self._code = TextField(holder, "deal", "make-code")
        self._code.input.set("data-enter", None)
        self._code.input.set("autocapitalize", "characters")
        self._code.line.set("role", "status")

    def show(self, frame: Frame) -> None:
        start, choices, words = frame.start, frame.choices, frame.words
        assert start is not None
        length = length_of(choices)
        self._seating.show(not choices.rules.hand)
        self._rules.show(choices.lesson is None)
        self._length.node.show(not choices.rules.hand)
        self._length.legend.text(words("rule.length.title"))
        for name, _ in LENGTHS:
            self._length.show(name, words("start.length." + name), name == length)
        self._length_line.text(words("start.length_line." + length))
        self._count.legend.text(words("rule.players.title"))
        for count in _COUNTS:
            self._count.show(str(count), str(count), count == len(choices.players))
        self._show_seats(frame)
        self._picker.show(words, choices.rules)
        # What was typed stays as it was typed, for as long as it is the code.
        typed = typed_in(self._code.input.element)
        self._code.show(
            words("start.code.title"),
            typed if bridge.fold(typed) == start.typed_code else start.typed_code,
            words("start.code.make"),
            words("notice.bad_code" if start.is_code_bad else "start.code.line"),
            start.is_code_bad,
        )

    def _show_seats(self, frame: Frame) -> None:
        players, words = frame.choices.players, frame.words
        for seat, (row, face, name, kind) in enumerate(self._seats):
            row.show(seat < len(players))
            if seat >= len(players):
                continue
            is_person = players[seat] == PERSON
            face.set("href", f"#mascot-{frame.characters[seat]}-calm")
            name.text(frame.commentary.names[seat])
            kind.legend.text(words("who.place", number=seat + 1))
            kind.show(PERSON, words("start.seat.person"), is_person)
            is_needed = is_person and players.count(PERSON) == 1
            kind.show(COMPUTER, words("start.seat.computer"), not is_person, not is_needed)
