"""The saved game's format."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fakes import Storage, Tab
from tests.support.games import moves, page_rules, seeded_shuffle, seeds, tie_prone_decks
from tests.support.samples import sample
from tests.support.stacking import NAMES
from war import Game
from war.engine.events import Battle
from war.play import record, save
from war.play import settings as settings_format
from war.play.history import MOST_POINTS, History
from war.play.save import read_save, write_save
from war.play.sitting import Sitting

MID_WAR = sample("save-1")


def test_every_format_version_has_a_sample():
    for name, module in (("save", save), ("settings", settings_format), ("record", record)):
        for version in range(1, module.VERSION + 1):
            assert json.loads(sample(f"{name}-{version}"))["version"] == version


def test_version_1_opens_whole():
    tab = Tab(Storage({name: sample(f"{name}-1") for name in ("save", "settings", "record")}))
    tab.take_up_saved()
    seen = tab.match.snapshot
    assert (seen.battles, seen.decks, seen.won, seen.is_up) == (2, [19, 23], [2, 2], [True, False])
    assert (tab.session.settings["name0"], tab.session.settings["speed"]) == ("Zoë 🦊", "fast")
    assert tab.session.record.rows()["computer-quick"] == [3, 2, 1]
    tab.turn(1)
    assert tab.game.held == (31, 21)


def test_version_1_with_won_cards_under_opens_whole():
    text = sample("save-1-under")
    assert json.loads(write_save(read_save(text, list))) == json.loads(text)


@given(page_rules, tie_prone_decks(whole_pack=True), seeds)
def test_any_position_survives_and_plays_on_the_same(rules, decks, seed):
    def shuffle(cards):
        return seeded_shuffle(seed)(cards)

    sitting = Sitting("key", "two", Game(rules, decks, shuffle), History([], [], 0))
    game, loaded = sitting.game, read_save(write_save(sitting), shuffle)
    for events in moves(game, seed, most=150):
        assert loaded.game.flip(events[0].seat) == events
        for battle in [event for event in events if isinstance(event, Battle)]:
            sitting.history.add(game.battles, battle, game.held[0] - game.held[1])
        if game.outcome is None:
            loaded = read_save(write_save(sitting), shuffle)
            assert loaded.game.position() == game.position()
            assert vars(loaded.history) == vars(sitting.history)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(NAMES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@st.composite
def mangled_saves(draw):
    text = sample(draw(st.sampled_from(["save-1", "save-1-under"])))
    fields, way = json.loads(text), draw(st.sampled_from(["text", "field", "cards"]))
    if way == "text":
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9)) :]
    if way == "field":
        return json.dumps(fields | {draw(st.sampled_from(sorted(fields))): draw(junk)})
    pile = st.tuples(st.sampled_from(["decks", "won", "table"]), st.integers(0, 1))
    for (source, seat), (target, other), count in draw(
        st.lists(st.tuples(pile, pile, st.integers(1, 26)), min_size=1, max_size=3)
    ):
        cards = fields[source][seat].split()
        fields[source][seat] = " ".join(cards[count:])
        fields[target][other] = " ".join(fields[target][other].split() + cards[:count])
    return json.dumps(fields)


@settings(max_examples=500)
@given(mangled_saves())
def test_a_mangled_save_is_set_aside_or_else_plays_to_a_proper_end(text):
    tab = Tab(Storage(save=text)).take_up_saved()
    if tab.match is None:
        assert tab.storage["save-aside-1"] == text
    else:
        tab.turn(0, 1)
        tab.skip_to_the_end()
        assert (tab.session.state, sum(tab.game.held)) == ("over", 52)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MID_WAR.replace("AS", "7H"), "repeated card"),
        (MID_WAR.replace(" AS", ""), "51 cards"),
        (MID_WAR.replace("7S", "@").replace("6C", "7S").replace("@", "6C"), "decided battle"),
        (MID_WAR + " " * 9000, "too large"),
        ("[" * 4000, "nested"),
        ("[]", "not an object"),
    ],
)
def test_the_cause_of_a_fault_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_save(text, list)


def test_the_history_stays_small_and_true_after_5000_battles():
    history = History([], [], 0)
    for number in range(1, 5001):
        history.add(number, Battle(winner=0, wars=number % 10 == 0, cards=2), number % 52)
    assert MOST_POINTS / 2 < len(history.leads) == len(history.ties) <= MOST_POINTS
    assert (history.wars, history.leads[0], history.leads[-1]) == (500, 64 % 52, 5000 % 52)
