"""The whole page as a session's view: which screen is up, and who hears each cue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.play.messages import message
from war.play.narrator import Narrator
from war.play.session import Session
from war.play.shelf import Shelf
from war.play.wording import Wording, cards_aloud
from war.web import browser, embed, speech
from war.web.dialogs import Dialogs
from war.web.ending import Ending
from war.web.menu import Menu
from war.web.sound import Sound
from war.web.start_screen import StartScreen
from war.web.table import Table

if TYPE_CHECKING:
    from war.play.cues import Cue
    from war.play.match import Match
    from war.web.dom import Node

_SCREENS = {"setup": "start", "playing": "table", "paused": "table", "over": "end"}


class Page:
    def __init__(self, root: Node) -> None:
        self.session = Session(Shelf(browser.Storage()), browser.Clock(), browser.shuffle, self)
        self.start_screen = StartScreen(root)
        self.dialogs = Dialogs(root, self.dialogs_changed)
        self.menu = Menu(root, self.change_setting)
        self.sound = Sound()
        self._root = root
        self._table = Table(root)
        self._ending = Ending(root)
        self._focus_on = {
            "start": self.start_screen.focus,
            "table": self._table.focus,
            "end": self._ending.focus,
        }
        self._announcer = speech.Announcer(root)
        self._mute_button = root.find('[data-action="mute"]')
        self._narrator: Narrator | None = None
        self._state = "loading"
        self._is_host_muted = False
        self._is_awake = False

    # The session's view

    def change_match(self) -> None:
        match = self.session.match
        self.dialogs.withdraw()
        self.start_screen.notice("")
        self._root.element.removeAttribute("data-result")
        if match is None:
            self._narrator = None
            self.start_screen.offer(self.session.saved_game())
            self.show([])
            return
        if _SCREENS.get(self._state) != "table":
            embed.post("start")
        self._narrator = Narrator(match, self._wording(match))
        self.start_screen.choose(match.sitting.choices)
        self._table.reset(match)
        self._announcer.say(self._narrator.opening())

    def show(self, cues: list[Cue]) -> None:
        match, narrator = self.session.match, self._narrator
        if match is not None and narrator is not None:
            self._narrate(cues, match, narrator)
            self._table.draw(cues, match, narrator, self.session.settings)
            self.sound.play(cues, match)
        self._root.set("data-battles", 0 if match is None else match.snapshot.battles)
        state = self.session.state
        if state != self._state:
            self._enter(state)
        is_awake = state == "playing" and match is not None and match.is_auto
        if is_awake != self._is_awake:
            self._is_awake = is_awake
            browser.host.keepAwake(is_awake)

    def tell(self, key: str) -> None:
        sentence = message(key)
        if self.session.match is None or self._narrator is None:
            self.start_screen.notice(sentence)
            self._announcer.say(sentence)
        else:
            self._table.toast(sentence, self.session.match)
            # A notice comes as a table appears, and would talk over what is said then.
            self._announcer.say(f"{sentence} {self._narrator.opening()}")

    # What the player asks for

    def dialogs_changed(self) -> None:
        self.session.set_pause("dialog", self.dialogs.is_open)

    def open_menu(self) -> None:
        match = self.session.match
        self.menu.draw_settings(self.session.settings)
        self.menu.draw_voice(speech.local_voice() is not None)
        self.menu.draw_record(self.session.record)
        if match is not None:
            shown = [report for report in match.recent if report.number <= match.snapshot.battles]
            self.menu.draw_recent(shown, self._wording(match))
        self.dialogs.open("menu")
        self.session.tell_notices()

    def change_setting(self, name: str, value: bool | str) -> None:
        self.session.settings.change(name, value)
        self.apply_settings()
        self.sound.wake()

    def set_host_mute(self, is_muted: bool) -> None:
        self._is_host_muted = is_muted
        self.apply_settings()

    def apply_settings(self) -> None:
        settings, match = self.session.settings, self.session.match
        self._root.set("data-ladder", settings["ladder"])
        self._root.set("data-four-colours", settings["four_colours"])
        self._mute_button.set("aria-pressed", settings["muted"])
        self._root.set("data-silent", self._is_silent())
        self.sound.set_on(not self._is_silent())
        # Asking for a voice also has the browser load its list, in time for the first battle.
        if settings["aloud"] and speech.local_voice() is not None and self._is_silent():
            speech.hush()
        if match is not None and self._narrator is not None:
            self._narrator.wording = self._wording(match)
            match.set_speed(settings["speed"])

    def say_standing(self) -> None:
        if self.session.match is not None and self._narrator is not None:
            self._announcer.say(self._narrator.wording.standing(self.session.match.snapshot))

    def hold_result(self) -> None:
        if self._state == "over":
            self._ending.prolong_guard()

    def _is_silent(self) -> bool:
        return self._is_host_muted or bool(self.session.settings["muted"])

    def _wording(self, match: Match) -> Wording:
        settings = self.session.settings
        return Wording(match.sitting.mode, [settings["name0"], settings["name1"]])

    def _narrate(self, cues: list[Cue], match: Match, narrator: Narrator) -> None:
        for cue in cues:
            sentence = narrator.hear(cue)
            if sentence:
                self._announcer.say(sentence)
            is_comparison = cue.kind in ("war", "verdict") and not match.is_hurried
            if is_comparison and self.session.settings["aloud"] and not self._is_silent():
                speech.say_aloud(cards_aloud(narrator.faces))

    def _enter(self, state: str) -> None:
        before, self._state = self._state, state
        match, screen = self.session.match, _SCREENS[state]
        self._root.set("data-state", state)
        self._root.set("data-screen", screen)
        embed.post_change(before, state)
        if match is not None and match.sitting.game.outcome is not None and state == "over":
            outcome = match.sitting.game.outcome
            result = "draw" if outcome.winner is None else outcome.winner
            self._root.element.setAttribute("data-result", str(result))
            self._ending.draw(match.sitting, outcome, self._wording(match))
            embed.post("end", result=result, battles=match.sitting.game.battles)
        # On arrival the start screen leaves the focus where the player has put it.
        if screen != _SCREENS.get(before, "start"):
            self._focus_on[screen]()
