"""Reloads, links that meet a saved game, several tabs, and storage that is full."""

import pytest

from tests.support.fakes import SAVE, Storage, Tab, dealt
from tests.support.stacking import ONE_WAR, PLAIN, stacked
from war.app.show import cues

OTHER_GAME = "You have a different game under way."


def showing_the_last_battle(query=""):
    return dealt(query, PLAIN).turn(25).tap(0, 1).wait(100)


def test_a_move_is_saved_before_it_is_shown():
    tab = dealt("", PLAIN).tap()
    assert (tab.scene.battles, tab.reopened().counts("standing")) == (0, [27, 25])


def test_a_reload_keeps_every_choice_and_the_last_battles():
    query = "players=computer,person,person&length=full&limit=99&down=2&pack=jokers"
    tab = dealt(query + "&ranking=ace-low&among=all&won=under&pickup=random").turn(14)
    again = tab.reopened()
    assert again.frame.choices == tab.frame.choices
    assert again.frame.choices.rules.pickup == "random"
    recalled = [
        list(map(each.frame.commentary.recollection, each.table.recent)) for each in (tab, again)
    ]
    assert recalled[0] == recalled[1] and len(recalled[0]) == 10


@pytest.mark.parametrize("time", [0, 1000, 2200])
def test_a_reload_between_a_wars_last_tap_and_its_verdict_shows_how_it_came_out(time):
    tab = dealt("", ONE_WAR).turn().tap().wait(time).reopened().reopened()
    assert (tab.scene.battles, tab.scene.wars) == (0, 1)
    assert (len(tab.wait().shown(cues.Spoil)), tab.counts("won")) == (6, [10, 0])
    assert tab.reopened().wait().shown(cues.Verdict) == []


def test_a_reload_never_shuffles_again_even_in_the_middle_of_a_war():
    decks = stacked("7H 9C 2D 9H 3C 8D 3H", "7S 2C 9D 2H 8C 3D 8H")
    tab = dealt("length=full", [deck[1:] + deck[:1] for deck in decks]).turn(26).tap()
    again = Tab(storage=Storage(tab.storage.texts), seed=7, wish="continue").wait()
    assert len(again.shown(cues.Shuffle)) == 2
    assert again.storage.texts[SAVE] == tab.wait().storage.texts[SAVE]


def test_a_result_that_the_page_closed_before_showing_is_counted_and_told_by_name():
    storage = Tab("mode=two").seat("Grandma Jo").storage
    tab = dealt("mode=two", PLAIN, storage).turn(25).tap(0, 1).wait(100).reopened("lang=en")
    assert tab.frame.notice == "Grandma Jo won the last game!"
    assert tab.games()["two-quick"] == (1, 0, 0)
    assert tab.press("continue").wait().frame.ending.outcome.winner == 0
    assert (tab.games()["two-quick"], tab.reopened().frame.notice) == ((1, 0, 0), "")


def test_a_missed_result_stands_in_no_new_games_way():
    tab = showing_the_last_battle().reopened("down=1&start=1")
    assert (tab.frame.state, tab.frame.choices.rules.cards_down) == ("playing", 1)


@pytest.mark.parametrize("action", ["leave", "new"])
def test_leaving_while_the_last_battle_is_showing_gives_the_result(action):
    tab = showing_the_last_battle().press("menu").press(action)
    assert (tab.frame.confirming, tab.frame.state) == ("", "over")
    assert tab.games()["computer-quick"] == (1, 0, 0)


def test_a_game_with_no_move_in_it_does_not_block_a_link():
    tab = Tab("start=1").skip().reopened("start=1").reopened("mode=two&length=full&start=1")
    assert (tab.frame.state, tab.frame.choices.rules.length) == ("playing", "full")


def test_a_link_does_not_inherit_won_cards_under_the_deck():
    tab = dealt("length=full&won=under").skip().reopened("length=full&start=1")
    assert (tab.frame.state, tab.frame.choices.rules.won_cards) == ("playing", "pile")


@pytest.mark.parametrize("query", ["", "mode=two", "down=1", "mode=two&down=1&ask=0"])
def test_a_link_takes_up_a_game_under_way_if_it_names_no_other(query):
    assert dealt("mode=two&down=1", PLAIN).turn().reopened(query + "&start=1").scene.battles == 1


@pytest.mark.parametrize("query", ["mode=two", "down=1", "ask=1", "deal=X"])
def test_a_link_for_other_choices_stops_at_the_start_screen(query):
    frame = dealt("", PLAIN).turn().reopened(query + "&start=1").frame
    assert frame.notice.startswith(OTHER_GAME) and frame.start.saved.endswith("2")


@pytest.mark.parametrize(
    "settle",
    [
        lambda tab: tab.press("continue"),
        lambda tab: tab.press("play", "confirm"),
        lambda tab: tab.choose("down=3"),
        lambda tab: tab.reopened().skip() and tab.refresh(),
    ],
)
def test_the_notice_about_a_different_game_goes_once_that_is_settled(settle):
    tab = dealt("", PLAIN).turn().reopened("down=1&start=1")
    assert settle(tab).frame.notice == ""


