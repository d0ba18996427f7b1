"""Tactics: each seat plays from an open hand. `Game(Rules(hand=3))` is one of these."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import parse_card
from war.engine.events import Drew, LaidDown, TurnedUp
from war.engine.game import Game, IllegalMove
from war.engine.position import require

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.deal import Piles
    from war.engine.events import Battle
    from war.engine.game import Log
    from war.engine.position import Position
    from war.engine.scoring import Comparison


class Tactics(Game):
    _has_short_cut = False

    @property
    def held(self) -> tuple[int, ...]:
        piles = zip(self._decks, self._won, self._hands)
        return tuple([len(deck) + len(won) + len(hand) for deck, won, hand in piles])

    def unplayed(self) -> Piles:
        return [hand + deck for hand, deck in zip(self._hands, self._decks)]

    def _begin(self) -> None:
        self._hands = [[] for _ in self._seats]
        self._draw(None)

    def _take_back(self, position: Position) -> None:
        self._decks, self._hands = [], []
        for lane, deck, hand in zip(position.table, position.decks, position.hands):
            # The first card on the table came from the hand, and the next from the deck.
            from_deck = max(0, len(lane) + len(deck) + len(hand) - self.rules.hand)
            self._decks.append(lane[1 : 1 + from_deck] + deck)
            self._hands.append(lane[:1] + lane[1 + from_deck :] + hand)
            require(len(self._decks[-1]) == from_deck, "a hand has too many cards or too few")

    def _choose(self, seat: int, card: str | Card) -> None:
        if self._wars:
            raise IllegalMove("no card can be named in a war")
        try:
            chosen = parse_card(card)
        except ValueError as fault:
            raise IllegalMove(str(fault)) from None
        hand = self._hands[seat]
        if chosen not in hand:
            raise IllegalMove(f"{chosen} is not in seat {seat}'s hand")
        hand.remove(chosen)
        hand.insert(0, chosen)

    def _lay(self, seat: int, events: Log) -> None:
        deck, hand, lane = self._decks[seat], self._hands[seat], self._table[seat]
        wanted = 1 + self.rules.cards_down if self._wars else 1
        for left in range(min(wanted, len(deck) + len(hand)), 0, -1):
            from_hand = not (self._wars and deck)
            lane.append((hand if from_hand else deck).pop(0))
            if events is not None:
                events.append(
                    LaidDown(seat=seat, from_hand=from_hand)
                    if left > 1
                    else TurnedUp(seat=seat, card=lane[-1], from_hand=from_hand)
                )
        self._values[seat] = lane[-1].number
        self._due.remove(seat)
        if not self._table[1 - seat]:
            self._due.append(1 - seat)

    def _seats_with_cards(self, seats: Sequence[int]) -> tuple[int, ...]:
        return tuple([seat for seat in seats if self._decks[seat] or self._hands[seat]])

    def _call_up(self, seats: tuple[int, ...]) -> None:
        self._fighters = seats
        self._due[:] = seats if self._wars else [self.battles % 2]

    def _finish_battle(
        self, winner: int | None, comparison: Comparison | None, events: Log
    ) -> Battle:
        battle = super()._finish_battle(winner, comparison, events)
        if self.outcome is None:
            self._draw(events)
        return battle

    def _draw(self, events: Log) -> None:
        """Fill the hands, and wait for the lead."""
        for seat, (deck, hand) in enumerate(zip(self._decks, self._hands)):
            while deck and len(hand) < self.rules.hand:
                hand.append(deck.pop(0))
                if events is not None:
                    events.append(Drew(seat=seat, card=hand[-1]))
        self._call_up(self._seats)
