"""The start screen's first page. The others are imported when they are turned to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from war.model.choices import length_of, mode_of
from war.text.rules import specials
from war.web.dom import by_id, portrait

if TYPE_CHECKING:
    from war.app.frame import Frame, Start


class Page(Protocol):
    def show(self, frame: Frame) -> None: ...


# With this many players, their tiles take the poster's place in a wide window.
_CROWD = 8


class StartScreen:
    def __init__(self) -> None:
        self._node, first_page = by_id("start"), by_id("first-page")
        self._radios = [node.element for node in first_page.find_all("input")]
        self._rule_rows = first_page.find_all("fieldset")[1:]
        self._continue, self._play, self._today = [
            self._node.find(f'[data-action="{action}"]') for action in ("continue", "play", "today")
        ]
        self._saved, self._notice = by_id("continue-detail"), by_id("notice")
        self._summary, self._sign = by_id("summary"), by_id("who-sign")
        self._chips, self._common = self._summary.find(".chips"), self._summary.find("button")
        self._signed: object = None
        # None until the first frame, and empty while another screen is shown.
        self._page: str | None = None
        self._is_play_first = True
        self._pages: dict[str, Page] = {}

    def show(self, frame: Frame) -> None:
        start = frame.start
        assert start is not None
        can_continue = bool(start.saved) and start.page not in ("rules", "learn", "tactics")
        self._continue.show(can_continue)
        self._saved.text(start.saved)
        is_play_first = not (can_continue and start.is_saved_first)
        for button, is_first in ((self._play, is_play_first), (self._continue, not is_play_first)):
            button.set("class", "big" if is_first else "big second")
            button.set("aria-disabled", frame.is_host_paused or None)
        self._is_play_first = is_play_first
        self._notice.text(frame.notice)
        self._notice.show(bool(frame.notice))
        self._node.set("data-page", start.page)
        self._node.set("data-crowded", len(start.who.players) >= _CROWD or None)
        self._node.set("data-invited", start.is_invited or None)
        self._show_sign(frame, start)
        if start.page == "first":
            self._show_first_page(frame, start)
        else:
            self._other_page(start.page).show(frame)
        before, self._page = self._page, start.page
        if before not in (None, start.page):
            by_id("choices").element.scrollTop = 0
        if before and before != start.page:
            self._turn_to(start.page, before)

    def leave(self) -> None:
        self._page = ""

    def focus(self) -> None:
        (self._play if self._is_play_first else self._continue).focus()

    def _show_sign(self, frame: Frame, start: Start) -> None:
        """Who is playing."""
        words, seated = frame.words, start.who.seated
        if (words, seated) != self._signed:
            self._signed = words, seated
            named = [player for player in seated if player]
            names = [words.isolated(player.name) for player in named] or [words("who.guest")]
            self._sign.empty()
            for player in named or seated[:1]:
                self._sign.add_markup(portrait(player))
            self._sign.add("span", text=words.listed(names))
            self._sign.set("aria-label", words("who.playing", names=words.listed(names)))

    def _show_first_page(self, frame: Frame, start: Start) -> None:
        choices, words = frame.choices, frame.words
        mode, down = mode_of(choices), str(choices.rules.cards_down)
        chosen = {"mode": mode, "length": length_of(choices), "down": down}
        for radio in self._radios:
            radio.checked = chosen[radio.name] == radio.value
        for row in self._rule_rows:
            row.show(choices.lesson is None)
        self._today.set("data-result", start.today or None)
        result = words("today." + (start.today or "unplayed"))
        self._today.set("aria-label", f"{words('today.short')}. {result}")
        special = specials(words, choices)
        if not special and self._common.has_focus():
            self._play.focus()
        self._common.show(bool(special))
        if not mode:
            special.insert(0, words(f"rule.players.{len(choices.players)}.label"))
        self._summary.show(bool(special))
        self._chips.empty()
        for text in special:
            self._chips.add("span", text=text)

    def _turn_to(self, page: str, before: str) -> None:
        faulty = self._node.find_all(f'#{page}-page [aria-invalid="true"]')
        if faulty:
            faulty[0].element.focus()
        elif page in ("first", "invitation"):
            ways = by_id("war").find_all(f'[data-action="page-{before}"]')
            (ways[0] if ways and page == "first" else self._play).focus()
        else:
            self._node.find("h2").focus()

    def _other_page(self, name: str) -> Page:
        name = "who" if name == "invitation" else name
        if name not in self._pages:
            self._pages[name] = _made(name)
        return self._pages[name]


def _made(name: str) -> Page:
    holder = by_id(name + "-page")
    if name == "rules":
        from war.web.screens.start.rules_page import RulesPage

        return RulesPage(holder)
    if name == "learn":
        from war.web.screens.start.learn_page import LearnPage

        return LearnPage(holder)
    if name == "tactics":
        from war.web.screens.start.tactics_page import TacticsPage

        return TacticsPage(holder)
    from war.web.screens.start.who_page import WhoPage

    return WhoPage(holder)
