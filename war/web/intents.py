"""What the player, the browser and the embedding page can ask for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import document, host, timestamp

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.web.page import Page


class Intents:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = session = page.session
        dialogs = page.dialogs
        # By the `data-action` of the button.
        self._actions: dict[str, Callable[[], None]] = {
            "play": self._play,
            "again": self._play_again,
            "continue": self._continue,
            "leave": self._leave,
            "auto": self._toggle_auto,
            "skip": self._skip,
            "standing": page.say_standing,
            "mute": lambda: page.change_setting("muted", not session.settings["muted"]),
            "menu": page.open_menu,
            "help": lambda: dialogs.open("help"),
            "reset": lambda: dialogs.ask("ask.reset", self._reset_record),
            "confirm": dialogs.confirm,
            "close": dialogs.close_topmost,
        }

    def act(self, action: str) -> None:
        if action in self._actions:
            self._actions[action]()

    def grant(self, wish: str) -> None:
        """Do what was asked before Python ran: a button's action, or the address's "start"."""
        if wish in ("play", "continue"):
            self.act(wish)
        elif wish == "start":
            saved = self._session.saved_game()
            if saved is None:
                self._deal()
            elif saved.fits(self._page.start_screen.choices()):
                self._session.take_up(saved)
            else:
                self._page.tell("other-game")

    def touched(self) -> None:
        self._page.sound.wake()

    def tap(self, seat: int) -> None:
        if self._session.match is not None:
            self._session.match.tap(seat)

    def tap_elsewhere(self) -> None:
        self._page.hold_result()

    def press(self, focused_seat: int | None) -> None:
        """Space or Enter, on a deck or on no control."""
        match = self._session.match
        if match is not None and match.sitting.mode == "computer":
            match.tap(0)
        elif focused_seat is not None:
            self.tap(focused_seat)

    def takes_letters(self) -> bool:
        is_at_table = self._session.state in ("playing", "paused")
        return (
            is_at_table and self._session.settings["letter_keys"] and not self._page.dialogs.is_open
        )

    def letter(self, letter: str) -> None:
        if letter == "s":
            self._page.say_standing()
        else:
            self.tap(0 if letter == "a" else 1)

    def command(self, command: str) -> None:
        """From the page that embeds the game."""
        if command in ("pause", "resume"):
            self._session.set_pause("host", command == "pause")
        elif command in ("mute", "unmute"):
            self._page.set_host_mute(command == "mute")

    def visibility_changed(self, _event: Any = None) -> None:
        if not document.hidden:
            self.storage_changed()
            self._page.sound.resume()
        self._session.set_pause("hidden", document.hidden)

    def storage_changed(self, _event: Any = None) -> None:
        """Another tab has written. A hidden tab catches up when it is next seen."""
        if not document.hidden:
            self._session.settings.reload()
            self._page.apply_settings()
            if self._session.match is None:
                self._page.start_screen.offer(self._session.saved_game())
            else:
                self._session.catch_up()
            self._session.tell_notices()

    def _play(self) -> None:
        if self._session.saved_game() is None:
            self._deal()
        else:
            self._page.dialogs.ask("ask.replace", self._deal)

    def _play_again(self) -> None:
        if not host.takeUpdate("play"):
            self._play()

    def _deal(self) -> None:
        self._session.deal(timestamp(), self._page.start_screen.choices())
        self._session.tell_notices()

    def _continue(self) -> None:
        self._session.take_up(self._session.saved_game())
        self._session.tell_notices()

    def _leave(self) -> None:
        if self._session.state == "over":
            self._session.leave()
        else:
            self._page.dialogs.ask("ask.leave", self._session.leave)

    def _toggle_auto(self) -> None:
        match = self._session.match
        if match is not None:
            # Fast Auto only sums up, so a listener may not know where it has stopped.
            if match.is_hurried:
                self._page.say_standing()
            match.set_auto(not match.is_auto)

    def _skip(self) -> None:
        if self._session.match is not None:
            self._session.match.skip()
        self._page.dialogs.close_topmost()

    def _reset_record(self) -> None:
        self._session.record.reset()
        self._page.menu.draw_record(self._session.record)
