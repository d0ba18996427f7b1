"""The backup file: every player, with all that is theirs. Its work goes in small steps."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from war.engine.position import require
from war.model.choices import COMPUTER
from war.model.players import GUEST, Player, party_of
from war.store import transfer
from war.store.aliases import AliasBook, alias_of, read_aliases
from war.store.documents import VERSION, as_json, check_version, list_of, object_of, word_of
from war.store.marks import MarkBook, read_run, write_run
from war.store.players import read_player, write_player
from war.store.record import RecordBook, Wins, read_awards, read_wins, write_awards, write_wins
from war.store.save import save_fields, save_from

if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.store.players import RosterBook
    from war.store.storage import Storage

_KIND = "war-backup"


class Foreign(ValueError):
    """The file is not a backup of this game."""


def backup_parts(storage: Storage, roster: RosterBook, day: str) -> Iterator[str]:
    """JSON, a piece at a time."""
    players, aliases = roster.read().players, AliasBook(storage, roster)
    yield f'{{"kind":"{_KIND}","version":{VERSION},"made":"{day}","players":['
    for at, player in enumerate((Player(id=GUEST, name="", character=0),) + players):
        fields = write_awards(RecordBook(storage).awards(player.id))
        fields["player"] = write_player(player)
        fields["aliases"] = aliases.of(player.id)
        book, lines = MarkBook(storage, player.id), []
        for page in book.pages():
            lines += [write_run(run) for run in book.runs_on(page)]
            yield ""
        fields["runs"] = lines
        yield "," * bool(at) + "\n" + as_json(fields)
    yield '],"parties":['
    known = {player.id for player in players} | {GUEST}
    names = [name for name in transfer.parties_in(storage) if set(name.split("+")) <= known]
    for at, name in enumerate(names):
        party = transfer.read_party(storage, name)
        fields = write_wins(party.wins)
        fields.update({"ids": party.ids, "game": party.game and save_fields(party.game)})
        yield "," * bool(at) + "\n" + as_json(fields)
    yield "]}\n"


def restore(storage: Storage, roster: RosterBook, text: str) -> Iterator[None]:
    """Merge a backup in, by name. A fault raises ValueError, so `storage` should be a draft's."""
    fields = json.loads(text)
    if not isinstance(fields, dict) or fields.get("kind") != _KIND:
        raise Foreign("it is not a backup of War")
    check_version(fields)
    ids, book = {COMPUTER: COMPUTER}, AliasBook(storage, roster)
    doubles: list[transfer.Double] = []
    for entry in list_of(fields.get("players")):
        player, runs = read_player(object_of(entry).get("player")), []
        require(player.id not in ids, "two players have one id")
        for line in list_of(entry.get("runs")):
            runs.append(read_run(line))
            yield
        ids[player.id] = who = GUEST
        if player.id != GUEST:
            aliases, games = [alias_of(player)] + read_aliases(entry), {run.game for run in runs}
            ids[player.id] = who = transfer.take_in_player(roster, book, player, aliases)
            for other in sorted(set(book.owners(aliases)) - {who}):
                doubles.append(transfer.Double(who=who, other=other, aliases=aliases, games=games))
        transfer.take_in_work(storage, who, read_awards(entry), runs)
        yield
    for entry in list_of(fields.get("parties")):
        transfer.take_in_party(storage, _read_party(object_of(entry), ids), ids)
        yield
    yield from transfer.settle(storage, roster, doubles)


def _read_party(fields: dict[str, Any], known: dict[str, str]) -> transfer.Party:
    ids, wins = [word_of(who) for who in list_of(fields.get("ids"))], read_wins(fields)
    game = None if fields.get("game") is None else save_from(object_of(fields["game"]))
    tables = [tally.seats for tally in wins.tallies] + ([game.seats] if game else [])
    is_theirs = all(party_of(seats) == party_of(ids) for seats in tables)
    require(is_theirs and all(who in known for who in ids), "a game has a player who is not there")
    tallies = tuple([replace(tally, is_own=False) for tally in wins.tallies])
    return transfer.Party(
        ids=ids,
        wins=Wins(tallies=tallies, counted=wins.counted),
        game=game and replace(game, is_restored=True),
    )
