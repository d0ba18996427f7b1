"""The controller with a fake clock, storage and page. This file runs on MicroPython too."""

from tests.support.samples import ENGLISH
from war.app import commands
from war.app.controller import Controller
from war.app.services import Device, Visit
from war.app.setup.address import fields_of
from war.engine.cards import parse_card
from war.engine.shuffle import fisher_yates
from war.store.documents import LARGEST_DOCUMENT
from war.store.players import Naming
from war.text.translator import Translator

SAVE = "save-3:guest"


class Chance:
    """A seeded generator that gives the same numbers on every interpreter."""

    def __init__(self, seed):
        self._state = seed * 2654435761 + 1

    def below(self, limit):
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 33) % limit

    def pick(self, items):
        return items[self.below(len(items))]

    def bytes(self, count):
        return bytes([self.below(256) for _ in range(count)])


class Grammar:
    def plural(self, count):
        return "one" if count == 1 else "other"

    def number(self, value):
        return str(value)

    def listed(self, items):
        return " and ".join([part for part in (", ".join(items[:-1]), items[-1]) if part])


WORDS = Translator("en", ENGLISH, ENGLISH, Grammar())


class Storage:
    """One browser's. While it `is_full`, a text can only be replaced by one that is no longer."""

    def __init__(self, texts=None, device="stamp"):
        self.texts = dict(texts or {})
        self.is_full = False
        self.device, self.stamps, self.day = device, 0, 40
        # If set, the most characters that it holds.
        self.room = None

    def read(self, name):
        return self.texts[name][: LARGEST_DOCUMENT + 1] if name in self.texts else None

    def write(self, name, text):
        if self.is_full and (name not in self.texts or len(text) > len(self.texts[name])):
            return False
        if (
            self.room is not None
            and self.size() + len(text) - len(self.read(name) or "") > self.room
        ):
            return False
        self.texts[name] = text
        return True

    def size(self):
        return sum([len(text) for text in self.texts.values()])

    def remove(self, name):
        self.texts.pop(name, None)

    def names(self, prefix):
        return [name for name in self.texts if name.startswith(prefix)]

    def duplicate(self, name, copy):
        return self.write(copy, self.texts.get(name, ""))


class Clock:
    def __init__(self, storage):
        self.time = 0.0
        self.timer = None
        self._storage = storage

    def now(self):
        return self.time

    def stamp(self):
        self._storage.stamps += 1
        return f"{self._storage.device} {self._storage.stamps:06}"

    def day(self, ago):
        """Days are numbered from 1 January 2027, in months of 28."""
        month, date = divmod(self._storage.day - ago, 28)
        return f"{2027 + month // 12}-{month % 12 + 1:02}-{date + 1:02}"

    def set_timer(self, delay, callback):
        assert delay >= 0
        self.timer = self.time + delay, callback

    def cancel_timer(self):
        self.timer = None

    def tick(self):
        (self.time, callback), self.timer = self.timer, None
        callback()


