"""The start screen's first page. The other two are imported when they are turned to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.app.setup.address import fields_of
from war.app.setup.presets import LENGTHS, length_of, whole_game
from war.model.choices import MODES
from war.text.rules import house_rules
from war.web.browser import listen
from war.web.dom import by_id

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.web.page import Send


class StartScreen:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._node, first_page = by_id("start"), by_id("first-page")
        # It may have been turned while Python loaded.
        self.page: str = self._node.element.getAttribute("data-page")
        self._radios = [
            (node.element, node.element.name, node.element.value)
            for node in first_page.find_all("input")
        ]
        self._continue = first_page.find('[data-action="continue"]')
        self._play = self._node.find('[data-action="play"]')
        self._saved, self._notice = by_id("continue-detail"), by_id("notice")
        self._summary = by_id("summary")
        self._chips = self._summary.find(".chips")
        self._pages: dict[str, Any] = {}
        listen(first_page.element, "change", self._changed)

    def show(self, frame: Frame) -> None:
        assert frame.start is not None
        choices, words = frame.choices, frame.words
        self._continue.show(bool(frame.start.saved))
        self._saved.text(frame.start.saved)
        is_second = frame.start.saved and self.page == "first"
        self._play.set("class", "big second" if is_second else "big")
        for button in (self._play, self._continue):
            button.set("aria-disabled", frame.is_host_paused or None)
        self._notice.text(frame.notice)
        self._notice.show(bool(frame.notice))
        modes = [mode for mode, players in MODES.items() if players == choices.players]
        chosen = {
            "mode": "".join(modes),
            "length": length_of(choices),
            "down": str(choices.rules.cards_down),
        }
        for radio, name, value in self._radios:
            radio.checked = chosen[name] == value
        special = [] if modes else [words(f"rule.players.{len(choices.players)}.label")]
        special += house_rules(words, choices.rules) + [words("learn.ask")] * choices.asks
        if choices.deal:
            special.append(words("table.code", code=words.isolated(choices.deal)))
        self._summary.show(bool(special))
        self._chips.empty()
        for text in special:
            self._chips.add("span", text=text)
        if self.page != "first":
            self._other_page().show(frame)

    def focus(self) -> None:
        (self._play if self._continue.element.hidden else self._continue).focus()

    def turn_to(self, page: str) -> None:
        self.page = page
        self._node.set("data-page", page)
        by_id("choices").element.scrollTop = 0

    def act(self, action: str, frame: Frame) -> bool:
        """Returns whether the action was this screen's own."""
        if frame.start is None:
            return False
        if action.startswith("page-"):
            before = self.page
            self.turn_to(action[len("page-") :])
            self.show(frame)
            self._node.find(
                f'[data-action="page-{before}"]' if self.page == "first" else "h2"
            ).focus()
        elif action == "common":
            mode = "two" if frame.choices.players == MODES["two"] else "computer"
            self._send(commands.Choose(whole_game(f"mode={mode}&deal=")))
            self._play.focus()
        elif action == "play" and frame.start.is_code_bad:
            self.turn_to("rules")
            self.show(frame)
            self._other_page().point_at_code()
        else:
            return self.page == "rules" and bool(self._other_page().act(action))
        return True

    def _other_page(self) -> Any:
        if self.page == "rules" and self.page not in self._pages:
            from war.web.screens.start.rules_page import RulesPage

            self._pages[self.page] = RulesPage(by_id("rules-page"), self._send)
        elif self.page not in self._pages:
            from war.web.screens.start.learn_page import LearnPage

            self._pages[self.page] = LearnPage(by_id("learn-page"), self._send)
        return self._pages[self.page]

    def _changed(self, event: Any) -> None:
        name, value = event.target.name, event.target.value
        fields = fields_of(dict(LENGTHS)[value]) if name == "length" else {name: value}
        self._send(commands.Choose(fields))
