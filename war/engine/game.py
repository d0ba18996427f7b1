"""One game of War, move by move."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from war.engine.cards import PACKS
from war.engine.deal import coded_order, deal_out, read_code, read_decks, token_decks
from war.engine.events import Battle, LaidDown, Outcome, Reshuffled, TurnedUp, WarDeclared
from war.engine.position import (
    Position,
    can_come_round,
    check_deal,
    check_position,
    piles_of,
    require,
)
from war.engine.rules import OPTIONS, Rules, either
from war.engine.scoring import Comparison, cards_up, with_aces_placed, worth
from war.engine.shuffle import secure_shuffle

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from war.engine.cards import Card
    from war.engine.deal import Piles
    from war.engine.events import Event
    from war.engine.shuffle import Shuffle

    # None where nobody is watching, since making events is most of a battle's cost.
    Log = list[Event] | None

# A backstop for hand-made decks that no shuffle can bring to an end.
MOST_BATTLES = 1_000_000
_MOST_SEATS = max(OPTIONS[0].values)
_PLAIN_RULES = ("ace-high", "rank", "pile")
_PLAIN_WINS = [
    [Battle(winner=seat, wars=0, cards=cards) for seat in range(_MOST_SEATS)]
    for cards in range(_MOST_SEATS + 1)
]


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""


class Game:
    """A game between two to four seats, numbered from 0.

    `decks` gives each seat's cards, top first; without it the pack is shuffled and dealt.
    `shuffle` takes a list of cards and returns them in a new order. A `deal` code fixes every
    shuffle instead.

    A variant is a subclass that overrides a few hooks: `_dealt` and `_check_cards` for a pack of
    its own, `_worth` for what cards count, `_choose` and `_lay` for a move that names a card, and
    `_begin` and `_take_back` for cards that lie elsewhere than in a deck.
    """

    # Whether the short cut for a plain battle can serve. A variant's hooks would be passed by.
    _has_short_cut = True

    def __new__(cls, rules: Rules | None = None, *others: Any, **named: Any) -> Game:
        if cls is not Game or not isinstance(rules, Rules) or not rules.hand:
            return object.__new__(cls)
        from war.engine.tactics import Tactics  # Here, so that a common game starts sooner.

        game = object.__new__(Tactics)
        if sys.implementation.name == "micropython":
            # It calls __init__ only on an object of the very class that was asked for.
            Tactics.__init__(game, rules, *others, **named)
        return game

    def __init__(
        self,
        rules: Rules | None = None,
        decks: Sequence[Sequence[str | Card]] | None = None,
        shuffle: Shuffle | None = None,
        deal: str | None = None,
    ) -> None:
        if rules is not None and not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r}")
        if shuffle is not None and not callable(shuffle):
            raise ValueError(f"shuffle must be a function, not {shuffle!r}")
        if shuffle is not None and deal is not None:
            raise ValueError("give shuffle or deal, not both: a deal code fixes every shuffle")
        self.rules = rules = rules or Rules()
        self.deal = None if deal is None else read_code(deal)
        self.battles = 0
        self.outcome: Outcome | None = None
        # The events of the battle that is being fought, for a view that joins it midway.
        self.battle_so_far: list[Event] = []
        self._shuffle = shuffle or secure_shuffle
        self._decks = self._dealt() if decks is None else read_decks(decks, rules)
        self._seats = tuple(range(rules.players))
        self._won: Piles = [[] for _ in self._seats]
        self._table: Piles = [[] for _ in self._seats]
        self._landmark: Piles = []
        self._hands: Piles = []
        self._wars = 0
        # The seats still in the game; those in this comparison; and those of them yet to flip.
        self._playing = self._fighters = self._seats
        self._due = list(self._seats)
        self._out = 0
        # By seat: how many face-up cards it has just laid, and what they are worth.
        self._shown = [1] * rules.players
        self._values = [0] * rules.players
        self._cards_up = cards_up(rules)
        self._best_of = min if rules.ranking == "lowest-wins" else max
        self._is_under = rules.won_cards == "under"
        self._is_winner_first = not self._is_under or rules.pickup != "seat-order"
        is_plain = (rules.ranking, rules.score, rules.won_cards) == _PLAIN_RULES
        self._may_be_plain = is_plain and self._has_short_cut
        self._can_come_round = can_come_round(rules)
        self._last_battle = rules.battle_limit or MOST_BATTLES
        self._begin()

    @classmethod
    def resume(
        cls, position: Position, shuffle: Shuffle | None = None, deal: str | None = None
    ) -> Game:
        """Go on from a position. An impossible one raises ValueError."""
        game = cls(position.rules, token_decks(position.rules), shuffle, deal)
        game._go_to(position)
        return game

    def _go_to(self, position: Position) -> None:
        self._check_cards(position)
        check_position(position)
        table = position.table
        self.battles = position.battles
        self._won = _copy(position.won)
        self._landmark = _copy(position.landmark)
        self._take_back(position)
        self._playing = self._seats_with_cards(self._seats)
        self._out = len(self._seats) - len(self._playing)
        self._call_up(self._playing)
        # The table's cards were taken back. Playing them again must lead here.
        while self._table != table:
            behind = [seat for seat in self._due if len(self._table[seat]) < len(table[seat])]
            require(bool(behind), "the cards on the table are not as the rules lay them")
            self.flip(behind[0])
            require(self.battles == position.battles, "a decided battle is still on the table")
        require(self._won == position.won, "a seat laid a short war with cards to spare")

    def __copy__(self) -> Self:
        """A game that plays on apart from this one."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            if isinstance(value, list):
                value = [list(part) if isinstance(part, list) else part for part in value]
            setattr(twin, name, value)
        return twin

    def position(self) -> Position:
        """A copy of where every card lies, the face-down ones too."""
        return Position(
            rules=self.rules,
            decks=_copy(self._decks),
            won=_copy(self._won),
            table=_copy(self._table),
            battles=self.battles,
            landmark=_copy(self._landmark),
            hands=_copy(self._hands),
        )

    def unplayed(self) -> Piles:
        """Each seat's hand, if it has one, and then its deck."""
        return _copy(self._decks)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's open cards, oldest first. They are empty outside Tactics."""
        return tuple([tuple(hand) for hand in self._hands]) or ((),) * len(self._seats)

    @property
    def is_choosing(self) -> bool:
        """Whether the seat that is due may name a card."""
        return any(self._hands) and not self._wars

    @property
    def held(self) -> tuple[int, ...]:
        """Each seat's deck, hand and won pile. Cards on the table are not counted."""
        return tuple([len(deck) + len(won) for deck, won in zip(self._decks, self._won)])

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""
        return tuple(self._due)

    def can_flip(self, seat: int) -> bool:
        return seat in self._due

    def flip(self, seat: int, card: str | Card | None = None) -> list[Event]:
        """Turn up a seat's card, after its face-down ones in a war. Returns what that caused.

        A `card` may be named only where there is a hand to play it from.
        """
        if type(seat) is not int or seat not in self._seats:
            raise IllegalMove(f"there is no seat {seat!r}: a seat is {either(self._seats)}")
        if self.outcome is not None:
            raise IllegalMove("the game is over")
        if seat not in self._playing:
            raise IllegalMove(f"seat {seat} has no card to play")
        if seat not in self._fighters:
            raise IllegalMove(f"seat {seat} is not in this war")
        if seat not in self._due:
            fault = "'s card is already up" if self._table[seat] else " must wait for the lead"
            raise IllegalMove(f"seat {seat}{fault}")
        if card is not None:
            self._choose(seat, card)
        events: list[Event] = []
        self._lay(seat, events)
        earlier, self.battle_so_far = self.battle_so_far, []
        if self._due or self._compare(events) is None:
            self.battle_so_far = earlier + events
        return events

    def play_battle(self) -> Battle:
        """Play every seat to the end of this battle, wars and all."""
        if self.outcome is not None:
            raise IllegalMove("the game is over")
        battle = self._play_plain_battle() if self._may_be_plain else None
        while battle is None:
            self.battle_so_far = []
            while self._due:
                self._lay(self._due[0], None)
            battle = self._compare(None)
        return battle

    def _play_plain_battle(self) -> Battle | None:
        """A short cut for the commonest battle: one with no tie, reshuffle or ending."""
        if any(self._table) or self.battles + 1 >= self._last_battle:
            return None
        decks, seats = self._decks, self._playing
        winner, highest = None, 0
        for seat in seats:
            deck = decks[seat]
            if len(deck) < 2:
                return None
            number = deck[0].number
            if number >= highest:
                winner, highest = seat if number > highest else None, number
        if winner is None:
            return None
        pile = self._won[winner]
        pile.append(decks[winner].pop(0))
        for seat in seats:
            if seat != winner:
                pile.append(decks[seat].pop(0))
        self.battles += 1
        return _PLAIN_WINS[len(seats)][winner]

    def _dealt(self) -> Piles:
        return deal_out(self._shuffled(list(PACKS[self.rules.pack])), self.rules)

    def _begin(self) -> None:
        """Make ready for the first battle, once the decks are dealt."""

    def _check_cards(self, position: Position) -> None:
        """Raise ValueError unless the position's cards are a whole deal."""
        check_deal(self.rules, piles_of(position))

    def _take_back(self, position: Position) -> None:
        """Put the unplayed cards where they lay before this battle."""
        self._decks = [lane + deck for lane, deck in zip(position.table, position.decks)]

    def _choose(self, seat: int, card: str | Card) -> None:
        """Make this the card that the seat lays next, or raise IllegalMove."""
        raise IllegalMove("no card can be named in this game: the top one is played")

    def _worth(self, faces: list[Card]) -> int:
        """What a seat's face-up cards count. A lone one is always worth its number."""
        return worth(self.rules.score, faces)

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        if self.deal is not None:
            return coded_order(cards, self.deal, self.battles)
        order = self._shuffle(list(cards))
        if not isinstance(order, (list, tuple)):
            raise ValueError(f"shuffle must return a list of cards, not {order!r}")
        if len(order) != len(cards) or set(order) != set(cards):
            raise ValueError("shuffle must return the cards that it was given, once each")
        return list(order)

    def _seats_with_cards(self, seats: Sequence[int]) -> tuple[int, ...]:
        is_full = self.rules.length == "full"
        return tuple([seat for seat in seats if self._decks[seat] or (is_full and self._won[seat])])

    def _call_up(self, seats: tuple[int, ...]) -> None:
        self._fighters = seats
        self._due[:] = seats

    def _lay(self, seat: int, events: Log) -> None:
        # A deck is empty at the start of a battle only if its shuffle raised: try it again.
        if self._wars or self._cards_up > 1 or not self._decks[seat]:
            self._lay_several(seat, events)
        else:
            card = self._decks[seat].pop(0)
            self._table[seat].append(card)
            self._values[seat] = card.number
            if events is not None:
                events.append(TurnedUp(seat=seat, card=card))
        self._due.remove(seat)

    def _lay_several(self, seat: int, events: Log) -> None:
        """A side of a war, or a pair. Short of cards, the last ones are those that go face up."""
        deck, won = self._decks[seat], self._won[seat]
        wanted = self._cards_up + (self.rules.cards_down if self._wars else 0)
        before_reshuffle, reshuffled = len(deck), 0
        if len(deck) < wanted and won and self.rules.length == "full":
            # Shuffled before any card moves, so that a shuffle that raises changes nothing.
            deck += self._shuffled(won)
            reshuffled = len(won)
            won.clear()
        laid = deck[:wanted]
        del deck[:wanted]
        faces = laid[-self._cards_up :]
        self._table[seat] += laid
        self._shown[seat] = len(faces)
        self._values[seat] = self._worth(faces)
        if events is not None:
            events += [LaidDown(seat=seat)] * (len(laid) - len(faces))
            events += [TurnedUp(seat=seat, card=card) for card in faces]
            if reshuffled:
                events.insert(before_reshuffle, Reshuffled(seat=seat, count=reshuffled))

    def _compare(self, events: Log) -> Battle | None:
        """Declare a war, or finish the battle and return it."""
        seats, values = self._fighters, self._values
        if len(seats) < len(values):
            values = [values[seat] for seat in seats]
        if self.rules.ranking != "ace-high":
            values = with_aces_placed(self.rules.ranking, values)
        top = self._best_of(values)
        if events is None and values.count(top) == 1:
            return self._finish_battle(seats[values.index(top)], None, None)
        best = tuple([seat for seat, value in zip(seats, values) if value == top])
        faces = tuple([tuple(self._table[seat][-self._shown[seat] :]) for seat in seats])
        comparison = Comparison(seats, faces, tuple(values), best)
        if len(best) == 1:
            return self._finish_battle(best[0], comparison, events)
        self._wars += 1
        fighters = self._seats_with_cards(best) if self.rules.war_among == "tied" else ()
        fighters = fighters or self._seats_with_cards(self._seats)
        if len(fighters) < 2:
            return self._finish_battle(fighters[0] if fighters else None, comparison, events)
        self._call_up(fighters)
        if events is not None:
            events.append(WarDeclared(number=self._wars, comparison=comparison, fighters=fighters))
        return None

    def _finish_battle(
        self, winner: int | None, comparison: Comparison | None, events: Log
    ) -> Battle:
        self.battles += 1
        table = () if events is None else tuple([tuple(lane) for lane in self._table])
        cards = self._collect(winner)
        if events is not None and comparison is not None:
            battle = Battle(
                winner=winner,
                wars=self._wars,
                cards=cards,
                comparison=comparison,
                table=table,
                held=self.held,
            )
            events.append(battle)
        elif comparison is not None:
            battle = Battle(winner=winner, wars=self._wars, cards=cards, comparison=comparison)
        elif winner is None or self._wars or cards > _MOST_SEATS:
            battle = Battle(winner=winner, wars=self._wars, cards=cards)
        else:
            battle = _PLAIN_WINS[cards][winner]
        self._wars = 0
        if self._is_under or self._decks.count([]) > self._out or self.battles >= self._last_battle:
            self._take_stock(battle, comparison, events)
        else:
            self._fighters = self._playing
            self._due += self._playing
        return battle

    def _take_stock(self, battle: Battle, comparison: Comparison | None, events: Log) -> None:
        """After a battle: see who is left, and end the game or make ready for the next."""
        if self._decks.count([]) > self._out:
            self._playing = self._seats_with_cards(self._seats)
            self._out = len(self._seats) - len(self._playing)
        self.outcome = self._find_outcome(battle.winner, comparison)
        if self.outcome is None:
            self._call_up(self._playing)
        elif events is not None:
            events.append(self.outcome)
        # Shuffles come last, so that one that raises loses no card and the game can go on.
        if self.rules.pickup == "random":
            self._shuffle_hauls(battle)
        elif self.outcome is None and self.rules.length == "full":
            self._refill_decks(events)

    def _collect(self, winner: int | None) -> int:
        """Clear the table onto the winner's pile, or each seat's own. Returns how many cards."""
        table = self._table
        piles = self._decks if self._is_under else self._won
        if winner is None:
            self._table = [[] for _ in table]
            for pile, lane in zip(piles, table):
                pile += lane
            return sum([len(lane) for lane in table])
        pile = piles[winner]
        before = len(pile)
        if self._is_winner_first:
            pile += table[winner]
            table[winner] = []
        for lane in table:
            pile += lane
            lane.clear()
        return len(pile) - before

    def _shuffle_hauls(self, battle: Battle) -> None:
        """Shuffle what has just gone under the decks."""
        if battle.winner is None:
            # Nobody had a card left, so each deck is what its seat took back.
            for seat in self._playing:
                self._decks[seat] = self._shuffled(self._decks[seat])
        else:
            deck = self._decks[battle.winner]
            deck[-battle.cards :] = self._shuffled(deck[-battle.cards :])

    def _find_outcome(self, winner: int | None, comparison: Comparison | None) -> Outcome | None:
        rules = self.rules
        if len(self._playing) < 2:
            if rules.length == "quick":
                return self._most_cards()
            was_tie = comparison is not None and len(comparison.best) > 1
            return Outcome(winner=winner, reason="out-in-war" if was_tie else "all-cards")
        if rules.battle_limit is not None:
            return self._most_cards() if self.battles == rules.battle_limit else None
        if (
            self.battles >= MOST_BATTLES
            or (winner is None and self._can_only_tie())
            or (self._can_come_round and self._has_come_round())
        ):
            return Outcome(winner=None, reason="endless")
        return None

    def _most_cards(self) -> Outcome:
        held = self.held
        if held.count(max(held)) > 1:
            return Outcome(winner=None, reason="equal-cards")
        return Outcome(winner=held.index(max(held)), reason="more-cards")

    def _can_only_tie(self) -> bool:
        """After every seat took its own cards back: whether no shuffle can change what they do."""
        hands = [deck + won for deck, won in zip(self._decks, self._won)]
        return all(
            len(hand) <= self._cards_up or len({card.number for card in hand}) == 1
            for hand in hands
        )

    def _has_come_round(self) -> bool:
        """Brent's method: a landmark that moves on at battles 1, 2, 4, 8… finds any cycle."""
        if self._decks == self._landmark:
            return True
        if self.battles & (self.battles - 1) == 0:
            self._landmark = _copy(self._decks)
        return False

    def _refill_decks(self, events: Log) -> None:
        for seat in self._playing:
            if not self._decks[seat]:
                self._decks[seat] = self._shuffled(self._won[seat])
                self._won[seat] = []
                if events is not None:
                    events.append(Reshuffled(seat=seat, count=len(self._decks[seat])))


def _copy(piles: Piles) -> Piles:
    return [list(pile) for pile in piles]
