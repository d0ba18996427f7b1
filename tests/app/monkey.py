"""Random commands, reloads and waits, with every frame checked. It runs on MicroPython too."""

from tests.support.fakes import WORDS, Chance, Storage, Tab
from war.app import commands
from war.app.setup.links import value_in_words
from war.app.show.board import Board
from war.app.show.narration import front_cards
from war.engine.deal import cards_each
from war.engine.rules import OPTIONS
from war.engine.scoring import with_aces_placed, worth
from war.learn.plan import NAMES
from war.model.choices import LEVELS
from war.model.saved_game import resume
from war.store.save import read_save

_WAITS = (0, 30, 200, 460, 650, 1000, 2500, 2500, 9000)
_PLAY = ("play", "continue", "again", "replay", "confirm", "confirm")
_OTHER = ("new", "leave", "skip", "auto", "auto", "cancel", "mute", "record")
_PAGES = ("page-who", "page-tactics", "page-learn", "back", "back", "apart", "today", "report")
_AT_END = ("practise", "next-player", "little", "seat:guest", "place:1", "character:5")
_CHANGES = (
    ("speed", "fast"),
    ("speed", "slow"),
    ("aloud", True),
)
_NAMES = ("Zoë 🦊", 'ليلى "[\\', "{{name}}", "a|b+c")


def any_query(chance):
    players = [chance.pick(("person", "computer")) for _ in range(2 + chance.below(3))]
    players[chance.below(len(players))] = "person"
    fields = ["players=" + ",".join(players), "ask=" + chance.pick("001")]
    for option in OPTIONS[1:]:
        values = (None, 1, 7, 30) if option.is_count else option.values
        fields.append(f"{option.word}={value_in_words(chance.pick(values))}")
    if not chance.below(4):
        fields += ["pack=numbers"]
    if not chance.below(5):
        fields = fields[:1] + ["lesson=" + chance.pick(NAMES), f"upto={5 + chance.below(16)}"]
    elif not chance.below(6):
        fields = [
            "mode=" + chance.pick(("two", "computer")),
            "hand=3",
            "rival=" + chance.pick(LEVELS),
        ]
    if not chance.below(5):
        fields += [f"deal=code {chance.below(100)}", "apart=" + chance.pick("01")]
    return "&".join(fields)


def right_answer(frame):
    """As a child would work it out, from the cards in sight."""
    rules, question = frame.choices.rules, frame.table.question
    fronts = [front_cards(side) for side in frame.table.scene.sides]
    if question.kind == "value":
        text = question.text
        return int(text.split("=")[1]) - int(text.split("+")[0]) if "?" in text else eval(text)
    seats = [seat for seat, cards in enumerate(fronts) if cards]
    values = with_aces_placed(rules.ranking, [worth(rules.score, fronts[seat]) for seat in seats])
    if frame.choices.lesson:
        values = [eval(value) for value in question.text.split(",")]
    best = (min if rules.ranking == "lowest-wins" else max)(values)
    return seats[values.index(best)] if values.count(best) == 1 else None


class WatchedTab(Tab):
    """Checks what must hold of every frame."""

    is_started = False

    def show(self, frame):
        self.frames, self.times = [], []
        Tab.show(self, frame)
        for event, _ in frame.signals:
            assert self.is_started == (event in ("pause", "resume", "end", "stop")), event
            self.is_started = event in ("start", "pause", "resume")
        assert self.is_started == (frame.state in ("playing", "paused"))
        assert not (frame.is_on_break and self.is_started)
        assert (frame.ending is not None) == (frame.state == "over")
        assert (
            (frame.table is None) == bool(frame.start or frame.report) == (frame.state == "setup")
        )
        assert "set aside." not in frame.notice, frame.notice
        assert frame.state != "paused" or self.clock.timer is None
        if frame.table is not None:
            self._check_table(frame, frame.table, frame.table.scene)

    def _check_table(self, frame, table, scene):
        rules = frame.choices.rules
        dealt = sum(self.counts("standing"))
        assert frame.choices.lesson or dealt == cards_each(rules) * rules.players
        assert len(set(frame.characters)) == rules.players
        assert min(self.counts("deck") + self.counts("won")) >= 0
        assert sum([it.deck + it.won + len(it.lane + it.hand) for it in scene.sides]) == dealt
        assert all(0 <= side.front <= len(side.lane) for side in scene.sides)
        assert len(table.recent) == min(scene.battles, 10)
        assert not table.recent or table.recent[-1].held == tuple(self.counts("standing"))
        if scene.verdict is None:
            assert not any(laid.is_spoil for side in scene.sides for laid in side.lane)
        if table.question is not None:
            assert scene.verdict is None and scene.comparison is None and not any(table.can_tap)
        for cue in frame.cues:
            assert getattr(cue, "seat", 0) < rules.players
        if frame.state == "playing" and self.clock.timer is None:
            assert any(table.can_tap + table.can_pick) or table.question or table.is_unattended, (
                "the game is stuck"
            )
        if frame.ending is not None:
            assert frame.ending.held == tuple(self.counts("standing")) and not table.is_auto


