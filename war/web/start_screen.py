"""The start screen. The loader has already set its choices from storage and the address."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.play.messages import message
from war.play.sitting import Choices

if TYPE_CHECKING:
    from war.play.sitting import Sitting
    from war.web.dom import Node


class StartScreen:
    def __init__(self, root: Node) -> None:
        self._form = root.find("#choices")
        self._continue = root.find('[data-action="continue"]')
        self._play = root.find('[data-action="play"]')
        self._notice = root.find("#notice")
        self._has_saved_game = False

    def choices(self) -> Choices:
        return Choices(
            mode=self._chosen("mode"),
            length=self._chosen("length"),
            down=self._chosen("down"),
            won=self._chosen("won"),
        )

    def choose(self, choices: Choices) -> None:
        for name in ("mode", "length", "down", "won"):
            value = getattr(choices, name)
            self._form.find(f'[name="{name}"][value="{value}"]').element.checked = True
        self._form.find("#more-rules").element.open = choices.won == "under"

    def offer(self, saved: Sitting | None) -> None:
        self._has_saved_game = saved is not None
        self._continue.show(saved is not None)
        if saved is not None:
            detail = message(
                "continue",
                mode=message("mode." + saved.mode),
                length=message("length." + saved.game.rules.length),
                number=saved.game.battles + 1,
            )
            self._continue.find("small").text(detail)

    def notice(self, sentence: str) -> None:
        self._notice.text(sentence)
        self._notice.show(bool(sentence))

    def focus(self) -> None:
        (self._continue if self._has_saved_game else self._play).focus()

    def _chosen(self, name: str) -> str:
        return str(self._form.find(f'[name="{name}"]:checked').element.value)
