"""The table as the players see it. Cues move it on, and a scene is a picture of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.app.show.moments import moments_of, sole_leader
from war.app.show.scene import Laid, Scene, Side
from war.engine.events import LaidDown, TurnedUp, WarDeclared

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Battle
    from war.engine.game import Game
    from war.engine.scoring import Comparison


class Board:
    def __init__(self, game: Game) -> None:
        position = game.position()
        self._rules = game.rules
        self._seats = range(game.rules.players)
        self._decks = [len(deck) for deck in position.decks]
        self._hands = [list(hand) for hand in game.hands]
        self._won = [len(pile) for pile in position.won]
        self._standing = tuple([held + len(lane) for held, lane in zip(game.held, position.table)])
        self.battles = game.battles
        self._leader = sole_leader(self._standing)
        self._twist = ""
        self._moments: tuple[str, ...] = ()
        self._is_dealing = False
        self._beat = self._beats = 0
        self._comparison: Comparison | None = None
        self.verdict: Battle | None = None
        self._moods = ["calm" for _ in self._seats]
        self._playing = tuple(self._seats)
        self._clear()
        if game.outcome is None:
            self._playing = tuple([s for s in self._seats if position.table[s] or self._can_lay(s)])
        self._fighters = self._playing
        for event in game.battle_so_far:
            if isinstance(event, (LaidDown, TurnedUp)):
                self._put(event.seat, getattr(event, "card", None), None)
            elif isinstance(event, WarDeclared):
                self._tie(event)
                self._make_room()

    def are_out(self, seats: list[int]) -> bool:
        return set(seats).isdisjoint(self._playing)

    def scene(self) -> Scene:
        return Scene(
            sides=tuple([self._side(seat) for seat in self._seats]),
            battles=self.battles,
            wars=self._wars,
            room=self._room,
            is_dealing=self._is_dealing,
            comparison=self._comparison,
            verdict=self.verdict,
            beat=self._beat,
            beats=self._beats,
            counted=self._counted,
            twist=self._twist,
            turn=self._turn() if self._rules.hand else None,
            moments=self._moments,
        )

    def follow(self, cue: object) -> None:
        if isinstance(cue, cues.Up):
            self._lay(cue.seat, cue.card, cue.from_hand)
            if self._wars:
                self._chant(cue.beats + 1, cue.beats)
        elif isinstance(cue, cues.Gather):
            self._gather(cue)
        elif isinstance(cue, cues.Clash):
            is_last = any(self._fronts[seat] and not self._can_lay(seat) for seat in self._seats)
            self._moments = ("last",) if is_last else ()
            # Only now, since redrawing the mascots would slow the frame that answers a tap.
            self._moods = self._moods if self._wars else ["calm" for _ in self._seats]
        elif isinstance(cue, cues.Verdict):
            self._decide(cue.battle)
        elif isinstance(cue, cues.Sweep):
            self._sweep(cue.is_last)
        elif isinstance(cue, cues.Down):
            self._lay(cue.seat, None, cue.from_hand)
            self._chant(cue.beat, cue.beats)
        elif isinstance(cue, cues.Shuffle):
            self._decks[cue.seat] += cue.size
            self._won[cue.seat] -= cue.size
            self._shuffled.append(cue.seat)
        elif isinstance(cue, cues.Tie):
            self._tie(cue.war)
        elif isinstance(cue, cues.MakeRoom):
            self._make_room()
        elif isinstance(cue, cues.Spoil):
            self._lanes[cue.seat][cue.place] = Laid(card=cue.card, is_spoil=True, hand_place=None)
            if cue.is_loss:
                self._moods[cue.seat] = "gasp"
        elif isinstance(cue, cues.Draw):
            for seat, cards in enumerate(cue.cards):
                self._hands[seat] += cards
                self._decks[seat] -= len(cards)
        elif isinstance(cue, cues.Deal):
            self._is_dealing = not cue.is_over

    def _side(self, seat: int) -> Side:
        status, mood = "in", self._moods[seat]
        if seat not in self._playing:
            status, mood = ("finished", "calm") if self._standing[seat] else ("out", "sleep")
        elif seat not in self._fighters:
            status = "resting" if self._can_lay(seat) else "spent"
        return Side(
            deck=self._decks[seat],
            hand=tuple(self._hands[seat]),
            won=self._won[seat],
            standing=self._standing[seat],
            lane=tuple(self._lanes[seat]),
            front=self._fronts[seat],
            status=status,
            mood=mood,
            is_shuffled=seat in self._shuffled,
        )

    def _turn(self) -> int | None:
        if self.verdict is None and self._wars:
            return None
        leader = self.battles % 2
        if not any(self._lanes):
            return leader if self._hands[leader] else None
        is_led = self.verdict is None and not all(self._lanes)
        return 1 - leader if is_led else None

    def _can_lay(self, seat: int) -> bool:
        can_refill = self._rules.length == "full" and self._won[seat]
        return bool(self._decks[seat] or self._hands[seat] or can_refill)

    def _lay(self, seat: int, card: Card | None, from_hand: bool) -> None:
        """What goes face down from a hand is its oldest card."""
        hand, place = self._hands[seat], None
        if from_hand:
            place = 0 if card is None else hand.index(card)
            hand.pop(place)
        else:
            self._decks[seat] -= 1
        self._put(seat, card, place)

    def _put(self, seat: int, card: Card | None, hand_place: int | None) -> None:
        self._lanes[seat].append(Laid(card=card, is_spoil=False, hand_place=hand_place))
        self._fronts[seat] += card is not None
        self._comparison = self.verdict = None
        self._moments = ()
        if not self._wars:
            self._twist = ""

    def _chant(self, beat: int, beats: int) -> None:
        """The table keeps one chant: that of the seat which is furthest on."""
        if (beats, beat) > (self._beats, self._beat):
            self._beat, self._beats = beat, beats

    def _tie(self, war: WarDeclared) -> None:
        self._wars, self._fighters, self._comparison = war.number, war.fighters, war.comparison
        if not any(seat in war.fighters for seat in war.comparison.best):
            self._twist = "stand-ins"
        self._beat = self._beats = 0
        self._moods = ["tense" if seat in war.fighters else "calm" for seat in self._seats]

    def _make_room(self) -> None:
        self._fronts = [0 for _ in self._seats]
        self._room = max(
            [
                len(lane) + self._rules.cards_down * (seat in self._fighters)
                for seat, lane in enumerate(self._lanes)
            ]
        )

    def _decide(self, battle: Battle) -> None:
        self.battles += 1
        self._standing, self.verdict, self._comparison = battle.held, battle, battle.comparison
        self._beat = self._beats = 0
        for seat in self._seats:
            has_lost_war = battle.wars and battle.winner is not None and seat in self._fighters
            other = "droop" if has_lost_war else "calm"
            self._moods[seat] = "cheer" if seat == battle.winner else other
        if battle.winner is not None and len(battle.comparison.best) > 1:
            self._twist = "alone"
            self._fighters = (battle.winner,)
        self._moments = moments_of(battle, self._leader)
        leader = sole_leader(battle.held)
        self._leader = self._leader if leader is None else leader

    def _gather(self, cue: cues.Gather) -> None:
        self._lanes[cue.seat].pop()
        self._fronts[cue.seat] = max(0, self._fronts[cue.seat] - 1)
        (self._decks if self._rules.won_cards == "under" else self._won)[cue.taker] += 1
        self._counted = cue.number if self._wars else 0

    def _sweep(self, is_last: bool) -> None:
        self._clear()
        if not is_last:
            self._playing = tuple([seat for seat in self._seats if self._can_lay(seat)])
        self._fighters = self._playing

    def _clear(self) -> None:
        self._lanes: list[list[Laid]] = [[] for _ in self._seats]
        self._fronts = [0 for _ in self._seats]
        self._shuffled: list[int] = []
        self._wars = self._room = self._beat = self._beats = self._counted = 0