def play(seed, steps):
    """Returns all that was said and how each game ended, for comparing interpreters."""
    chance, storage, log = Chance(seed), Storage(), []
    query = any_query(chance)

    def opened():
        wish = chance.pick(("start", "start", "continue", "play", ""))
        return WatchedTab(query, None, storage, chance.below(1000), (), wish)

    tabs = [opened()]
    for _ in range(steps):
        roll = chance.below(100)
        if roll < 4:
            tabs[-1] = opened()
        elif roll < 5 and seed % 2:
            tabs = [tabs[-1], opened() if len(tabs) == 1 else tabs[0]]
        else:
            _prod(tabs[-1], chance)
        tab = tabs[-1]
        log.append(tab.wait(chance.pick(_WAITS)).frame.speech)
        if tab.frame.ending is not None:
            log.append(" ".join([str(count) for count in tab.frame.ending.held]))
    _finish(tabs[-1])
    return log + [str(tabs[-1].scene.battles), str(sorted(tabs[-1].games().items()))]


def _prod(tab, chance):
    frame, roll = tab.frame, chance.below(100)
    if roll < 8:
        tab.press(chance.pick(_OTHER + ("standing",) if roll < 6 else _PAGES + _AT_END))
    elif roll < 11:
        tab.order(chance.pick(("pause", "resume", "mute", "unmute", "breaks", "continue")))
    elif roll < 13:
        tab.do(chance.pick((commands.Press("menu"), commands.Refresh(False))))
    elif roll < 15:
        tab.change(*chance.pick(_CHANGES)).do(commands.Translate(WORDS))
    elif roll < 17:
        tab.choose(any_query(chance)).seat(*[chance.pick(_NAMES)] * chance.below(2))
    elif roll < 22:
        tab.answer(chance.pick((None, 0, 1, 3, 12)))
    elif frame.confirming:
        tab.press(chance.pick(("confirm", "confirm", "cancel")))
    elif frame.sheets or frame.state == "paused" or frame.is_on_break or frame.is_host_paused:
        _unpause(tab)
    elif frame.report:
        tab.press(chance.pick(("back", "back", "marks", "backup", "child:guest")))
    elif frame.state != "playing":
        tab.press(chance.pick(_PLAY))
    elif frame.table.question is not None:
        tab.answer(right_answer(frame))
    elif any(frame.table.can_pick):
        tab.pick(chance.pick(tab.scene.sides[frame.table.can_pick.index(True)].hand).name)
    else:
        seats = [None] + list(range(frame.choices.rules.players))
        tab.tap(*[chance.pick(seats) for _ in seats])


def _unpause(tab):
    tab.order("resume", "continue").press("close", "close", "close")
    tab.refresh()


def _piles(side):
    lane = [laid.card for laid in side.lane]
    return side.deck, side.hand, side.won, side.standing, lane, side.front, side.status


def _finish(tab):
    """Whatever went before, the table catches up with the save, and the game can be ended."""
    _unpause(tab.press("cancel"))
    if tab.frame.state == "playing" and tab.table.is_auto and not tab.table.is_unattended:
        tab.press("auto")
    tab.wait(20_000)
    while tab.frame.report:
        tab.press("back")
    saves = [text for name, text in tab.storage.texts.items() if name.startswith("save") and text]
    saves = [saved for saved in map(read_save, saves) if saved.choices == tab.frame.choices]
    is_at_rest = tab.frame.state == "playing" and tab.clock.timer is None
    if is_at_rest and len(saves) == 1 and saves[0].unseen is None:
        saved = Board(resume(saves[0], list)).scene()
        assert list(map(_piles, saved.sides)) == list(map(_piles, tab.scene.sides))
        assert (saved.battles, saved.wars) == (tab.scene.battles, tab.scene.wars)
    if tab.frame.state == "setup":
        tab.choose("deal=").press("play", "confirm").order("continue")
    play_out(tab.skip())
    assert tab.frame.ending.is_ready


def play_out(tab):
    """To the end screen, with every question answered rightly."""
    while tab.wait().frame.state != "over":
        if tab.table.question:
            tab.answer(right_answer(tab.frame))
        else:
            tab.press("auto") if tab.table.is_unattended else tab.turn()
    return tab
