"""A session on CPython: a fake clock, storage and view."""

from tests.support.games import seeded_shuffle
from war.engine.cards import parse_card
from war.play.narrator import Narrator
from war.play.session import Session
from war.play.shelf import Shelf
from war.play.sitting import Choices
from war.play.wording import Wording


class Clock:
    def __init__(self):
        self.time = 0.0
        self.timer = None

    def now(self):
        return self.time

    def set_timer(self, delay, callback):
        self.timer = self.time + delay, callback

    def cancel_timer(self):
        self.timer = None

    def wait(self, time=None):
        """Let this long pass, or as long as a timer runs."""
        end = float("inf") if time is None else self.time + time
        while self.timer and self.timer[0] <= end:
            (self.time, callback), self.timer = self.timer, None
            callback()
        self.time = self.time if time is None else end


class Storage(dict):
    is_full = False

    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        if not self.is_full:
            self[name] = text
        return not self.is_full


class Tab:
    """A session and its view. `shown` holds each cue with the time that it came."""

    def __init__(self, storage=None, seed=1):
        self.clock = Clock()
        self.storage = Storage() if storage is None else storage
        self.shown, self.spoken, self.told = [], [], []
        self.tell = self.told.append
        self._stack = []
        shuffle = seeded_shuffle(seed)
        self.session = Session(
            Shelf(self.storage),
            self.clock,
            lambda cards: self._stack.pop() if self._stack else shuffle(cards),
            self,
        )

    @property
    def match(self):
        return self.session.match

    @property
    def game(self):
        return self.match.sitting.game

    def deal(self, decks=None, key="game", mode="computer", length="quick", down=3, won="pile"):
        if decks:
            self._stack.append([parse_card(name) for name in decks[0] + decks[1]])
        self.session.deal(key, Choices(mode=mode, length=length, down=str(down), won=won))
        return self

    def take_up_saved(self):
        self.session.take_up(self.session.saved_game())
        return self

    def turn(self, *seats):
        for seat in seats or [0]:
            self.match.tap(seat)
        self.clock.wait()

    def skip_to_the_end(self):
        self.match.skip()
        self.clock.wait()

    def times_of(self, kind):
        return [time for time, cue in self.shown if cue.kind == kind]

    def change_match(self):
        if self.match is not None:
            self.narrator = Narrator(self.match, Wording(self.match.sitting.mode, ["", ""]))

    def show(self, cues):
        self.shown += [(self.clock.time, cue) for cue in cues]
        self.spoken += filter(None, map(self.narrator.hear, cues))
