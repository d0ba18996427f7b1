"""Tactics at the table: turns, rivals, hints, the save and the record."""

import pytest

from tests.app.monkey import play_out
from tests.support.fakes import Tab, dealt
from tests.support.stacking import stacked
from war import Game, Rules, pick
from war.app import commands
from war.app.show import cues

HANDS = stacked("9H 3C KS 8D", "5D JD 9C 4H")


def hands(tab):
    return [[card.name for card in side.hand] for side in tab.scene.sides]


def test_one_tap_opens_it_at_the_first_rival_not_yet_beaten_and_back_is_the_common_game():
    tab = Tab("", stacked()).press("page-tactics")
    assert (tab.frame.choices.rules, tab.frame.choices.rival) == (Rules(hand=3), "easy")
    play_out(tab.press("play"))
    assert {"beat-easy", "landslide"} <= set(tab.frame.ending.stickers)
    assert tab.press("leave").frame.start.rivals == ((1, 0, 0), (0, 0, 0), (0, 0, 0))
    again = tab.reopened("lang=en")
    assert again.frame.choices == tab.press("back").frame.choices == Tab().frame.choices
    assert again.press("page-tactics").frame.choices.rival == "medium"
    assert again.record().rivals[0] == (1, 0, 0)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_rival_plays_as_the_engine_says_through_any_reload(level):
    game = Game(Rules(hand=3), deal="KIWI")
    while game.outcome is None:
        seat = game.due[0]
        game.flip(seat, pick(game, level) if seat and game.is_choosing else None)
    tab = dealt(f"hand=3&rival={level}&deal=KIWI")
    while tab.frame.state != "over":
        (tab.pick() if tab.table.can_pick[0] else tab.tap()).wait(800)
        tab = tab.reopened().wait()
    assert tab.frame.ending.held == game.held


def test_only_the_seat_whose_turn_it_is_may_play_and_only_from_its_own_hand():
    tab = dealt("hand=3&mode=two", HANDS).tap(0, 1)
    tab.do(commands.Pick(1, "5D"), commands.Pick(0, "5D"), commands.Pick(0, "8D"))
    assert (tab.shown(cues.Up), tab.table.can_pick) == ([], (True, False))
    tab.pick("KS").do(commands.Pick(0, "9H")).pick("5D").wait()
    assert hands(tab) == [["9H", "3C", "8D"], ["JD", "9C", "4H"]]
    assert (tab.table.can_pick, tab.counts("won")) == ((False, True), [2, 0])


def test_a_rival_waits_a_moment_before_it_answers():
    led, answered = dealt("hand=3", HANDS).pick().wait(1000).times_of(cues.Up)
    assert answered - led >= 500


def test_there_is_no_auto_no_skip_and_no_playing_apart():
    tab = dealt("hand=3", HANDS).press("auto", "skip", "confirm", "apart").wait()
    assert (tab.frame.state, tab.scene.battles) == ("playing", 0)
    assert not Tab("hand=3&deal=A&apart=1").press("apart").frame.choices.is_apart


def test_a_first_game_gives_three_hints_and_a_second_none():
    decks = stacked("2C JC 9H 3C 4C", "5D 10D 9C 9D 4H")
    tab = play_out(dealt("hand=3&mode=two", decks))
    assert {frame.table.hint for frame in tab.frames} == {"", "pick", "beat", "war"}
    again = play_out(dealt("hand=3&mode=two", decks, tab.storage))
    assert {frame.table.hint for frame in again.frames} == {""}


def test_stickers_that_skill_earns():
    tab = dealt(
        "hand=3&mode=two", stacked("6C 9H 7H 2C 2D 2H 2S 3C 3D", "5D 8D 7D 3H 3S 4C 4D 4H AS")
    )
    tab.pick("6C").pick("5D").wait().pick("8D").pick("9H").wait()
    assert tab.record().stickers == ("by-a-whisker",)
    tab.pick("7H").pick("7D").wait().turn()
    assert tab.record().stickers == ("by-a-whisker", "war-maker")


def test_todays_deal_is_everyones_and_keeps_each_players_first_result():
    tab = Tab("today=1")
    assert tab.frame.choices == Tab("hand=3&rival=hard&deal=DAY20270213").frame.choices
    assert (tab.frame.start.page, tab.frame.start.today) == ("invitation", "")
    first = play_out(tab.press("play")).frame.ending.outcome.winner
    tab.press("replay")
    while tab.wait().frame.state != "over":
        tab.pick(hands(tab)[0][-1]) if tab.table.can_pick[0] else tab.tap()
    later = tab.reopened("lang=en")
    assert later.frame.start.today == {0: "won", 1: "lost", None: "drawn"}[first]
    assert later.record().rivals[2] == (0, 0, 0)
    assert later.seat("Mia").frame.start.today == ""
    tab.storage.day += 1
    tomorrow = tab.reopened("lang=en").seat("").press("today").frame
    assert (tomorrow.start.today, tomorrow.choices.deal) == ("", "DAY20270214")


def test_continue_names_the_rival_and_todays_deal():
    storage = Tab("today=1").press("play").wait().turn().storage
    assert Tab(storage=storage).frame.start.saved.startswith("You and Gus, Today’s deal, battle")
    storage.day += 1
    assert Tab(storage=storage).frame.start.saved.startswith("You and Gus, Tactics, battle")


def test_a_brand_without_tactics_lists_none_of_its_stickers():
    class Branded(Tab):
        hidden = ("tactics",)

    assert len(Tab().record().stickers_to_find) - len(Branded().record().stickers_to_find) == 7
