"""The people who play on this device."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from war.model.choices import COMPUTER

if TYPE_CHECKING:
    from collections.abc import Sequence

# A seat holds a player's id, this, or COMPUTER.
GUEST = "guest"
MOST_PLAYERS, LONGEST_NAME, CHARACTERS = 100, 40, 12
# Control characters, line breaks, direction overrides and halves of surrogate pairs.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


@dataclass(frozen=True, kw_only=True)
class Player:
    """`changed` is when the name or the character was last set, which settles a merge."""

    id: str
    name: str
    character: int
    changed: str = ""


@dataclass(frozen=True, kw_only=True)
class Roster:
    """`players` are in the order of their names, and `seated` has an id for each person to play.

    `friend` is the name given to the far seat in `friend_series` of games apart. `backed_up` is
    the day of the last backup, or empty.
    """

    players: tuple[Player, ...] = ()
    seated: tuple[str, ...] = ()
    friend: str = ""
    friend_series: str = ""
    backed_up: str = ""

    def find(self, who: str) -> Player | None:
        for player in self.players:
            if player.id == who:
                return player
        return None


def party_of(seats: Sequence[str]) -> str:
    """The players at a table, wherever they sit. A game and its wins are kept under this."""
    return "+".join(sorted(set(seats) - {GUEST, COMPUTER})) or GUEST


def clean_name(typed: str) -> str:
    """A name in any script, on one line, that cannot disturb the sentence round it."""
    words = " ".join(typed.split())
    safe = [char for char in words if not any(low <= ord(char) <= high for low, high in _UNSAFE)]
    return " ".join("".join(safe).split())
