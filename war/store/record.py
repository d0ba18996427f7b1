"""The record's formats: a party's wins, and a player's awards."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from war.engine.position import require
from war.model.players import party_of
from war.model.record import APART, Awards, Day, Tally
from war.store.documents import (
    LONGEST_KEY,
    cells_of,
    day_of,
    list_of,
    numbers_of,
    one_of,
    read_document,
    text_of,
    truth_of,
    whole_number,
    word_of,
    write_document,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.store.storage import Storage

WINS, AWARDS = "record-3:wins:", "record-3:awards:"
KEYS_KEPT = 20


@dataclass(frozen=True, kw_only=True)
class Wins:
    """`counted` has the keys of the party's last games, so that none is counted twice."""

    tallies: tuple[Tally, ...] = ()
    counted: tuple[str, ...] = ()


class RecordBook:
    """Read afresh at every use, so that tabs add to each other's counts.

    A method that writes returns whether that will outlive the page.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def wins(self, party: str) -> Wins:
        return (
            self._storage.load(WINS + party, lambda text: read_wins(read_document(text))) or Wins()
        )

    def tallies_of(self, who: str) -> list[Tally]:
        """Of every party that this player is in."""
        parties = [party for party in self._storage.names(WINS) if who in party.split("+")]
        return [tally for party in parties for tally in self.wins(party).tallies]

    def count(self, key: str, seats: tuple[str, ...], kind: str | None, winner: int | None) -> bool:
        """Note a finished game, unless it is in already. One of no `kind` adds to no tally."""
        wins = self.wins(party_of(seats))
        if key in wins.counted:
            return True
        tallies = list(wins.tallies)
        if kind is not None:
            same = [each for each in tallies if (each.kind, each.seats) == (kind, seats)]
            fresh = Tally(id=key, kind=kind, seats=seats, wins=(0,) * len(seats), draws=0)
            before = ([each for each in same if each.is_own] + [fresh])[0]
            won = tuple([count + (seat == winner) for seat, count in enumerate(before.wins)])
            # A series of games apart is over once another has begun.
            is_apart = kind.startswith(APART)
            tallies = [
                each
                for each in tallies
                if each is not before and not (is_apart and each.kind.startswith(APART))
            ]
            tallies.append(
                replace(before, wins=won, draws=before.draws + (winner is None), is_own=True)
            )
        counted = (wins.counted + (key,))[-KEYS_KEPT:]
        return self.store_wins(party_of(seats), Wins(tallies=tuple(tallies), counted=counted))

    def store_wins(self, party: str, wins: Wins) -> bool:
        return self._storage.write(WINS + party, write_document(write_wins(wins)))

    def awards(self, who: str) -> Awards:
        found = self._storage.load(AWARDS + who, lambda text: read_awards(read_document(text)))
        return found or Awards()

    def award(self, who: str, more: Awards) -> Awards:
        """Returns what is new. Of two games of one day's deal, the earlier stands."""
        before = self.awards(who)
        days: dict[str, Day] = {}
        for day in before.days + more.days:
            days[day.date] = min(day, days.get(day.date, day))
        after = Awards(
            stickers=tuple(sorted(set(before.stickers + more.stickers))),
            days=tuple(sorted(days.values())),
            knows_tactics=before.knows_tactics or more.knows_tactics,
        )
        if after != before:
            self._storage.write(AWARDS + who, write_document(write_awards(after)))
        return Awards(
            stickers=tuple([name for name in more.stickers if name not in before.stickers]),
            days=tuple([day for day in more.days if days[day.date] == day]),
        )


def write_wins(wins: Wins) -> dict[str, Any]:
    def line(tally: Tally) -> str:
        flags = ["own"] * tally.is_own + ["nameless"] * tally.is_nameless
        counts = [str(count) for count in tally.wins + (tally.draws,)]
        return "|".join(
            [tally.id, tally.kind] + [" ".join(c) for c in (tally.seats, counts, flags)]
        )

    return {"tallies": [line(tally) for tally in wins.tallies], "counted": wins.counted}


def read_wins(fields: dict[str, Any]) -> Wins:
    return Wins(
        tallies=tuple([_read_tally(line) for line in list_of(fields.get("tallies"))]),
        counted=_texts(fields.get("counted")),
    )


def write_awards(awards: Awards) -> dict[str, Any]:
    days = ["|".join([day.game, day.date, day.result]) for day in awards.days]
    return {"stickers": awards.stickers, "days": days, "knows_tactics": awards.knows_tactics}


def read_awards(fields: dict[str, Any]) -> Awards:
    days = [cells_of(line, 3) for line in list_of(fields.get("days"))]
    results = ("won", "lost", "drawn")
    return Awards(
        stickers=_texts(fields.get("stickers")),
        days=tuple(
            [Day(date=day_of(date), game=key, result=one_of(it, results)) for key, date, it in days]
        ),
        knows_tactics=truth_of(fields.get("knows_tactics")),
    )


def _texts(value: Any) -> tuple[str, ...]:
    return tuple([text_of(each, LONGEST_KEY) for each in list_of(value)])


def _read_tally(line: Any) -> Tally:
    key, kind, seats, counts, flags = cells_of(line, 5)
    sides: Sequence[str] = [word_of(seat) for seat in seats.split()]
    require(0 < len(sides) <= 4, "a tally has too many seats or too few")
    numbers = numbers_of([int(count) for count in counts.split()], len(sides) + 1)
    return Tally(
        id=text_of(key, 2 * LONGEST_KEY),
        kind=text_of(kind, 2 * LONGEST_KEY),
        seats=tuple(sides),
        wins=numbers[:-1],
        draws=whole_number(numbers[-1]),
        is_own="own" in flags,
        is_nameless="nameless" in flags,
    )