def test_play_asks_before_it_replaces_a_game_under_way_even_if_pressed_while_loading():
    storage = dealt("", PLAIN).turn().storage
    for tab in (Tab(storage=storage).press("play"), Tab(storage=storage, wish="play")):
        assert (tab.frame.confirming, tab.reopened().scene.battles) == ("play", 1)


def test_a_tab_that_is_behind_catches_up_instead_of_moving():
    first = dealt("", PLAIN)
    second = first.reopened()
    first.turn(2)
    assert (second.turn().scene.battles, "another tab" in second.frame.notice) == (2, True)
    assert (second.turn(2).frame.notice, first.refresh().scene.battles) == ("", 4)


def test_a_tab_that_catches_up_under_a_dialog_stays_paused():
    tab = dealt("", PLAIN).press("menu")
    tab.reopened().turn()
    assert (tab.refresh().scene.battles, tab.frame.state) == (1, "paused")


@pytest.mark.parametrize(
    "act", [Tab.tap, lambda tab: tab.press("leave"), lambda tab: tab.press("new")]
)
def test_a_tab_never_touches_a_game_that_another_has_dealt_since(act):
    tab = dealt("", PLAIN)
    newer = tab.reopened("mode=two&start=1").turn().storage.texts[SAVE]
    assert (act(tab).frame.state, tab.storage.texts[SAVE]) == ("setup", newer)


@pytest.mark.parametrize("is_at_once", [False, True])
def test_two_tabs_that_both_skip_come_to_one_ending(is_at_once):
    first = dealt("length=full&pack=short").turn()
    second, before = first.reopened(), dict(first.storage.texts)
    first.press("skip", "confirm")
    if is_at_once:
        # A browser may not yet have shown one tab what the other wrote.
        first.storage.texts = before
    second.press("skip", "confirm")
    for _ in range(400):
        first.wait(1), second.wait(1)
    assert sorted(tab.wait().refresh().frame.state for tab in (first, second)) == ["over", "setup"]
    assert sum(first.games()["computer-full"]) == 1


def test_a_game_goes_on_if_its_save_is_damaged_or_wiped_under_it():
    tab = dealt("", PLAIN).turn()
    tab.storage.texts[SAVE] = "{oops"
    assert (tab.turn().scene.battles, tab.storage.texts[SAVE + "-aside-1"]) == (2, "{oops")
    tab.storage.texts.clear()
    assert tab.turn().reopened().scene.battles == 3


def test_with_storage_full_the_game_plays_on_and_says_so_once_before_the_first_card():
    tab = Tab("", PLAIN)
    tab.storage.is_full = True
    assert "won’t save" in tab.press("play").frame.notice
    tab.turn(3)
    assert sum("won’t save" in sentence for sentence in tab.speech()) == 1
    tab.storage.is_full = False
    assert tab.turn().reopened().scene.battles == 4


def test_tabs_keep_each_others_settings():
    first = Tab()
    second = first.reopened()
    first.press("mute"), second.change("speed", "slow")
    settings = first.refresh().frame.settings
    assert (settings.muted, settings.speed) == (True, "slow")


def test_a_result_is_still_shown_if_another_tab_deals_during_the_last_battle():
    tab = showing_the_last_battle()
    tab.reopened("down=1&start=1").turn()
    assert tab.refresh().wait().frame.state == "over"
    assert (tab.press("again").frame.confirming, tab.reopened().scene.battles) == ("play", 1)


def test_a_tab_that_could_not_save_gives_way_to_one_that_could():
    tab = dealt("", PLAIN)
    tab.storage.is_full = True
    tab.turn()
    tab.storage.is_full = False
    tab.reopened().turn(3)
    assert tab.refresh().scene.battles == 3


def test_with_little_room_the_finished_game_gives_way_to_the_record():
    tab = dealt("", PLAIN).turn(25)
    tab.storage.room = tab.storage.size() + 60
    tab.turn()
    assert (tab.frame.state, "no room" in tab.frame.notice) == ("over", False)
    assert tab.reopened().games() == {"computer-quick": (1, 0, 0)}


@pytest.mark.parametrize(
    ("act", "named"),
    [
        (lambda tab: tab.press("mute"), "your settings"),
        (lambda tab: tab.choose("down=1"), "your choices"),
        (lambda tab: tab.seat("Mia"), "the players"),
        (lambda tab: tab.press("play").skip(), "your record"),
        (lambda tab: tab.choose("ask=1").press("play").wait().turn().answer(0), "more marks"),
    ],
)
def test_whatever_cannot_be_stored_is_said_and_stored_once_there_is_room(act, named):
    tab = Tab("", PLAIN)
    tab.storage.room = 0
    assert named in " ".join(act(tab).speech())
    tab.storage.room = None
    tab.change("speed", "slow")
    roomy = act(Tab("", PLAIN)).change("speed", "slow").storage
    assert {key for key, text in roomy.texts.items() if text} <= set(tab.storage.texts)


def test_a_game_begun_in_another_tab_during_a_break_is_not_replaced_unasked():
    tab = Tab("", PLAIN).order("breaks").press("play")
    tab.reopened("start=1").wait().turn()
    assert (tab.order("continue").frame.confirming, tab.reopened().scene.battles) == ("play", 1)
    assert tab.press("confirm").scene.battles == 0
    assert tab.events() == ["ready", "break", "start"]
