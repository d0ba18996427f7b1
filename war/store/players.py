"""The roster's format, and changes to it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from war.engine.position import require
from war.model.choices import COMPUTER
from war.model.players import (
    CHARACTERS,
    GUEST,
    LONGEST_NAME,
    MOST_PLAYERS,
    Player,
    Roster,
    clean_name,
)
from war.store.documents import (
    LONGEST_KEY,
    day_of,
    list_of,
    read_document,
    text_of,
    whole_number,
    word_of,
    write_document,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.store.storage import Storage

KEY = "players-3"
_ID_BYTES = 4


class Naming(NamedTuple):
    """`key` is the same for two spellings of one name, and sorts names."""

    key: Callable[[str], str]
    random_bytes: Callable[[int], bytes]


class Refused(ValueError):
    """Its argument is why: "empty", "long" or "many"."""


class RosterBook:
    """Read afresh at every use, since another tab may have changed it."""

    def __init__(self, storage: Storage, naming: Naming) -> None:
        self._storage, self._naming = storage, naming
        self._text: str | None = None
        self._roster = Roster()
        self._keys: dict[str, str] = {}

    def read(self) -> Roster:
        if self._storage.read(KEY) != self._text:
            stored = self._storage.load(KEY, _read_roster) or Roster()
            # Who is seated in this tab is not for another to change.
            seated = stored.seated if self._text is None else self._roster.seated
            here = tuple([who if stored.find(who) else GUEST for who in seated])
            self._roster, self._text = replace(stored, seated=here), self._storage.read(KEY)
        return self._roster

    def change(self, **changes: Any) -> None:
        roster = replace(self.read(), **changes)
        if roster != self._roster:
            self._roster, self._text = roster, _write_roster(roster)
            self._storage.write(KEY, self._text)

    def named(self, name: str) -> Player | None:
        key = self._key_of(name)
        for player in self.read().players:
            if self._key_of(player.name) == key:
                return player
        return None

    def usable(self, typed: str) -> str:
        """The name as it will be kept. One that cannot be raises Refused."""
        name = clean_name(typed) if len(typed) < 10 * LONGEST_NAME else typed
        if len(name) > LONGEST_NAME:
            raise Refused("long")
        if not self._key_of(name):
            raise Refused("empty")
        return name

    def add(self, typed: str, changed: str) -> Player:
        """A new player, with a character unlike their neighbours'; or the one who has that name."""
        name = self.usable(typed)
        player, players = self.named(name), self.read().players
        if player is None:
            if len(players) >= MOST_PLAYERS:
                raise Refused("many")
            character = _farthest_character(players, self._place_among(players, name))
            player = Player(id=self._new_id(), name=name, character=character, changed=changed)
            self.put(player)
        return player

    def put(self, player: Player) -> None:
        others = [each for each in self.read().players if each.id != player.id]
        others.insert(self._place_among(others, player.name), player)
        self.change(players=tuple(others))

    def _place_among(self, players: Sequence[Player], name: str) -> int:
        key = self._key_of(name)
        return len([each for each in players if self._key_of(each.name) < key])

    def _key_of(self, name: str) -> str:
        if name not in self._keys:
            self._keys[name] = self._naming.key(name)
        return self._keys[name]

    def _new_id(self) -> str:
        while True:
            made = "".join([f"{byte:02x}" for byte in self._naming.random_bytes(_ID_BYTES)])
            if self.read().find(made) is None:
                return made


def _farthest_character(players: Sequence[Player], place: int) -> int:
    """One that nobody has, or else that whose nearest tile is farthest from this place."""
    nearest = [float(MOST_PLAYERS)] * CHARACTERS
    for at, player in enumerate(players):
        nearest[player.character] = min(nearest[player.character], abs(at + 0.5 - place))
    return nearest.index(max(nearest))


def write_player(player: Player) -> list[object]:
    return [player.id, player.name, player.character, player.changed]


def read_player(value: Any) -> Player:
    who, name, character, changed = list_of(value, 4)
    require(who != COMPUTER, "a player is the computer")
    return Player(
        id=word_of(who),
        name=text_of(name, LONGEST_NAME),
        character=whole_number(character, 0, CHARACTERS - 1),
        changed=text_of(changed, LONGEST_KEY),
    )


def _write_roster(roster: Roster) -> str:
    return write_document(
        {
            "players": [write_player(player) for player in roster.players],
            "seated": roster.seated,
            "friend": roster.friend,
            "friend_series": roster.friend_series,
            "backed_up": roster.backed_up,
        }
    )


def _read_roster(text: str) -> Roster:
    field = read_document(text).get
    players = tuple([read_player(player) for player in list_of(field("players"))])
    known = {player.id for player in players}
    require(len(known - {GUEST}) == len(players), "two players have one id")
    return Roster(
        players=players,
        seated=tuple([word_of(who) for who in list_of(field("seated"))]),
        friend=text_of(field("friend"), LONGEST_NAME),
        friend_series=text_of(field("friend_series"), LONGEST_KEY),
        backed_up=day_of(field("backed_up")),
    )
