"""What a match needs from the world. The browser supplies these, and tests supply fakes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.cues import Cue
    from war.play.sitting import Sitting


class Clock(Protocol):
    """Time in milliseconds, and one timer."""

    def now(self) -> float: ...

    def set_timer(self, delay: float, callback: Callable[[], None]) -> None:
        """Start the timer, replacing any that is running."""

    def cancel_timer(self) -> None: ...


class Storage(Protocol):
    """Text kept on the device. Neither method raises."""

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> bool:
        """Return whether the text was stored."""


class Stage(Protocol):
    """Whoever shows a match and keeps it safe."""

    def may_move(self) -> bool:
        """Asked before every move: False if this copy of the game is out of date."""

    def keep(self, sitting: Sitting) -> None:
        """Called after every move, before anything is shown."""

    def show(self, cues: list[Cue]) -> None:
        """Called with the cues that are due, or with none when only the controls changed."""


class View(Protocol):
    """The screen, as a session sees it."""

    def change_match(self) -> None:
        """The session has a different match now, or none."""

    def show(self, cues: list[Cue]) -> None: ...

    def tell(self, key: str) -> None:
        """Give the player a notice from the catalogue."""
