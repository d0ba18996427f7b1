"""Auto, Skip and pauses."""

import pytest

from tests.support.fakes import dealt
from tests.support.stacking import PLAIN
from war.app import commands
from war.app.show import cues


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("slow", 1700, 2500), ("normal", 850, 1150), ("fast", 334, 500)]
)
def test_the_time_that_auto_takes_for_a_plain_battle(speed, least, most):
    tab = dealt("", PLAIN).change("speed", speed).press("auto").wait(6000)
    first, second = tab.times_of(cues.Verdict)[:2]
    assert least <= second - first <= most


def test_auto_finishes_a_half_played_battle_ignores_taps_and_is_off_at_the_end():
    tab = dealt("mode=two", PLAIN).tap(1).wait().press("auto")
    assert tab.counts("deck") == [25, 25]
    assert tab.wait(700).tap(0, 1).counts("deck") == [25, 25]
    assert (tab.wait().frame.state, tab.table.is_auto) == ("over", False)


def test_auto_is_off_after_a_reload():
    tab = dealt("", PLAIN).press("auto").wait(2500).reopened().wait()
    assert (tab.table.is_auto, tab.scene.battles) == (False, 3)


def test_fast_auto_only_sums_up_and_says_where_it_stopped():
    tab = dealt("", PLAIN).change("speed", "fast").press("auto").wait(5000).press("auto")
    assert [sentence.split(".")[0] for sentence in tab.speech()[1:]] == ["Battle 12", "Battle 15"]


def test_a_hidden_page_stops_auto_at_once_and_nothing_catches_up():
    tab = dealt("", PLAIN).press("auto").wait(300).refresh(False)
    assert (tab.clock.timer, tab.frame.state) == (None, "paused")
    assert tab.wait(60_000).refresh().wait(600).scene.battles == 1
    assert tab.wait(400).scene.battles == 2


def test_a_late_timer_shows_one_moment_and_not_all_that_it_missed():
    tab = dealt("", PLAIN).press("auto")
    tab.clock.timer = tab.clock.time + 60_000, tab.clock.timer[1]
    assert tab.wait(60_000).scene.battles == 0


def test_each_reason_to_pause_holds_by_itself():
    pauses = [commands.Order("pause"), commands.Refresh(False), commands.Press("menu")]
    ends = [commands.Order("resume"), commands.Refresh(True), commands.Press("close")]
    for last in range(3):
        tab = dealt("", PLAIN).do(*pauses).do(*ends[:last], *ends[last + 1 :]).tap().wait()
        assert (tab.frame.state, tab.table.captions[0], tab.scene.battles) == (
            "paused",
            "Paused",
            0,
        )
        assert tab.do(ends[last]).frame.state == "playing"


def test_no_timer_runs_at_an_idle_table_or_after_leaving():
    tab = dealt("", PLAIN).tap().wait(2000)
    assert tab.clock.timer is None
    assert tab.press("auto", "leave", "confirm").clock.timer is None


def test_skip_plays_the_same_game_in_slices_and_shows_none_of_it():
    query = "length=full&pack=short"
    watched = dealt(query, seed=5).press("auto").wait()
    skipped = dealt(query, seed=5).tap().skip()
    assert skipped.frame.ending.story == watched.frame.ending.story
    assert skipped.table.recent == watched.table.recent
    slices = [frame.table for frame in skipped.frames if "the end" in frame.table.captions[0]]
    shown = [table.scene.battles for table in slices]
    assert shown == sorted(shown) and len(set(shown)) > skipped.scene.battles / 100
    assert len(skipped.shown(cues.Up)) == 2


def test_a_reload_during_a_skip_comes_back_to_the_game():
    tab = dealt("length=full").turn().press("skip", "confirm").wait(252)
    assert tab.reopened().wait().frame.state == "playing"


def test_a_skip_that_would_take_minutes_shows_its_progress_and_can_be_stopped():
    rules = "length=full&won=under&pickup=seat-order&down=0&pack=short&limit=1000000"
    tab = dealt(rules + "&deal=A2").press("skip", "confirm").wait(260)
    battles = tab.scene.battles
    assert tab.table.is_skipping and battles > 500
    tab.press("auto").wait()
    assert (tab.scene.battles, tab.table.can_tap[0]) == (battles, True)
    assert tab.turn().reopened().scene.battles == tab.scene.battles > battles - 1


def test_auto_stops_a_game_that_every_person_is_out_of_and_starts_it_again():
    tab = dealt("players=person,person,computer,computer&deal=T6")
    while not tab.table.is_unattended:
        tab.tap(0, 1).wait(100)
    assert tab.table.is_auto
    battles = tab.press("auto").wait().scene.battles
    assert (tab.frame.state, tab.table.is_auto, tab.wait(9000).scene.battles) == (
        "playing",
        False,
        battles,
    )
    assert tab.press("auto").wait().frame.state == "over"
