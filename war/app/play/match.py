"""One game at the table: who may move, and how far the last move has come."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from war.app.play.stickers import stickers_in
from war.app.show import cues, director
from war.app.show.board import Board
from war.engine.events import Battle, Reshuffled, TurnedUp, WarDeclared
from war.engine.game import Game
from war.model.choices import people
from war.model.saved_game import RECENT_BATTLES, Answers, SavedGame, UnseenMove, resume
from war.model.story import Story, with_battle

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.frame import Question
    from war.app.play.stickers import Earned
    from war.app.screen import Deal
    from war.app.show.cues import Script
    from war.engine.cards import Card
    from war.engine.events import Event
    from war.engine.scoring import Comparison
    from war.engine.shuffle import Shuffle
    from war.store.storage import Storage

# The stages of a move, in order, and what a reload does at each.
OPEN = "open"  # The seats that are due may play. A reload shows the cards as they lie.
MADE = "made"  # The last card is played, and in flight. A reload shows the `replay`, if any.
ASKED = "asked"  # A question is open. A reload shows the move again, and then that question.
TOLD = "told"  # The verdict is in sight. A reload goes on from it, or shows a last move again.


@dataclass(frozen=True, kw_only=True)
class Move:
    """`outcome` is what the comparison came to, and `stickers` what that will earn.

    `replay` is the game before a move that is too good to miss, or that has questions to ask.
    """

    stage: str = OPEN
    outcome: Sequence[Event] = ()
    stickers: Sequence[Earned] = ()
    replay: SavedGame | None = None
    asks: bool = False
    question: Question | None = None


def dealt(key: str, deal: Deal, storage: Storage, shuffle: Shuffle) -> SavedGame:
    choices, rules = deal.choices, deal.choices.rules
    if choices.lesson is not None:
        from war.app.play.lessons import lesson_game

        game = lesson_game(storage, deal, choices.lesson, shuffle)
    else:
        game = Game(rules, deal=choices.deal) if choices.deal else Game(rules, shuffle=shuffle)
    return SavedGame(
        key=key,
        choices=choices,
        seats=deal.seats,
        position=game.position(),
        story=Story(held=((),) * rules.players, wars=(), biggest_haul=0),
        answers=Answers(),
    )


class Match:
    """The game moves at once. Its methods return the cues that then show what happened."""

    def __init__(self, saved: SavedGame, shuffle: Shuffle) -> None:
        self.key, self.choices, self.claim = saved.key, saved.choices, saved.claim
        self.seats, self.story, self.answers = saved.seats, saved.story, saved.answers
        self.people = people(saved.choices)
        self.move = Move()
        # Those that this game has added to the book.
        self.stickers: list[str] = []
        # The last few, with any that the table has yet to show.
        self.battles = saved.recent
        self._shuffle = shuffle
        # How the shuffles of the move being made came out.
        self._shuffles: list[list[Card]] = list(saved.unseen.shuffles) if saved.unseen else []
        self.game = resume(saved, self._noted_shuffle)
        self.board = Board(self.game)
        # The seats that have been reshuffled in this battle.
        self._shuffled: list[int] = []

    @property
    def is_unattended(self) -> bool:
        """Whether every person is out, as far as the table has shown."""
        return self.board.are_out(self.people)

    @property
    def is_settled(self) -> bool:
        """Whether the game has been decided, and has no question left."""
        return self.game.outcome is not None and not self.move.asks

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.game.due) and not any(seat in self.people for seat in self.game.due)

    @property
    def is_half_played(self) -> bool:
        """Whether some seat has laid its cards, and others have yet to."""
        so_far = self.game.battle_so_far
        return bool(so_far) and isinstance(so_far[-1], TurnedUp)

    def recent(self) -> tuple[Battle, ...]:
        """The last battles that the table has shown."""
        shown = len(self.battles) - (self.game.battles - self.board.battles)
        return self.battles[:shown][-RECENT_BATTLES:]

    def saved(self) -> SavedGame:
        replay = self.move.replay
        if replay is not None and replay.unseen is not None:
            unseen = replace(replay.unseen, is_told=self.is_settled)
            return replace(replay, answers=self.answers, unseen=unseen, claim=self.claim)
        return SavedGame(
            key=self.key,
            choices=self.choices,
            seats=self.seats,
            position=self.game.position(),
            story=self.story,
            recent=self.battles[-RECENT_BATTLES:],
            answers=self.answers,
            claim=self.claim,
        )

    def can_play(self, seat: int) -> bool:
        return self.move.stage == OPEN and seat in self.people and self.game.can_flip(seat)

    def moving_with(self, seat: int) -> Sequence[int]:
        """Computers turn their cards with the last person who is due."""
        due = self.game.due
        return [seat] if any(other != seat and other in self.people for other in due) else due

    def play(
        self, seats: Sequence[int], busy_for: float, card: Card | None = None, may_ask: bool = True
    ) -> Script:
        """`busy_for` is how long other cards will still be going down. `card` is from a hand."""
        before, so_far = self.saved(), self.game.battle_so_far
        events = self._flip(seats, card)
        laid, outcome = director.split(events)
        self._shuffled += [event.seat for event in laid if isinstance(event, Reshuffled)]
        unseen = UnseenMove(seats=tuple(seats), shuffles=tuple(self._shuffles), card=card)
        self._shuffles = []
        script = director.laying(laid, seats)
        turn_at = script[-1][0]
        script += director.turning(turn_at)
        if not outcome:
            return script + [(turn_at, cues.Waiting(seat=seat)) for seat in seats]
        asks = self.choices.asks and may_ask
        was_war = isinstance(outcome[0], Battle) and outcome[0].wars
        is_replayed = was_war or asks or self.game.outcome is not None
        self.move = Move(
            stage=MADE,
            outcome=outcome,
            stickers=stickers_in(so_far + events, self),
            replay=replace(before, unseen=unseen) if is_replayed else None,
            asks=asks,
        )
        return script + director.meeting(max(turn_at, busy_for), self.choices.asks)

    def follow(self, cue: object, is_automatic: bool) -> Script:
        """Take in a cue that is being shown. Returns any that follow from it."""
        self.board.follow(cue)
        if isinstance(cue, cues.Judge):
            return self._ask() if self.move.asks and not is_automatic else self.tell()
        if isinstance(cue, cues.Unlock) and self.game.outcome is None:
            self.move = Move()
        return []

    def type_digits(self, typed: str) -> None:
        if self.move.question is not None:
            self.move = replace(self.move, question=replace(self.move.question, typed=typed))

    def after_answer(self, is_right: bool) -> Script:
        """An answer never changes who wins: the game has moved already."""
        question = self.move.question
        assert question is not None
        told: Script = [(0, cues.Answered(seat=question.seat, is_right=is_right))]
        return told + (self.tell() if is_right and question.kind == "who" else self._ask())

    def tell(self) -> Script:
        """Give the verdict. Nothing more will be asked about this comparison."""
        outcome = self.move.outcome
        self._close_comparison()
        sides, rules = self.board.scene().sides, self.game.rules
        script = director.judging(list(outcome), sides, self._shuffled, rules)
        if isinstance(outcome[0], Battle):
            self._shuffled = []
        return script

    def start_skipping(self, claim: str) -> None:
        self.claim = claim
        self._close_comparison()

    def skip_battle(self) -> list[Earned]:
        """Play on unseen, to the end of a battle. Returns the stickers that it earns."""
        game, stickers = self.game, []
        goal = game.battles + 1
        while game.outcome is None and game.battles < goal:
            stickers += stickers_in(game.battle_so_far + self._flip(game.due), self)
        self._shuffles = []
        return stickers

    def show_as_it_stands(self) -> None:
        """Put the table where the game is, after moves that nobody watched."""
        self.board, self._shuffled = Board(self.game), []
        if self.game.outcome is None:
            self.move = Move()

    def _noted_shuffle(self, cards: list[Card]) -> list[Card]:
        self._shuffles.append(self._shuffle(cards))
        return self._shuffles[-1]

    def _flip(self, seats: Sequence[int], card: Card | None = None) -> list[Event]:
        events = [event for seat in seats for event in self.game.flip(seat, card)]
        for event in events:
            if isinstance(event, Battle):
                self.story = with_battle(self.story, self.game.battles, event)
                self.battles = self.battles[-RECENT_BATTLES:] + (event,)
        return events

    def comparison(self) -> Comparison:
        told = self.move.outcome[0]
        assert isinstance(told, (Battle, WarDeclared))
        return told.comparison

    def _ask(self) -> Script:
        from war.app.play.questions import open_question

        question = open_question(self.comparison(), self.choices, self.answers)
        self.move = replace(self.move, stage=ASKED, question=question)
        return [(0, cues.Asked())]

    def _close_comparison(self) -> None:
        if self.move.asks:
            self.answers = replace(self.answers, given=0, has_erred=False)
        # A finished game has no position, so its save keeps the last move until the end screen.
        replay = self.move.replay if self.game.outcome else None
        self.move = Move(stage=TOLD, stickers=self.move.stickers, replay=replay)
