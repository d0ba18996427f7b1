"""The start screen: the next game's choices, and the saved game that it would replace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.frame import Start
from war.app.players import commentary_of
from war.app.setup import address
from war.app.setup.presets import length_of
from war.model.choices import MODES, Choices
from war.model.saved_game import is_untouched, result_of
from war.store.version_1 import missed_result

if TYPE_CHECKING:
    from war.app.setup.address import Fields
    from war.model.saved_game import SavedGame
    from war.model.settings import Settings
    from war.store.shelf import Shelf
    from war.text.translator import Translator

_CHOICES, _OLD_RESULT = "choices", "unseen-result"


def without_deal(choices: Choices) -> Choices:
    return address.chosen(choices, {"deal": ""})


class Lobby:
    def __init__(self, shelf: Shelf, link: Fields) -> None:
        self._shelf = shelf
        remembered = address.chosen(
            address.COMMON_GAME, address.fields_of(shelf.read(_CHOICES) or "")
        )
        self.choices = address.linked(without_deal(remembered), link)
        self.is_link_bad = address.code_in(link) is None
        self.is_code_bad = False
        self.saved: SavedGame | None = None
        # Whether the link asked for a game, and the saved one stood in its way.
        self.is_link_blocked = False
        self._is_link_open = not address.names_a_choice(link)
        self._old_result = missed_result(shelf.read(_OLD_RESULT))
        if self._old_result is not None:
            shelf.write(_OLD_RESULT, "")

    @property
    def is_saved_under_way(self) -> bool:
        """A game with no move in it, or with none left, may be replaced without asking."""
        saved = self.saved
        return saved is not None and not is_untouched(saved) and result_of(saved) is None

    @property
    def does_saved_fit(self) -> bool:
        return self.saved is not None and (self._is_link_open or self.saved.choices == self.choices)

    def choose(self, fields: Fields) -> None:
        self.choices = address.chosen(self.choices, fields)
        if "deal" in fields:
            self.is_link_bad, self.is_code_bad = False, address.code_in(fields) is None

    def play(self, choices: Choices) -> None:
        """A game comes to the table, which settles whatever the start screen had to say."""
        self.choices, self.saved, self._old_result = choices, None, None
        self.is_link_blocked = self.is_link_bad = self.is_code_bad = False

    def remember(self, choices: Choices) -> None:
        self._shelf.write(_CHOICES, address.query_of(without_deal(choices)))

    def start(self, words: Translator) -> Start:
        if self.saved is None:
            return Start("", self.is_code_bad)
        choices = self.saved.choices
        modes = [mode for mode, players in MODES.items() if players == choices.players]
        described = words(
            "start.saved",
            players=words(
                "start.mode." + modes[0] if modes else f"rule.players.{len(choices.players)}.label"
            ),
            length=words("start.length." + length_of(choices)),
            number=self.saved.position.battles + 1,
        )
        return Start(described, self.is_code_bad)

    def notices(self, words: Translator, settings: Settings) -> list[str]:
        saved, sentences = self.saved, []
        if self.is_link_bad:
            sentences.append(words("notice.bad_link") + " " + words("notice.bad_code"))
        if self.choices.is_apart:
            sentences.append(words("notice.apart"))
        if self.is_link_blocked and self.is_saved_under_way and not self.does_saved_fit:
            sentences.append(words("notice.other_game"))
        outcome = None if saved is None else result_of(saved)
        if saved is not None and outcome is not None:
            sentences.append(_missed(words, saved.choices, settings, outcome.winner))
        elif self._old_result is not None:
            choices = address.chosen(address.COMMON_GAME, {"mode": self._old_result[0]})
            sentences.append(_missed(words, choices, settings, self._old_result[1]))
        return sentences


def _missed(words: Translator, choices: Choices, settings: Settings, winner: int | None) -> str:
    if winner is None:
        return words("notice.missed_draw")
    return commentary_of(words, choices, settings).about(winner, "notice.missed")
