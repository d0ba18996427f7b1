"""Keeping games, settings and the record safe."""

import json

import pytest

from tests.support.fakes import Storage, Tab
from tests.support.stacking import PLAIN, chain_of_wars


def test_a_move_is_saved_before_it_is_shown():
    tab = Tab().deal(PLAIN)
    tab.match.tap(0)
    assert tab.match.snapshot.battles == 0
    assert Tab(tab.storage).take_up_saved().game.held == (27, 25)


def test_a_reshuffle_is_never_repeated_by_a_reload():
    tab = Tab().deal(length="full")
    while not tab.times_of("shuffle"):
        tab.turn()
    assert Tab(tab.storage, seed=2).take_up_saved().game.position() == tab.game.position()


@pytest.mark.parametrize("name", ["save", "settings", "record"])
@pytest.mark.parametrize(("text", "fault"), [("{oops", "bad"), ('{"version":99}', "newer")])
def test_what_cannot_be_read_is_set_aside_and_told_once(name, text, fault):
    tab = Tab(Storage({name: text, f"{name}-aside-1": "earlier"}))
    for _ in range(2):
        tab.session.saved_game(), tab.session.record.rows(), tab.session.tell_notices()
    assert tab.told == [f"{name}.{fault}"]
    assert (tab.storage[f"{name}-aside-1"], tab.storage[f"{name}-aside-2"]) == ("earlier", text)


def test_a_save_with_no_room_to_be_set_aside_is_not_written_over():
    tab = Tab(Storage(save='{"version":99}'))
    tab.storage.is_full = True
    assert tab.session.saved_game() is None
    tab.storage.is_full = False
    tab.deal(PLAIN).turn()
    assert (tab.game.battles, tab.storage["save"]) == (1, '{"version":99}')


def test_with_storage_full_the_game_plays_on_and_says_so_once():
    tab = Tab().deal(PLAIN)
    tab.storage.is_full = True
    tab.turn(), tab.turn()
    assert (tab.game.battles, tab.told) == (2, ["not-saved"])
    tab.storage.is_full = False
    tab.turn()
    assert json.loads(tab.storage["save"])["battles"] == 3


def test_storage_that_is_full_from_the_start_is_told_before_the_first_card():
    tab = Tab()
    tab.storage.is_full = True
    assert tab.deal(PLAIN).told == ["not-saved"]


@pytest.mark.parametrize(("time", "told"), [(100, ["missed.computer.0"]), (None, [])])
def test_a_result_that_the_page_closed_before_showing_is_told_once_next_time(time, told):
    tab = Tab().deal(PLAIN)
    for _ in range(25):
        tab.turn()
    tab.match.tap(0)
    tab.clock.wait(time)
    for expected in (told, []):
        later = Tab(tab.storage)
        later.session.tell_notices()
        assert later.told == expected


def test_a_tab_that_is_behind_catches_up_instead_of_moving():
    first = Tab().deal(PLAIN)
    second = Tab(first.storage).take_up_saved()
    first.turn(), first.turn(), second.turn()
    assert (second.game.battles, second.told) == (2, ["moved-elsewhere"])
    second.turn()
    assert json.loads(first.storage["save"])["battles"] == 3


def test_a_tab_never_touches_a_game_that_another_has_dealt_since():
    first = Tab().deal(PLAIN)
    second = Tab(first.storage).take_up_saved()
    third = Tab(first.storage).take_up_saved()
    first.deal(key="newer")
    second.turn(), third.session.leave()
    assert (second.session.state, second.told) == ("setup", ["ended-elsewhere"])
    assert json.loads(first.storage["save"])["key"] == "newer"


def test_each_game_is_counted_once_in_its_own_row():
    tab = Tab().deal(PLAIN)
    unfinished = tab.storage["save"]
    tab.skip_to_the_end()
    assert tab.session.saved_game() is None
    tab.storage["save"] = unfinished
    Tab(tab.storage).take_up_saved().skip_to_the_end()
    tab.deal(PLAIN[::-1], key="lost").skip_to_the_end()
    tab.deal(chain_of_wars(8, 3), key="drawn", mode="two").skip_to_the_end()
    tab.deal(key="left").session.leave()
    assert tab.session.record.rows() == {
        "computer-quick": [1, 1, 0],
        "computer-full": [0, 0, 0],
        "two-quick": [0, 0, 1],
        "two-full": [0, 0, 0],
    }


def test_tabs_keep_each_others_settings():
    first = Tab()
    second = Tab(first.storage)
    first.session.settings.change("muted", True)
    second.session.settings.change("speed", "slow")
    kept = Tab(first.storage).session.settings
    assert (kept["muted"], kept["speed"]) == (True, "slow")
