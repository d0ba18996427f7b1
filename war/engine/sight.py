"""What a person can see from the seat whose turn it is, in Tactics."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.engine.cards import PACKS
from war.engine.scoring import with_aces_placed

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.game import Game
    from war.engine.rules import Rules


class Sight(NamedTuple):
    """`led` is None for the leader. `in_deck` is how many cards each deck has left.

    `ahead` is how many more cards this seat has won than the other. `unseen` is the rest of the
    pack, in the pack's own order: every won card has been seen, since spoils are turned over.
    """

    rules: Rules
    hand: tuple[Card, ...]
    other_hand: tuple[Card, ...]
    led: Card | None
    in_deck: int
    ahead: int
    unseen: tuple[Card, ...]


def sight_of(game: Game) -> Sight:
    position, seat = game.position(), game.due[0]
    won, led = position.won, position.table[1 - seat]
    seen = set(won[0] + won[1] + position.hands[0] + position.hands[1] + led)
    return Sight(
        rules=game.rules,
        hand=tuple(position.hands[seat]),
        other_hand=tuple(position.hands[1 - seat]),
        led=led[0] if led else None,
        in_deck=len(position.decks[seat]),
        ahead=len(won[seat]) - len(won[1 - seat]),
        unseen=tuple([card for card in PACKS[game.rules.pack] if card not in seen]),
    )


def beats(ranking: str, number: int, other: int) -> int:
    """Of two cards' numbers: 1 if the first wins, -1 if it loses, and 0 for a war."""
    mine, theirs = with_aces_placed(ranking, [number, other])
    order = (mine > theirs) - (mine < theirs)
    return -order if ranking == "lowest-wins" else order
