"""The start screen: its page, the next game's choices, and the saved game that it would replace."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Start
from war.app.names import commentary_of
from war.app.screen import Deal, Screen, TakeUp
from war.app.setup import links, presets
from war.model.choices import COMPUTER, PERSON, length_of, mode_of, people
from war.model.saved_game import is_under_way, result_of

if TYPE_CHECKING:
    from war.app.screen import Step
    from war.app.services import Services
    from war.app.setup.address import Fields
    from war.model.choices import Choices
    from war.model.saved_game import SavedGame
    from war.text.translator import Translator

PAGES = ("first", "rules", "learn")
_LONGEST_QUOTED = 24


class SetupScreen(Screen):
    def __init__(self, app: Services) -> None:
        self._app, self._next = app, app.next_game
        self.page = "first"
        self._saved = app.slot.load()
        # The deal code as it stands in its field, which may be a bad one.
        self._typed_code = self._next.choices.deal
        # What was chosen before Play apart, to go back to.
        self._together: Choices | None = None
        self.reword()

    def reword(self) -> None:
        app = self._app
        self.choices = self._next.choices
        self.commentary = commentary_of(app.words, self.choices, app.preferences.settings)

    def handle(self, command: object) -> Step:
        if isinstance(command, commands.Press):
            return self._press(command.action)
        if isinstance(command, commands.Begin):
            return self._begin(command.wish)
        if isinstance(command, commands.Choose):
            self._choose(command.fields)
        elif isinstance(command, commands.Refresh):
            self._saved = self._app.slot.load()
        return None

    def start(self) -> Start:
        saved = self._saved
        return Start(
            page=self.page,
            saved="" if saved is None else _described(self._app.words, saved),
            typed_code=self._typed_code,
            is_code_bad=self._is_code_bad,
        )

    def notices(self) -> list[str]:
        app, saved, words = self._app, self._saved, self._app.words
        sentences = [_ignored(words, each) for each in self._next.unused]
        if self._next.is_link_bad:
            sentences.append(words("notice.bad_link") + " " + words("notice.bad_code"))
        if self.choices.is_apart:
            sentences.append(words("notice.apart"))
        if is_under_way(saved) and not self._does_saved_fit:
            sentences.append(words("notice.other_game"))
        outcome = None if saved is None else result_of(saved)
        if saved is not None and outcome is not None:
            commentary = commentary_of(words, saved.choices, app.preferences.settings)
            sentences.append(
                words("notice.missed_draw")
                if outcome.winner is None
                else commentary.about(outcome.winner, "notice.missed")
            )
        return sentences

    @property
    def _is_code_bad(self) -> bool:
        return links.code_in({"deal": self._typed_code}) is None

    @property
    def _does_saved_fit(self) -> bool:
        saved = self._saved
        return saved is not None and (not self._next.is_on_offer or saved.choices == self.choices)

    def _begin(self, wish: str) -> Step:
        is_started = wish == "start" and not self._next.is_link_bad
        step = None
        if wish == "continue" or (is_started and self._does_saved_fit):
            step = self._continue()
        elif is_started and not is_under_way(self._saved):
            step = Deal(choices=self.choices)
        elif wish == "play" and not self._next.is_link_bad:
            step = self._play()
        if step is None:
            self._app.announcements.say(*self.notices())
        else:
            for unused in self._next.unused:
                self._app.announcements.post(_ignored(self._app.words, unused))
        return step

    def _press(self, action: str) -> Step:
        if action in ("play", "continue"):
            if self._app.host.is_paused:
                return None
            self._saved = self._app.slot.load()
            return self._play() if action == "play" else self._continue()
        if action == "back" or action[len("page-") :] in PAGES:
            self.page = "first" if action == "back" else action[len("page-") :]
        elif action == "common":
            self._take(presets.common_game(self.choices))
        elif action == "make-code":
            self._choose({"deal": presets.made_up_code(self._app.device.random_bytes)})
        elif action == "apart" and not self.choices.is_apart:
            self._go_apart()
        elif action == "together" and self.choices.is_apart:
            self._take(self._together or replace(self.choices, is_apart=False))
        return None

    def _play(self) -> Step:
        if self._is_code_bad:
            self.page = "rules"
            return None
        choices = self.choices
        return self._app.overlays.ask(
            "play", lambda: Deal(choices=choices), is_under_way(self._saved)
        )

    def _continue(self) -> Step:
        return TakeUp(saved=self._saved, is_catching_up=False) if self._saved else None

    def _choose(self, fields: Fields) -> None:
        typed = fields.get("deal", self._typed_code)
        self._take(presets.picked(self.choices, fields))
        self._typed_code = typed

    def _go_apart(self) -> None:
        before = self._together = self.choices
        players = (PERSON, COMPUTER) if people(before)[0] == 0 else (COMPUTER, PERSON)
        code = before.deal or presets.made_up_code(self._app.device.random_bytes)
        self._take(links.chosen(before, {"players": ",".join(players), "deal": code, "apart": "1"}))

    def _take(self, choices: Choices) -> None:
        self._next.choose(choices)
        self._typed_code = choices.deal
        self.reword()


def _described(words: Translator, saved: SavedGame) -> str:
    choices, mode = saved.choices, mode_of(saved.choices)
    seats = "start.mode." + mode if mode else f"rule.players.{len(choices.players)}.label"
    return words(
        "start.saved",
        players=words(seats),
        length=words("start.length." + length_of(choices)),
        number=saved.position.battles + 1,
    )


def _ignored(words: Translator, unused: links.Unused) -> str:
    value = unused.value[:_LONGEST_QUOTED] + "…" * (len(unused.value) > _LONGEST_QUOTED)
    allowed = " | ".join(unused.allowed)
    return words(
        "notice.link_needs" if unused.other else "notice.link_value",
        given=words.isolated(f"{unused.name}={value}"),
        wanted=words.isolated(f"{unused.other or unused.name}={allowed}"),
    )
