"""Where every card lies in a game that is under way, and whether play could have led there."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from war.engine.cards import check_cards
from war.engine.deal import cards_each

if TYPE_CHECKING:
    from war.engine.deal import Piles
    from war.engine.rules import Rules


@dataclass(frozen=True)
class Position:
    """Piles are by seat: decks top first, the table in the order played.

    `landmark` is an earlier set of decks, which a game that `can_come_round` watches for. It is
    empty under other rules, and until the first battle is over. `hands`, oldest card first, is
    empty outside Tactics.
    """

    rules: Rules
    decks: Piles
    won: Piles
    table: Piles
    battles: int
    landmark: Piles
    hands: Piles = field(default_factory=list)


def can_come_round(rules: Rules) -> bool:
    """Whether nothing is shuffled after the deal, and no limit ends the game."""
    return rules.won_cards == "under" and rules.pickup != "random" and rules.battle_limit is None


def check_position(position: Position) -> None:
    """Raise ValueError, naming the cause, unless these piles could be those of an unfinished game.

    `Game.resume` checks which cards they hold, and the table, by playing its cards again.
    """
    rules, battles = position.rules, position.battles
    require(bool(rules.hand) or not any(position.hands), "there is a hand in a game with none")
    to_play = [position.decks, position.table] + ([position.hands] if rules.hand else [])
    is_by_seat = all(len(piles) == rules.players for piles in to_play + [position.won])
    require(is_by_seat, "the piles are not one for each seat")
    unplayed = [sum([len(pile) for pile in piles]) for piles in zip(*to_play)]
    won = [len(pile) for pile in position.won]
    require(battles >= 0, "the count of battles is negative")
    require(battles < (rules.battle_limit or battles + 1), "the limit of battles has been reached")
    require(len(unplayed) - unplayed.count(0) > 1, "fewer than two seats have a card to play")
    if battles == 0:
        is_as_dealt = len(set(unplayed)) == 1 and not any(won)
        require(is_as_dealt, "cards have moved before the first battle")
    if rules.length == "quick":
        require(2 * battles <= sum(won), "there are more battles than cards won")
        if rules.players == 2:
            require(unplayed[0] == unplayed[1], "a quick game's decks are unequal")
            require(won[0] % 2 == 0, "a won pile holds half a battle")
    else:
        is_refilled = all(left or not pile for left, pile in zip(unplayed, won))
        require(is_refilled, "an empty deck has not been refilled")
    if rules.won_cards == "under":
        require(sum(won) == 0, "there is a won pile, but won cards go under the deck")
    if can_come_round(rules) and battles:
        require(len(position.landmark) == rules.players, "the piles are not one for each seat")
        check_deal(rules, position.landmark)
    else:
        require(not position.landmark, "there is a landmark that this game cannot have")


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def piles_of(position: Position) -> Piles:
    return position.decks + position.won + position.table + position.hands


def check_deal(rules: Rules, piles: Piles) -> None:
    cards = [card for pile in piles for card in pile]
    check_cards(cards, rules.pack)
    dealt = cards_each(rules) * rules.players
    require(len(cards) == dealt, f"there are {len(cards)} cards, not {dealt}")
