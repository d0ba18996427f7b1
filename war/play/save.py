"""The saved game: its format (docs/reference.md), and its one place on the shelf."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.cards import PACK, parse_card
from war.engine.game import Game
from war.engine.position import Position
from war.engine.rules import Rules
from war.play.documents import (
    list_of,
    one_of,
    read_document,
    text_of,
    whole_number,
    write_document,
)
from war.play.history import History, stride_for
from war.play.sitting import MODES, Sitting

if TYPE_CHECKING:
    from war.engine.position import Piles
    from war.engine.shuffle import Shuffle
    from war.play.shelf import Shelf

VERSION = 1
LONGEST_KEY = 40


def write_save(sitting: Sitting) -> str:
    position, history = sitting.game.position(), sitting.history
    fields = {
        "key": sitting.key,
        "mode": sitting.mode,
        "length": position.rules.length,
        "cards_down": position.rules.cards_down,
        "won_cards": position.rules.won_cards,
        "battles": position.battles,
        "decks": _write_piles(position.decks),
        "won": _write_piles(position.won),
        "table": _write_piles(position.table),
        "landmark": _write_piles(position.landmark),
        "leads": history.leads,
        "ties": history.ties,
        "biggest_haul": history.biggest_haul,
    }
    return write_document(VERSION, fields)


def read_save(text: str, shuffle: Shuffle) -> Sitting:
    """Check a save whole and return its game. Any fault raises ValueError."""
    field: Any = read_document(text, VERSION).get
    battles = whole_number(field("battles"), 0)
    position = Position(
        rules=Rules(
            length=field("length"), cards_down=field("cards_down"), won_cards=field("won_cards")
        ),
        decks=_read_piles(field("decks"), 2),
        won=_read_piles(field("won"), 2),
        table=_read_piles(field("table"), 2),
        battles=battles,
        landmark=_read_piles(field("landmark"), None),
    )
    stride = stride_for(battles)
    points = (battles + stride - 1) // stride
    history = History(
        [whole_number(lead, -len(PACK), len(PACK)) for lead in list_of(field("leads"), points)],
        [whole_number(ties, 0) for ties in list_of(field("ties"), points)],
        whole_number(field("biggest_haul"), 0, len(PACK)),
    )
    key, mode = text_of(field("key"), LONGEST_KEY), one_of(field("mode"), MODES)
    return Sitting(key, mode, Game.resume(position, shuffle), history)


def _write_piles(piles: Piles) -> list[str]:
    return [" ".join([card.rank + card.suit for card in pile]) for pile in piles]


def _read_piles(value: Any, count: int | None) -> Piles:
    return [
        [parse_card(name) for name in text_of(pile, 4 * len(PACK)).split()]
        for pile in list_of(value, count)
    ]


class SaveSlot:
    """The one saved game, which every tab shares."""

    def __init__(self, shelf: Shelf, shuffle: Shuffle) -> None:
        self._shelf = shelf
        self._shuffle = shuffle
        self._last_seen: str | None = None

    def load(self) -> Sitting | None:
        sitting = self._shelf.load("save", lambda text: read_save(text, self._shuffle))
        self._last_seen = self._shelf.read("save")
        return sitting

    def store(self, sitting: Sitting) -> bool:
        """Return whether the game will outlive this page."""
        self._last_seen = write_save(sitting)
        return self._shelf.write("save", self._last_seen)

    def clear(self) -> None:
        # Emptied, not removed, so that other tabs can tell this from a wiped browser.
        self._last_seen = ""
        self._shelf.write("save", "")

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        return self._shelf.read("save") not in (None, self._last_seen)
