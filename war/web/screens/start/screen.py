"""The start screen's first page. The others are imported when they are turned to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from war.app import commands
from war.model.choices import length_of, mode_of
from war.text.rules import house_rules
from war.web.browser import listen
from war.web.dom import by_id
from war.web.outbox import send

if TYPE_CHECKING:
    from war.app.frame import Frame


class Page(Protocol):
    def show(self, frame: Frame) -> None: ...


class StartScreen:
    def __init__(self) -> None:
        self._node, first_page = by_id("start"), by_id("first-page")
        self._radios = [node.element for node in first_page.find_all("input")]
        self._continue = first_page.find('[data-action="continue"]')
        self._play = self._node.find('[data-action="play"]')
        self._saved, self._notice = by_id("continue-detail"), by_id("notice")
        self._summary = by_id("summary")
        self._chips = self._summary.find(".chips")
        self._common = self._summary.find("button")
        self._page = "first"
        self._pages: dict[str, Page] = {}
        listen(by_id("choices").element, "change", _changed)

    def show(self, frame: Frame) -> None:
        start = frame.start
        assert start is not None
        self._continue.show(bool(start.saved))
        self._saved.text(start.saved)
        self._play.set("class", "big second" if start.saved and start.page == "first" else "big")
        for button in (self._play, self._continue):
            button.set("aria-disabled", frame.is_host_paused or None)
        self._notice.text(frame.notice)
        self._notice.show(bool(frame.notice))
        self._node.set("data-page", start.page)
        if start.page == "first":
            self._show_first_page(frame)
        else:
            self._other_page(start.page).show(frame)
        if start.page != self._page:
            self._turn_to(start.page)

    def focus(self) -> None:
        (self._play if self._continue.element.hidden else self._continue).focus()

    def _show_first_page(self, frame: Frame) -> None:
        choices, words = frame.choices, frame.words
        mode, down = mode_of(choices), str(choices.rules.cards_down)
        chosen = {"mode": mode, "length": length_of(choices), "down": down}
        for radio in self._radios:
            radio.checked = chosen[radio.name] == radio.value
        special = house_rules(words, choices.rules) + [words("learn.ask")] * choices.asks
        if choices.deal:
            special.append(words("table.code", code=words.isolated(choices.deal)))
        if not special and self._common.has_focus():
            self._play.focus()
        self._common.show(bool(special))
        if not mode:
            special.insert(0, words(f"rule.players.{len(choices.players)}.label"))
        self._summary.show(bool(special))
        self._chips.empty()
        for text in special:
            self._chips.add("span", text=text)

    def _turn_to(self, page: str) -> None:
        before, self._page = self._page, page
        by_id("choices").element.scrollTop = 0
        faulty = self._node.find_all(f'#{page}-page [aria-invalid="true"]')
        if faulty:
            faulty[0].element.focus()
        else:
            self._node.find(f'[data-action="page-{before}"]' if page == "first" else "h2").focus()

    def _other_page(self, name: str) -> Page:
        if name == "rules" and name not in self._pages:
            from war.web.screens.start.rules_page import RulesPage

            self._pages[name] = RulesPage(by_id("rules-page"))
        elif name not in self._pages:
            from war.web.screens.start.learn_page import LearnPage

            self._pages[name] = LearnPage(by_id("learn-page"))
        return self._pages[name]


def _changed(event: Any) -> None:
    """Every radio and checkbox of every page. Its name, after any "prefix:", is the choice's."""
    field = event.target
    if field.type != "text":
        value = field.value if field.type == "radio" else str(int(field.checked))
        send(commands.Choose(fields={field.name.split(":")[-1]: value}))
