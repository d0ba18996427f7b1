"""Whole games, who may tap and when, and what the table shows of a move."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from tests.support.fakes import Grammar, Tab, dealt
from tests.support.samples import ENGLISH
from tests.support.stacking import DOUBLE_WAR, ONE_WAR, PLAIN, chain_of_wars, stacked
from war import Game
from war.app import commands
from war.app.frame import still
from war.app.show import cues
from war.engine.cards import Card
from war.text.translator import Translator

MIXES = [
    ",".join(kinds)
    for seats in (2, 3, 4)
    for kinds in product(("person", "computer"), repeat=seats)
    if "person" in kinds
]


def cards_in(value):
    """Every card that can be reached from a value, through any field."""
    if isinstance(value, Card):
        return {value.name}
    if isinstance(value, dict):
        value = list(value.values())
    elif hasattr(value, "__dict__") and not callable(value):
        value = list(vars(value).values())
    return set().union(*map(cards_in, value)) if isinstance(value, list | tuple) else set()


def mash(tab, until, every=20):
    while not until():
        tab.tap(0, 1, None).wait(every)


@pytest.mark.parametrize("players", MIXES)
def test_any_mix_of_people_and_computers_taps_its_way_through_the_engines_game(players):
    code = f"mix {MIXES.index(players)}"
    rules = "length=full&limit=30&pack=short&down=1" if MIXES.index(players) % 2 else "down=3"
    tab = dealt(f"players={players}&{rules}&deal={code}")
    while tab.frame.state == "playing":
        assert any(tab.table.can_tap)
        tab.turn()
    game, battles = Game(tab.frame.choices.rules, deal=code), []
    while game.outcome is None:
        battles.append(game.play_battle())
    assert [cue.battle for _, cue in tab.shown(cues.Verdict)] == battles
    assert (tab.frame.ending.outcome, tab.frame.ending.held) == (game.outcome, game.held)
    assert tuple(side.deck + side.won for side in tab.scene.sides) == game.held


def test_the_computer_turns_at_the_same_moment_and_its_deck_takes_no_tap():
    tab = dealt("", PLAIN).tap(1)
    assert (tab.table.can_tap, tab.shown(cues.Up)) == ((True, False), [])
    tab.tap(0)
    assert [cue.card.name for cue in tab.frame.cues] == ["9H", "5D"]


def test_each_person_shows_their_own_card_and_computers_go_with_the_last():
    tab = dealt("players=person,computer,person", stacked("9H", "5D", "KS")).tap(2, 2).wait().tap(2)
    assert tab.counts("front") == [0, 0, 1]
    assert tab.table.captions == ("Tap your deck", "", "Waiting for the next card")
    assert "Blue has a king" in tab.speech()[-1]
    assert tab.tap(0).counts("front") == [1, 1, 1]
    assert tab.wait().counts("won") == [0, 0, 3]


def test_a_tap_skips_the_deal():
    assert Tab("start=1").wait(900).scene.is_dealing
    assert not Tab("start=1").tap(None).scene.is_dealing
    tab = Tab("start=1").tap(0)
    assert (tab.scene.is_dealing, tab.counts("front")) == (False, [1, 1])


def test_taps_are_dropped_for_half_a_second_and_never_queued():
    tab = dealt("", PLAIN)
    for _ in range(11):
        tab.tap().wait(50)
    assert tab.wait().scene.battles == 1


def test_a_later_tap_cuts_the_collecting_short():
    tab = dealt("", PLAIN).tap().wait(650)
    assert tab.counts("won") == [0, 0]
    tab.tap()
    assert (tab.counts("won"), tab.counts("deck")) == ([2, 0], [24, 24])


@pytest.mark.parametrize("mode", ["computer", "two"])
def test_steady_tapping_hurries_no_part_of_a_war(mode):
    tab = dealt(f"mode={mode}", ONE_WAR)
    mash(tab, lambda: tab.scene.battles == 2)
    tie, decider, following = tab.times_of(cues.Up)
    beats, spoils = tab.times_of(cues.Down), tab.times_of(cues.Spoil)
    assert (len(beats), len(spoils)) == (3, 6)
    assert beats[0] - tie >= 500
    assert all(later - earlier >= 300 for earlier, later in pairwise(beats))
    assert decider - beats[-1] >= 800, "a held breath"
    assert min(following, tab.times_of(cues.Gather)[0]) - spoils[-1] >= 900


def test_a_war_with_no_cards_down_cannot_be_wiped_either():
    tab = dealt("down=0", stacked("7H AS", "7S 6C"))
    mash(tab, lambda: tab.scene.battles == 2)
    assert tab.times_of(cues.Up)[2] - tab.times_of(cues.Verdict)[0] >= 1400


def test_a_second_person_who_joins_a_war_does_not_hurry_the_first():
    tab = dealt("mode=two", ONE_WAR).turn().tap(0).wait(500).tap(1).wait()
    downs = [[at for at, cue in tab.shown(cues.Down) if cue.seat == seat] for seat in (0, 1)]
    assert [later - earlier for earlier, later in zip(*downs, strict=True)] == [500] * 3
    assert tab.times_of(cues.Verdict)[0] - tab.times_of(cues.Up)[-1] >= 400


def test_a_wars_spoils_turn_over_get_a_reaction_and_are_counted_in():
    tab = dealt("", stacked("7H 2C AC 4C 5S", "7S 2D 3D 4D 6C")).turn(2)
    spoils = {cue.card.name: cue.is_loss for _, cue in tab.shown(cues.Spoil)}
    assert spoils == dict.fromkeys(["2C", "4C", "2D", "3D", "4D"], False) | {"AC": True}
    assert "You lost an ace, face down!" in tab.speech()
    assert len(tab.times_of(cues.Gather)) == 10
    assert max(frame.table.scene.counted for frame in tab.frames) == 10


def test_the_captions_tell_a_war_step_by_step():
    tab = dealt("", ONE_WAR).turn(2)
    captions = list(dict.fromkeys(frame.table.captions[0] for frame in tab.frames))
    chant = captions[3:-1]
    assert captions[:3] == ["Tap your deck", "", "A tie! Tap for war"]
    assert len(chant) == 4 and all(later.startswith(earlier) for earlier, later in pairwise(chant))
    assert captions[-1] == "You take 10 cards"


@pytest.mark.parametrize("query", ["", "mode=two", "length=full&won=under"])
def test_no_frame_holds_a_card_before_it_is_turned_or_its_war_is_decided(query):
    tab = dealt(query, DOUBLE_WAR).turn(2).tap(0, 1).wait(1000)
    frames, tab = tab.frames, tab.reopened().wait().turn()
    known = {"KH", "KS", "9D", "9C", "AS", "QH"}
    for frame in frames + tab.frames:
        if frame.table.scene.battles:
            known |= {cue.card.name for cue in frame.cues if isinstance(cue, cues.Up)}
            known |= {name for deck in DOUBLE_WAR for name in deck[:9]}
        assert cards_in(frame) <= known
    assert cards_in(frames[-1]) == {"KH", "KS", "9D", "9C"}
    assert len(cards_in(tab.frame)) == 20


def test_a_war_among_computers_plays_by_itself_while_the_person_sits_it_out():
    decks = stacked("2H", "7H 3C 4C 5C AS", "7S 3D 4D 5D 6C")
    tab = dealt("players=person,computer,computer", decks).tap().wait_for(cues.Down)
    assert tab.counts("status") == ["resting", "in", "in"]
    assert tab.table.can_tap == (False, False, False)
    assert (tab.wait().counts("won"), tab.table.can_tap[0]) == ([0, 11, 0], True)


def test_a_game_that_every_person_is_out_of_plays_by_itself():
    decks = stacked("AC QC AD", "QD AH QH", "", pack="short")[::-1]
    tab = dealt("players=person,computer,computer&length=full&pack=short", decks).turn(10)
    assert (tab.frame.state, tab.counts("status")[0]) == ("over", "out")
    assert tab.scene.battles > 10
    assert sum("You are out." in sentence for sentence in tab.speech()) == 1


def test_a_reshuffle_is_shown_and_said():
    tab = dealt("length=full", PLAIN).turn(26)
    assert [(cue.seat, cue.size) for _, cue in tab.shown(cues.Shuffle)] == [(0, 50), (1, 2)]
    assert "Your won pile is shuffled." in tab.speech()[-1]
    assert (tab.counts("deck"), tab.counts("won")) == ([50, 2], [0, 0])


def test_a_tie_on_the_last_cards_is_no_war_to_the_player():
    tab = dealt("", chain_of_wars(8, 3)).turn(8)
    assert (tab.frame.ending.outcome.winner, sum(tab.frame.ending.story.wars)) == (None, 7)


def test_play_again_is_unready_for_under_two_seconds_however_it_is_tapped():
    tab = dealt("", PLAIN)
    mash(tab, lambda: tab.frame.state == "over", 100)
    assert not tab.frame.ending.is_ready
    while tab.press("again").frame.state == "over":
        tab.wait(500)
    assert 1000 <= tab.clock.time - tab.times_of(cues.End)[0] <= 2000


@pytest.mark.parametrize("action", ["new", "leave", "skip"])
def test_whatever_ends_a_game_under_way_takes_a_confirmation(action):
    tab = dealt("", PLAIN).turn().press(action)
    assert (tab.frame.confirming, tab.frame.state) == (action.replace("new", "play"), "paused")
    tab.press("cancel", "confirm").wait()
    assert (tab.frame.confirming, tab.frame.state, tab.scene.battles) == ("", "playing", 1)
    tab.press(action, "confirm").wait()
    after = tab.frame.state, tab.scene and tab.scene.battles
    assert after == {"new": ("playing", 0), "leave": ("setup", None), "skip": ("over", 26)}[action]


def test_a_game_with_no_move_in_it_is_left_without_asking():
    assert dealt().press("leave").frame.start.saved == ""


def test_a_listener_can_ask_how_the_game_stands():
    tab = dealt("mode=two", PLAIN).turn().tap(1).wait().press("standing")
    assert tab.frame.speech == "Battle 2. Orange leads 27 to 25. Purple has a jack."


def test_the_devices_voice_speaks_only_when_it_is_asked_for():
    said = [dealt(query, PLAIN).tap().wait_for(cues.Verdict).frame for query in ("", "aids=aloud")]
    assert [frame.aloud for frame in said] == ["", "Nine beats five."]


def test_a_new_language_rewords_the_table_at_once():
    words = Translator("fr", {"caption": {"tap": "Touche ton paquet"}}, ENGLISH, Grammar())
    assert dealt().do(commands.Translate(words)).table.captions[0] == "Touche ton paquet"


def test_a_still_frame_is_the_same_table_with_nothing_to_play_or_say_again():
    frame = Tab("start=1").frame
    assert frame.cues and frame.speech and frame.signals
    assert still(frame) == replace(frame, cues=(), speech="", aloud="", signals=())
