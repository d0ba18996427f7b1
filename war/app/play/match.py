"""One game at the table: who may move, and what is still to be shown of the last move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.app.show.board import Board
from war.app.stats import with_battle
from war.engine.events import Battle, Reshuffled, WarDeclared
from war.engine.game import Game
from war.model.choices import people
from war.model.saved_game import NO_ANSWERS, RECENT_BATTLES, Answers, Move, SavedGame, Story, resume

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.frame import Question
    from war.app.show.cues import Script
    from war.engine.cards import Card
    from war.engine.events import Event
    from war.engine.scoring import Comparison
    from war.engine.shuffle import Shuffle
    from war.model.choices import Choices

# Few enough for one slice of a skip to be a short task on a slow phone.
MOVES_PER_SLICE = 16


def dealt(key: str, choices: Choices, shuffle: Shuffle) -> SavedGame:
    rules = choices.rules
    game = Game(rules, deal=choices.deal) if choices.deal else Game(rules, shuffle=shuffle)
    story = Story(((),) * rules.players, (), 0)
    return SavedGame(key, choices, game.position(), story, (), NO_ANSWERS, None, "")


class Match:
    """The game moves at once. Its methods return the cues that then show what happened."""

    def __init__(self, saved: SavedGame, shuffle: Shuffle) -> None:
        self.key, self.choices, self.claim = saved.key, saved.choices, saved.claim
        self.story, self.recent, self.answers = saved.story, saved.recent, saved.answers
        self.game = resume(saved, self._noted_shuffle)
        self.board = Board(self.game, self.recent)
        self.people = people(saved.choices)
        self.question: Question | None = None
        self.is_auto = self.is_skipping = self.is_over = False
        self._shuffle = shuffle
        # How the shuffles of the move being made came out.
        self._shuffles: list[list[Card]] = list(saved.unseen.shuffles) if saved.unseen else []
        self._is_locked = False
        # Whether some seat has laid its cards, and others have yet to.
        self.is_half_played = any(side.front for side in self.board.scene().sides)
        # What the last comparison came to, until the table has told it.
        self._untold: list[Event] = []
        # The game before a move that a reload must show again.
        self._before: SavedGame | None = None
        # Whether the verdict of the game's last move has been given.
        self._is_told = saved.unseen is not None and saved.unseen.is_told
        # The seats that have been reshuffled in this battle.
        self._shuffled: list[int] = []

    @property
    def is_unattended(self) -> bool:
        """Whether every person is out, as far as the table has shown."""
        return all(self.board.is_out(seat) for seat in self.people)

    @property
    def is_automatic(self) -> bool:
        return self.is_auto or self.is_unattended

    @property
    def is_settled(self) -> bool:
        """Whether the game has been decided, and has no question left."""
        return self.game.outcome is not None and (self._is_told or not self.choices.asks)

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.game.due) and not any(seat in self.people for seat in self.game.due)

    @property
    def has_unseen_move(self) -> bool:
        return self._before is not None and not self._is_told

    def saved(self) -> SavedGame:
        if self._before is not None:
            _, _, position, story, recent, _, unseen, _ = self._before
            unseen = unseen and Move(unseen.seats, unseen.shuffles, self._is_told)
        else:
            position, story, recent, unseen = self.game.position(), self.story, self.recent, None
        return SavedGame(
            self.key, self.choices, position, story, recent, self.answers, unseen, self.claim
        )

    def can_tap(self, seat: int) -> bool:
        is_busy = self.is_auto or self.is_skipping or self._is_locked
        return not is_busy and seat in self.people and self.game.can_flip(seat)

    def moving_with(self, seat: int) -> Sequence[int]:
        """Computers turn their cards with the last person who is due."""
        due = self.game.due
        return [seat] if any(other != seat and other in self.people for other in due) else due

    def move(self, seats: Sequence[int], busy_for: float) -> Script:
        """`busy_for` is how long other seats' cards will still be going down."""
        before = self.saved() if len(seats) == len(self.game.due) else None
        laid, self._untold = director.split(self._play(seats))
        self._shuffled += [event.seat for event in laid if isinstance(event, Reshuffled)]
        script = director.laying(laid, seats)
        turn_at = script[-1][0]
        self.is_half_played = not self._untold
        self._is_locked = not self.is_half_played
        shuffles, self._shuffles = tuple(self._shuffles), []
        if before is None:
            return script + [(turn_at, cues.Waiting(seat)) for seat in seats]
        was_war = isinstance(self._untold[0], Battle) and self._untold[0].wars
        if was_war or self.choices.asks or self.game.outcome is not None:
            unseen = Move(tuple(seats), shuffles, False)
            self._before = SavedGame(*(before[:6] + (unseen, self.claim)))
        return script + director.meeting(max(turn_at, busy_for), self.choices.asks)

    def follow(self, cue: object) -> Script:
        """Take in a cue that is being shown. Returns any that follow from it."""
        self.board.follow(cue)
        if isinstance(cue, cues.Judge):
            return self._ask() if self._is_asking() else self._tell()
        if isinstance(cue, cues.Unlock):
            self._is_locked = False
        elif isinstance(cue, cues.End):
            self.is_over = True
            self.is_auto = self.is_skipping = False
            return [(director.READY, cues.Ready())]
        return []

    def answer(self, reply: int | None) -> Script:
        """An answer never changes who wins: the game has moved already."""
        if self.question is None:
            return []
        from war.app.play import questions as quiz

        question, comparison = self.question, self._comparison()
        if not quiz.is_an_answer(reply, question, comparison):
            return []
        is_right = quiz.is_right(reply, question, comparison)
        if is_right:
            self.answers = quiz.after_right(self.answers, question, comparison, self.choices)
        else:
            self.answers = quiz.after_wrong(self.answers)
        is_done = is_right and question.kind == "who"
        told: Script = [(0, cues.Answered(question.seat, is_right))]
        return told + (self._tell() if is_done else self._ask())

    def set_auto(self, is_auto: bool) -> Script:
        self.is_auto = is_auto and not self.is_over
        return self._tell() if self.is_auto and self.question is not None else []

    def start_skipping(self, claim: str) -> None:
        self.is_skipping, self.claim = True, claim
        self._close_comparison()

    def skip_slice(self) -> Script:
        """Play on unseen, in slices that leave the page free between them."""
        for _ in range(MOVES_PER_SLICE):
            if self.game.outcome is None:
                self._play(self.game.due)
        self._shuffles = []
        if self.game.outcome is None:
            return [(1, cues.Rest())]
        self.board = Board(self.game, self.recent)
        return [(0, cues.End())]

    def _noted_shuffle(self, cards: list[Card]) -> list[Card]:
        self._shuffles.append(self._shuffle(cards))
        return self._shuffles[-1]

    def _play(self, seats: Sequence[int]) -> list[Event]:
        events = [event for seat in seats for event in self.game.flip(seat)]
        for event in events:
            if isinstance(event, Battle):
                self.story = with_battle(self.story, self.game.battles, event)
                self.recent = (self.recent + (event,))[-RECENT_BATTLES:]
        return events

    def _comparison(self) -> Comparison:
        told = self._untold[0]
        assert isinstance(told, (Battle, WarDeclared))
        return told.comparison

    def _is_asking(self) -> bool:
        return self.choices.asks and not self.is_automatic and not self._is_told

    def _ask(self) -> Script:
        from war.app.play import questions as quiz

        self.question = quiz.question_about(self._comparison(), self.choices, self.answers)
        return [(0, cues.Asked())]

    def _close_comparison(self) -> list[Event]:
        """Nothing more will be asked about it. Returns what it came to."""
        scores, missed, calls, _, _ = self.answers
        self.answers, self.question = Answers(scores, missed, calls, 0, False), None
        # A finished game has no position, so its save keeps the last move until the end screen.
        self._is_told = self.game.outcome is not None
        if not self._is_told:
            self._before = None
        told, self._untold = self._untold, []
        return told

    def _tell(self) -> Script:
        told = self._close_comparison()
        script = director.judging(told, self.board.scene().sides, self._shuffled, self.game.rules)
        if isinstance(told[0], Battle):
            self._shuffled = []
        return script
