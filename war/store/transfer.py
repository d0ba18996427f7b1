"""Moves what players own: in from a backup or an earlier release, and from one to another.

Every rule here gives the same whichever comes first, and nothing new the second time.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from war.model.players import GUEST, party_of
from war.store.aliases import AliasBook, alias_of, name_in
from war.store.marks import MARKS, MarkBook
from war.store.record import AWARDS, KEYS_KEPT, WINS, RecordBook, Wins
from war.store.save import write_save
from war.store.save_slot import SAVES, SaveSlot

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from war.model.marks import Run
    from war.model.players import Player
    from war.model.record import Awards, Tally
    from war.model.saved_game import SavedGame
    from war.store.players import RosterBook
    from war.store.storage import Storage


class Party(NamedTuple):
    """What some players, by their `ids`, own together."""

    ids: Sequence[str]
    wins: Wins
    game: SavedGame | None


class Double(NamedTuple):
    """A backup's player, with marks from these `games`, is `who`. An `other` has an alias too."""

    who: str
    other: str
    aliases: list[str]
    games: set[str]


def parties_in(storage: Storage) -> list[str]:
    return sorted(set(storage.names(WINS) + storage.names(SAVES)))


def read_party(storage: Storage, party: str) -> Party:
    wins, game = RecordBook(storage).wins(party), SaveSlot(storage, party).load()
    return Party(ids=party.split("+"), wins=wins, game=game)


def take_in_player(roster: RosterBook, book: AliasBook, player: Player, aliases: list[str]) -> str:
    """Returns the id that they have here. The latest spelling and character stand."""
    name = roster.usable(player.name)
    namesake = roster.named(name)
    # Whoever had their marks under this name before has them still, whatever they are now called.
    known = book.owners([alias for alias in aliases if name_in(alias) == player.name])
    who = known[0] if known else namesake and namesake.id
    own = roster.read().find(who or "") or roster.add(name, "")
    is_later = (player.changed, name, player.character) > (own.changed, own.name, own.character)
    is_renamed = namesake is None and own.name in map(name_in, aliases)
    if who is None or (is_later and (own == namesake or is_renamed)):
        roster.put(replace(player, id=own.id, name=name))
    book.give(own.id, aliases + [alias_of(own)] * is_renamed)
    return own.id


def settle(storage: Storage, roster: RosterBook, doubles: Sequence[Double]) -> Iterator[None]:
    """Leave each game with one player. One who was only an old name for another is retired."""
    outdated = []
    for double in doubles:
        names = [name_in(alias) for alias in double.aliases]
        former = [roster.named(name) for name in names if name != names[0]]
        if roster.read().find(double.other) in former:
            AliasBook(storage, roster).give(double.who, double.aliases, double.other)
            _hand_over(storage, double.other, double.who, double.games)
            outdated.append(double)
        else:
            # The backup does not know what they are now called, so it is the one that is behind.
            _hand_over(storage, double.who, double.other, double.games)
        yield
    for who, other, aliases, _ in outdated:
        old = roster.read().find(other)
        if old is not None and roster.read().find(who) is not None:
            is_spent = alias_of(old) in aliases or not MarkBook(storage, other).runs()
            if is_spent and AliasBook(storage, roster).of(other) == [alias_of(old)]:
                retire(storage, roster, other, who)
        yield


def _hand_over(storage: Storage, giver: str, keeper: str, games: set[str]) -> None:
    """The marks of these games, and any wins, that both have are the keeper's alone."""
    kept, given = MarkBook(storage, keeper), MarkBook(storage, giver)
    games, runs = games & {run.game for run in kept.runs()}, given.runs()
    if any(run.game in games for run in runs):
        kept.merge([run for run in runs if run.game in games])
        given.rewrite([run for run in runs if run.game not in games])
    names = parties_in(storage)
    parties = [read_party(storage, name) for name in names if keeper in name.split("+")]
    tallies = {tally.id for party in parties for tally in party.wins.tallies}
    under_way = {party.game.key for party in parties if party.game}
    for name in names:
        if giver in name.split("+") and keeper not in name.split("+"):
            wins, slot = RecordBook(storage).wins(name), SaveSlot(storage, name)
            left = tuple([tally for tally in wins.tallies if tally.id not in tallies])
            if left != wins.tallies:
                RecordBook(storage).store_wins(name, replace(wins, tallies=left))
            game = slot.load()
            if game is not None and game.is_restored and game.key in under_way:
                slot.give_up()


def take_in_work(storage: Storage, who: str, awards: Awards, runs: Sequence[Run]) -> None:
    RecordBook(storage).award(who, awards)
    MarkBook(storage, who).merge(runs)


def take_in_party(storage: Storage, party: Party, ids: dict[str, str]) -> None:
    """`ids` has the id here of each that differs."""

    def seats_here(seats: Sequence[str]) -> tuple[str, ...]:
        return tuple([ids.get(seat, seat) for seat in seats])

    name, book = party_of(seats_here(party.ids)), RecordBook(storage)
    before = book.wins(name)
    tallies = {tally.id: tally for tally in before.tallies}
    for tally in party.wins.tallies:
        own = tallies.get(tally.id)
        if own is None or _size(tally) > _size(own):
            tallies[tally.id] = replace(tally, seats=seats_here(tally.seats))
    counted = tuple(sorted(set(before.counted + party.wins.counted))[-KEYS_KEPT:])
    if set(counted) != set(before.counted) or set(tallies.values()) != set(before.tallies):
        kept = tuple([tallies[key] for key in sorted(tallies)])
        book.store_wins(name, Wins(tallies=kept, counted=counted))
    slot = SaveSlot(storage, name)
    own_game = slot.load()
    # A game that has been played on this device is never replaced.
    if own_game is None or own_game.is_restored:
        offered = party.game and replace(party.game, seats=seats_here(party.game.seats))
        games = [game for game in (own_game, offered) if game and game.key not in counted]
        latest = max(games, key=_progress) if games else None
        if latest is None and own_game is not None:
            slot.give_up()
        elif latest is not None and latest is not own_game:
            slot.store(latest)


def retire(storage: Storage, roster: RosterBook, who: str, heir: str | None) -> None:
    """Give all that is theirs to the `heir`. With none, others keep their games against them."""
    if heir is not None:
        take_in_work(storage, heir, RecordBook(storage).awards(who), MarkBook(storage, who).runs())
    for name in [name for name in parties_in(storage) if who in name.split("+")]:
        party = read_party(storage, name)
        storage.erase(WINS + name)
        storage.erase(SAVES + name)
        if heir is not None or name != who:
            take_in_party(storage, party, {who: heir or GUEST})
    storage.erase(AWARDS + who)
    for page in storage.names(f"{MARKS}{who}:", with_aside=True):
        storage.remove(f"{MARKS}{who}:{page}")
    before, book = roster.read(), AliasBook(storage, roster)
    aliases = book.of(who)
    book.drop(who)
    roster.change(
        players=tuple([player for player in before.players if player.id != who]),
        seated=tuple([GUEST if each == who else each for each in before.seated]),
    )
    if heir is not None:
        book.give(heir, aliases)


def _size(tally: Tally) -> tuple[int, tuple[int, ...]]:
    return sum(tally.wins) + tally.draws, tally.wins


def _progress(game: SavedGame) -> tuple[str, int, int, int]:
    return game.key, game.position.battles, game.answers.asked, len(write_save(game))