class Tab:
    """A page, opened at a `query`. `decks` stack the first deal, and `early` precedes `ready`.

    `frames` are all that it has been shown, and `times` says when.
    """

    can_lie_flat, first_choices, hidden = True, fields_of(""), ()

    def __init__(
        self, query="", decks=None, storage=None, seed=1, early=(), wish=None, is_reload=False
    ):
        self.storage = storage or Storage()
        self.clock = Clock(self.storage)
        self.frames, self.times = [], []
        self._stacked = decks and [parse_card(name) for deck in decks for name in deck]
        self._chance = Chance(seed)
        ids = Chance(seed + 99 + 1000 * sum(map(ord, self.storage.device)))
        link = fields_of(query)
        self._link = link
        device = Device(
            storage=self.storage,
            clock=self.clock,
            shuffle=self._shuffle,
            random_bytes=self._chance.bytes,
            naming=Naming(key=lambda name: name.lower(), random_bytes=ids.bytes),
            can_lie_flat=self.can_lie_flat,
        )
        visit = Visit(link=link, languages=(), first_choices=self.first_choices, hidden=self.hidden)
        self._controller = Controller(device, visit, WORDS, self.show)
        if wish is None:
            wish = "start" if link.get("start") == "1" else ""
        self.do(*([commands.Refresh(True)] + list(early) + [commands.Begin(wish, is_reload)]))

    def _shuffle(self, cards):
        stacked, self._stacked = self._stacked, None
        if stacked:
            return stacked + [card for card in cards if card not in stacked]
        return fisher_yates(cards, self._chance.bytes)

    def show(self, frame):
        self.frame, self.table = frame, frame.table
        self.scene = frame.table and frame.table.scene
        self.frames.append(frame)
        self.times.append(self.clock.time)

    def do(self, *asked):
        self._controller.do(*asked)
        return self

    def tap(self, *seats):
        for seat in seats or [0]:
            self.do(commands.Tap(seat))
        return self

    def press(self, *actions):
        for action in actions:
            self.do(commands.Press(action))
        return self

    def order(self, *orders):
        for order in orders:
            self.do(commands.Order(order))
        return self

    def answer(self, *replies):
        for reply in replies:
            self.do(commands.Answer(reply))
        return self

    def change(self, name, value):
        return self.do(commands.Change(name, value))

    def type(self, field, text):
        return self.do(commands.Type(field, text))

    def seat(self, *names):
        """Those of these names take the people's seats, and are made players if they are new."""
        for place, name in enumerate(names):
            self.press(f"place:{place}")
            self.type("new-player", name).press("add-player") if name else self.press("seat:guest")
        return self

    def pick(self, card=None):
        """The person whose turn it is plays this card, or their oldest."""
        seat = self.table.can_pick.index(True)
        return self.do(commands.Pick(seat, card or self.scene.sides[seat].hand[0].name))

    def choose(self, query):
        return self.do(commands.Choose(fields_of(query)))

    def refresh(self, is_visible=True):
        return self.do(commands.Refresh(is_visible))

    def wait(self, time=None):
        """Let this long pass, or as long as a timer runs."""
        clock = self.clock
        end = None if time is None else clock.time + time
        while clock.timer and (end is None or clock.timer[0] <= end):
            clock.tick()
        clock.time = clock.time if end is None else end
        return self

    def wait_for(self, kind):
        """Until the next frame with such a cue."""
        self.clock.tick()
        while not any(isinstance(cue, kind) for cue in self.frame.cues):
            self.clock.tick()
        return self

    def turn(self, count=1):
        """Every person who may taps, and the table comes to rest."""
        for _ in range(count):
            if any(self.table.can_pick):
                self.pick().wait()
                continue
            self.tap(*[seat for seat, can in enumerate(self.table.can_tap) if can]).wait()
        return self

    def skip(self):
        return self.press("skip", "confirm").wait()

    def reopened(self, query="", seed=2):
        """Another page in the same browser, which continues the saved game unless given a query."""
        return Tab(query, None, self.storage, seed, (), None if query else "continue")

    def record(self):
        record = self.press("record").frame.sheets[-1].record
        self.press("close")
        return record

    def games(self):
        """The record's rows, such as {"two-quick": (2, 1, 0)}."""
        kinds = self.record().games
        return {f"{it.kind}-{length}": counts for it in kinds for length, counts in it.rows}

    def address(self):
        """The query as the page has now written it."""
        fields = dict(self._link, **self.frame.address)
        return "&".join([f"{name}={value}" for name, value in fields.items() if value])

    def reloaded(self):
        return Tab(self.address(), None, self.storage, 2, is_reload=True)

    def sheets(self):
        return [sheet.name for sheet in self.frame.sheets]

    def shown(self, kind):
        """Each cue of this kind, with its time."""
        pairs = zip(self.times, self.frames)
        return [(at, cue) for at, frame in pairs for cue in frame.cues if isinstance(cue, kind)]

    def times_of(self, kind):
        return sorted({at for at, _ in self.shown(kind)})

    def events(self):
        return [signal.event for frame in self.frames for signal in frame.signals]

    def speech(self):
        return [frame.speech for frame in self.frames if frame.speech]

    def counts(self, name):
        """A field of every seat's side."""
        return [getattr(side, name) for side in self.scene.sides]


def dealt(query="", decks=None, storage=None, seed=1):
    """A tab at the table, once the deal has been shown."""
    return Tab(query, decks, storage, seed, (), "play").wait()
