"""What those at a table are called, and which character each is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import COMPUTER, RIVALS, lone_person, series_of
from war.model.players import GUEST
from war.model.record import Rivalry
from war.text.commentary import Commentary

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.model.choices import Choices
    from war.model.players import Roster
    from war.model.record import Tally
    from war.text.translator import Translator

_LONGEST_AT_TABLE = 16


def characters_of(roster: Roster, choices: Choices, seats: Sequence[str]) -> tuple[int, ...]:
    """A rival keeps its own, then each player in turn. The rest take one of the first four."""
    players = [roster.find(who) for who in seats]
    wishes = [(seats.index(COMPUTER), dict(RIVALS)[choices.rival])] if choices.rival else []
    wishes += [(seat, player.character) for seat, player in enumerate(players) if player]
    wishes += [(seat, seat) for seat in range(len(seats))]
    wishes += [(seat, spare) for seat in range(len(seats)) for spare in range(4)]
    taken: dict[int, int] = {}
    for seat, character in wishes:
        if seat not in taken and character not in taken.values():
            taken[seat] = character
    return tuple([taken[seat] for seat in range(len(seats))])


def commentary_of(
    words: Translator,
    roster: Roster,
    choices: Choices,
    seats: Sequence[str],
    is_aloud: bool = False,
) -> Commentary:
    """A voice may send its words to a server, so what `is_aloud` has characters, not names."""
    you, names = lone_person(choices), []
    is_one_computer = seats.count(COMPUTER) == 1 and not (choices.is_apart or choices.rival)
    for seat, character in enumerate(characters_of(roster, choices, seats)):
        player, key = roster.find(seats[seat]), f"name.mascot.{character}"
        name = player.name if player else ""
        if seats[seat] == COMPUTER and choices.is_apart:
            name, key = friend_in(roster, choices), "name.friend"
        elif seats[seat] == COMPUTER and is_one_computer:
            key = "name.computer"
        elif seats[seat] != COMPUTER and player is None:
            key = "name.you" if seat == you else f"name.seat.{character}"
        names.append(shortened(name, roster, seats) if name and not is_aloud else words(key))
    computer = seats.index(COMPUTER) if is_one_computer else None
    if choices.asks:
        from war.text.lessons import QuizCommentary

        return QuizCommentary(words, choices.rules, names, you, computer, plan=choices.lesson)
    return Commentary(words, choices.rules, names, you, computer)


def friend_in(roster: Roster, choices: Choices) -> str:
    return roster.friend if roster.friend_series == series_of(choices.deal)[0] else ""


def shortened(name: str, roster: Roster, seats: Sequence[str]) -> str:
    """For the table: "Maximilian Schneider" is "Maximilian S.", unless another there would be."""
    others = [player.name for player in map(roster.find, seats) if player and player.name != name]
    return name if _short(name) in [_short(other) for other in others] else _short(name)


def _short(name: str) -> str:
    parts = name.split()
    is_short = len(name) <= _LONGEST_AT_TABLE or len(parts) < 2
    return name if is_short else f"{parts[0]} {parts[-1][0]}."


def sides_of(seats: Sequence[str]) -> list[str]:
    """Computers are one side. Guests among other people go by their seats, as "0" to "3"."""
    is_alone = len(seats) - seats.count(COMPUTER) == 1
    return [str(seat) if who == GUEST and not is_alone else who for seat, who in enumerate(seats)]


def rivalries_in(tallies: Sequence[Tally]) -> list[Rivalry]:
    """Add up the tallies of each set of sides."""
    found: list[Rivalry] = []
    for tally in tallies:
        sides = sides_of(tally.seats)
        distinct = tuple([side for at, side in enumerate(sides) if side not in sides[:at]])
        same = [each for each in found if set(each.sides) == set(distinct)]
        before = same[0] if same else Rivalry(sides=distinct, wins=(0,) * len(distinct), draws=0)
        wins = [
            earlier + sum([won for own, won in zip(sides, tally.wins) if own == side])
            for side, earlier in zip(before.sides, before.wins)
        ]
        after = Rivalry(sides=before.sides, wins=tuple(wins), draws=before.draws + tally.draws)
        found = [each for each in found if each is not before] + [after]
    return found


def named(words: Translator, roster: Roster, rivalry: Rivalry, computer: str = "") -> Rivalry:
    """`computer` is what to call that side, where it has a name."""
    names = []
    for side in rivalry.sides:
        player = roster.find(side)
        if side == COMPUTER:
            names.append(computer or words("name.computer"))
        elif player is None:
            names.append(words("name.seat." + side if len(side) == 1 else "name.you"))
        else:
            names.append(shortened(player.name, roster, rivalry.sides))
    return Rivalry(sides=tuple(names), wins=rivalry.wins, draws=rivalry.draws)


def wins_by_name(words: Translator, rivalry: Rivalry) -> str:
    return words.scores(rivalry.sides, rivalry.wins)
