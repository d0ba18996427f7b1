"""One game of War, move by move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import PACK, check_distinct, parse_card
from war.engine.events import Battle, LaidDown, Outcome, Reshuffled, TurnedUp, WarDeclared
from war.engine.position import Position, check_position
from war.engine.rules import SEATS, Rules
from war.engine.shuffle import secure_shuffle

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.events import Event
    from war.engine.position import Piles
    from war.engine.shuffle import Shuffle

# Events never change, so the commonest are made once rather than at every move.
_LAID_DOWN = [LaidDown(seat=seat) for seat in SEATS]
_TURNED_UP = [{card: TurnedUp(seat=seat, card=card) for card in PACK} for seat in SEATS]
_PLAIN_WIN = [Battle(winner=seat, wars=0, cards=len(SEATS)) for seat in SEATS]


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""


class Game:
    """A game between seats 0 and 1.

    `decks` gives each seat's cards, top first; without it the pack is shuffled and dealt.
    `shuffle` takes a list of cards and returns them in a new order.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        decks: Sequence[Sequence[str | Card]] | None = None,
        shuffle: Shuffle | None = None,
    ) -> None:
        if rules is not None and not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r}")
        if shuffle is not None and not callable(shuffle):
            raise ValueError(f"shuffle must be a function, not {shuffle!r}")
        self.rules = rules or Rules()
        self.battles = 0
        self.outcome: Outcome | None = None
        self._shuffle = shuffle or secure_shuffle
        self._decks = self._deal() if decks is None else _read_decks(decks, self.rules)
        self._won: Piles = [[], []]
        self._table: Piles = [[], []]
        self._is_up = [False, False]
        self._wars = 0
        self._landmark: Piles = []
        self._last_battle = _PLAIN_WIN[0]

    @classmethod
    def resume(cls, position: Position, shuffle: Shuffle | None = None) -> Game:
        """Go on from a position. An impossible one raises ValueError."""
        check_position(position)
        # Any decks will do here: giving some only keeps the pack from being shuffled.
        game = cls(position.rules, [PACK[:1], PACK[1:2]], shuffle)
        turns = [position.rules.turns_in(len(lane)) for lane in position.table]
        game.battles = position.battles
        game._decks = _copy(position.decks)
        game._won = _copy(position.won)
        game._table = _copy(position.table)
        game._landmark = _copy(position.landmark)
        game._wars = min(turns)
        game._is_up = [turn > game._wars for turn in turns]
        return game

    def position(self) -> Position:
        """A copy of where every card lies, the face-down ones too."""
        return Position(
            rules=self.rules,
            decks=_copy(self._decks),
            won=_copy(self._won),
            table=_copy(self._table),
            battles=self.battles,
            landmark=_copy(self._landmark),
        )

    @property
    def held(self) -> tuple[int, int]:
        """Each seat's deck plus won pile. Cards on the table are not counted."""
        decks, won = self._decks, self._won
        return len(decks[0]) + len(won[0]), len(decks[1]) + len(won[1])

    def can_flip(self, seat: int) -> bool:
        """Whether the game is waiting for this seat."""
        return self.outcome is None and not self._is_up[seat]

    def flip(self, seat: int) -> list[Event]:
        """Turn up a seat's card, after its face-down ones in a war. Returns what that caused."""
        if type(seat) is not int or seat not in SEATS:
            raise IllegalMove(f"there is no seat {seat!r}: the seats are 0 and 1")
        if self.outcome is not None:
            raise IllegalMove("the game is over")
        is_up = self._is_up
        if is_up[seat]:
            raise IllegalMove(f"seat {seat}'s card is already up")
        events: list[Event] = []
        if self._wars or not self._decks[seat]:
            self._lay_face_down(seat, events)
        card = self._decks[seat].pop(0)
        self._table[seat].append(card)
        events.append(_TURNED_UP[seat][card])
        if is_up[1 - seat]:
            is_up[1 - seat] = False
            self._compare(events)
        else:
            is_up[seat] = True
        return events

    def play_battle(self) -> Battle:
        """Play every seat to the end of this battle, wars and all."""
        battles = self.battles
        while self.battles == battles:
            self.flip(1 if self._is_up[0] else 0)
        return self._last_battle

    def _deal(self) -> Piles:
        cards = self._shuffled(list(PACK))
        return [cards[: len(cards) // 2], cards[len(cards) // 2 :]]

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        order = self._shuffle(list(cards))
        if not isinstance(order, (list, tuple)):
            raise ValueError(f"shuffle must return a list of cards, not {order!r}")
        if len(order) != len(cards) or set(order) != set(cards):
            raise ValueError("shuffle must return the cards that it was given, once each")
        return list(order)

    def _lay_face_down(self, seat: int, events: list[Event]) -> None:
        """Lay what goes before the face-up card, and leave that card on top of the deck."""
        deck, won = self._decks[seat], self._won[seat]
        wanted = self.rules.cards_down if self._wars else 0
        before_reshuffle = len(deck)
        reshuffled = []
        if len(deck) <= wanted and won and self.rules.length == "full":
            # Shuffled before any card moves, so that a shuffle that raises changes nothing.
            reshuffled = self._shuffled(won)
            deck.extend(reshuffled)
            won.clear()
        count = min(wanted, len(deck) - 1)
        self._table[seat].extend(deck[:count])
        del deck[:count]
        events.extend([_LAID_DOWN[seat]] * count)
        if reshuffled:
            events.insert(before_reshuffle, Reshuffled(seat=seat, count=len(reshuffled)))

    def _compare(self, events: list[Event]) -> None:
        margin = self._table[0][-1].strength - self._table[1][-1].strength
        if margin:
            self._finish_battle(0 if margin > 0 else 1, events)
            return
        self._wars += 1
        left = self.held if self.rules.length == "full" else [len(deck) for deck in self._decks]
        if all(left):
            events.append(WarDeclared(number=self._wars))
        elif any(left):
            self._finish_battle(0 if left[0] else 1, events, out_in_war=True)
        else:
            self._finish_battle(None, events)

    def _finish_battle(
        self, winner: int | None, events: list[Event], out_in_war: bool = False
    ) -> None:
        table, decks = self._table, self._decks
        if winner is None or self._wars:
            battle = Battle(winner=winner, wars=self._wars, cards=len(table[0]) + len(table[1]))
        else:
            battle = _PLAIN_WIN[winner]
        is_under = self.rules.won_cards == "under"
        piles = decks if is_under else self._won
        if winner is None:
            for seat in SEATS:
                piles[seat] += table[seat]
        else:
            first = 0 if is_under and self.rules.pickup == "seat-order" else winner
            piles[winner] += table[first] + table[1 - first]
        self._table = [[], []]
        self._wars = 0
        self.battles += 1
        self._last_battle = battle
        events.append(battle)
        if out_in_war:
            self.outcome = Outcome(winner=winner, reason="out-in-war")
        elif is_under or not (decks[0] and decks[1]):
            self.outcome = self._find_outcome()
            if self.outcome is None:
                self._refill_decks(events)
        if self.outcome is not None:
            events.append(self.outcome)

    def _find_outcome(self) -> Outcome | None:
        held = self.held
        leader = 0 if held[0] > held[1] else 1
        if self.rules.length == "quick":
            if held[0] == held[1]:
                return Outcome(winner=None, reason="equal-cards")
            return Outcome(winner=leader, reason="more-cards")
        if not all(held):
            return Outcome(winner=leader, reason="all-cards")
        if self._can_only_tie() or (self.rules.won_cards == "under" and self._has_come_round()):
            return Outcome(winner=None, reason="endless")
        return None

    def _can_only_tie(self) -> bool:
        """Whether both ran out at once with cards of one rank, which no shuffle can change."""
        if self._last_battle.winner is not None:
            return False
        return len({card.strength for pile in self._decks + self._won for card in pile}) == 1

    def _has_come_round(self) -> bool:
        """Brent's method: a landmark that moves on at battles 1, 2, 4, 8… finds any cycle."""
        if self._decks == self._landmark:
            return True
        if self.battles & (self.battles - 1) == 0:
            self._landmark = _copy(self._decks)
        return False

    def _refill_decks(self, events: list[Event]) -> None:
        for seat in SEATS:
            if not self._decks[seat]:
                self._decks[seat] = self._shuffled(self._won[seat])
                self._won[seat] = []
                events.append(Reshuffled(seat=seat, count=len(self._decks[seat])))


def _copy(piles: Piles) -> Piles:
    return [list(pile) for pile in piles]


def _read_decks(decks: Sequence[Sequence[str | Card]], rules: Rules) -> Piles:
    if not isinstance(decks, (list, tuple)) or len(decks) != len(SEATS):
        raise ValueError("decks must be a list of two decks, one for each seat")
    piles = []
    for seat, deck in enumerate(decks):
        if not isinstance(deck, (list, tuple)):
            raise ValueError(f"seat {seat}'s deck must be a list of cards, not {deck!r}")
        if not deck:
            raise ValueError(f"seat {seat}'s deck is empty")
        piles.append([parse_card(name) for name in deck])
    check_distinct(piles[0] + piles[1])
    if rules.length == "quick" and len(piles[0]) != len(piles[1]):
        raise ValueError(
            f"unequal decks ({len(piles[0])} and {len(piles[1])} cards) need a full game"
        )
    return piles
