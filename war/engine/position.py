"""Where every card lies in a game that is under way, and whether play could have led there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from war.engine.cards import PACK, check_distinct
from war.engine.rules import SEATS

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.rules import Rules

    Piles = list[list[Card]]


@dataclass(frozen=True, kw_only=True)
class Position:
    """Piles are by seat: decks top first, the table in the order played.

    `landmark` is an earlier pair of decks, which a game with won cards under the deck watches
    for. It is empty under other rules and until the first battle is over.
    """

    rules: Rules
    decks: Piles
    won: Piles
    table: Piles
    battles: int
    landmark: Piles


def check_position(position: Position) -> None:
    """Raise ValueError, naming the cause, unless this is a whole pack in an unfinished game."""
    _check_pack(position.decks + position.won + position.table, 3)
    _check_table(position)
    unplayed = [len(position.decks[seat]) + len(position.table[seat]) for seat in SEATS]
    won = [len(pile) for pile in position.won]
    _require(position.battles >= 0, "the count of battles is negative")
    if position.battles == 0:
        _require(unplayed == [len(PACK) // 2] * 2, "cards have moved before the first battle")
    if position.rules.length == "quick":
        _require(unplayed[0] == unplayed[1], "the decks of a quick game are unequal")
        _require(won[0] % 2 == 0, "a won pile holds half a battle")
        _require(2 * position.battles <= sum(won), "there are more battles than cards won")
    if position.rules.won_cards == "under":
        _require(sum(won) == 0, "there is a won pile, but won cards go under the deck")
    if position.rules.won_cards == "under" and position.battles:
        _check_pack(position.landmark, 1)
    else:
        _require(not position.landmark, "there is a landmark that this game cannot have")


def _check_pack(piles: Piles, piles_per_seat: int) -> None:
    _require(len(piles) == piles_per_seat * len(SEATS), "the piles are not one for each seat")
    cards = [card for pile in piles for card in pile]
    check_distinct(cards)
    _require(len(cards) == len(PACK), f"there are {len(cards)} cards, not {len(PACK)}")


def _check_table(position: Position) -> None:
    rules, table = position.rules, position.table
    stride = rules.cards_down + 1
    turns = [rules.turns_in(len(lane)) for lane in table]
    _require(max(turns) - min(turns) <= 1, "one seat is two turns ahead")
    for seat in SEATS:
        left = len(position.decks[seat])
        if rules.length == "full" and table[seat]:
            left += len(position.won[seat])
        if turns[seat] == min(turns):
            _require(left > 0, "a seat must play and has no card")
        if table[seat] and (len(table[seat]) - 1) % stride:
            _require(left == 0, "a seat laid a short war with cards to spare")
    for turn in range(min(turns)):
        faces = [lane[turn * stride] for lane in table]
        _require(faces[0].strength == faces[1].strength, "a decided battle is still on the table")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)
