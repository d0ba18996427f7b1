"""The events and commands of docs/reference.md."""

import pytest

from tests.support.fakes import Tab, dealt
from tests.support.stacking import PLAIN
from war.app import commands


def on_break():
    return Tab("", PLAIN).order("breaks").press("play")


def test_a_game_that_is_played_out_ends_with_its_result():
    tab = dealt("", PLAIN[::-1]).turn(26)
    assert tab.events() == ["ready", "start", "end"]
    assert [frame.signals for frame in tab.frames if frame.signals][-1] == (
        ("end", {"result": 1, "battles": 26}),
    )
    assert tab.press("leave").events()[3:] == []


@pytest.mark.parametrize(
    ("action", "events"), [("leave", "stop"), ("new", "stop start"), ("skip", "end")]
)
def test_every_start_is_matched_by_one_end_or_stop(action, events):
    tab = dealt("", PLAIN).turn().press("menu").press(action, "confirm").wait()
    assert tab.events() == ["ready", "start", "pause", "resume", *events.split()]


def test_a_game_that_another_tab_moves_goes_on_and_one_that_it_ends_stops():
    tab = dealt("", PLAIN)
    other = tab.reopened().turn()
    assert tab.refresh().events() == ["ready", "start"]
    other.skip()
    assert tab.refresh().events() == ["ready", "start", "stop"]


def test_commands_from_before_ready_hold():
    tab = Tab("start=1", early=[commands.Order("pause"), commands.Order("mute")])
    assert (tab.events(), tab.frame.is_silent) == (["ready", "start", "pause"], True)


def test_nothing_is_dealt_while_the_host_has_paused():
    tab = Tab().order("pause").press("play")
    assert tab.frame.state == "setup"
    tab.order("resume").press("play").skip().order("pause").press("again", "replay")
    assert tab.frame.state == "over"
    assert tab.order("resume").press("again").frame.state == "playing"


def test_the_speaker_stores_nothing_during_the_hosts_mute_and_unmute_ends_only_its_own():
    tab = dealt().order("mute").press("mute")
    assert (tab.frame.is_silent, tab.order("unmute").frame.is_silent) == (True, False)
    assert not tab.reopened().frame.settings.muted
    assert tab.press("mute").order("mute", "unmute").frame.is_silent


def test_a_break_comes_before_each_deal_and_not_before_a_continued_game():
    tab = on_break().order("continue").turn().press("new", "confirm").order("continue")
    tab.skip().press("again").order("continue")
    events = [event for event in tab.events() if event not in ("pause", "resume")]
    assert " ".join(events) == "ready break start stop break start end break start"
    again = Tab("", None, tab.storage, early=[commands.Order("breaks")], wish="continue")
    assert again.events() == ["ready", "start"]


def test_a_break_is_silent_and_takes_no_input():
    tab = on_break().press("play", "mute").tap().choose("mode=two")
    assert (tab.frame.is_on_break, tab.frame.is_silent, tab.frame.state) == (True, True, "setup")
    frame = tab.order("continue").frame
    assert (frame.is_silent, frame.choices.players) == (False, ("person", "computer"))
    assert tab.events() == ["ready", "break", "start"]


def test_a_host_that_never_answers_holds_the_game_for_a_minute():
    tab = on_break().wait(59_999)
    assert (tab.frame.is_on_break, tab.wait(1).frame.state) == (True, "playing")


def test_the_minute_does_not_run_while_the_host_has_paused():
    tab = on_break().wait(30_000).order("pause").wait(600_000)
    assert tab.order("resume").wait(29_000).frame.is_on_break
    assert tab.wait(1000).frame.state == "playing"


def test_a_host_that_answers_twice_late_or_unasked_deals_nothing():
    tab = on_break().order("continue", "continue", "breaks").turn().order("continue", "nonsense")
    assert (tab.wait(120_000).scene.battles, tab.events()) == (1, ["ready", "break", "start"])


def test_a_page_that_closes_during_a_break_has_lost_no_save():
    tab = dealt("", PLAIN).turn().order("breaks").press("new", "confirm")
    assert (tab.frame.is_on_break, tab.reopened().scene.battles) == (True, 1)
