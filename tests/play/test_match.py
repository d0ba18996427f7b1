"""Who may tap, Auto, pausing and pacing, on a fake clock."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.fakes import Tab
from tests.support.games import page_rules, seeds, tie_prone_decks
from tests.support.stacking import ONE_WAR, PLAIN
from war.play.snapshot import Snapshot


def test_the_computer_turns_at_the_same_moment_and_its_deck_takes_no_tap():
    tab = Tab().deal(PLAIN)
    tab.match.tap(1)
    assert not tab.shown
    tab.match.tap(0)
    assert [(time, str(cue.card)) for time, cue in tab.shown] == [(0, "9H"), (0, "5D")]


def test_two_players_each_show_their_own_card_and_a_second_tap_does_nothing():
    tab = Tab().deal(PLAIN, mode="two")
    tab.turn(1, 1), tab.turn(1)
    assert (tab.match.snapshot.decks, tab.game.battles) == ([26, 25], 0)
    tab.turn(0)
    assert (tab.match.snapshot.decks, tab.match.snapshot.won) == ([25, 25], [2, 0])


def test_taps_are_dropped_for_half_a_second_and_never_queued():
    tab = Tab().deal(PLAIN)
    for _ in range(10):
        tab.match.tap(0)
        tab.clock.wait(50)
    tab.clock.wait()
    assert tab.game.battles == 1


def test_a_later_tap_cuts_the_collecting_short():
    tab = Tab().deal(PLAIN)
    tab.match.tap(0)
    tab.clock.wait(650)
    assert tab.match.snapshot.won == [0, 0]
    tab.match.tap(0)
    assert (tab.match.snapshot.won, tab.match.snapshot.decks) == ([2, 0], [24, 24])


@pytest.mark.parametrize("mode", ["computer", "two"])
def test_mashing_never_skips_a_war(mode):
    tab = Tab().deal(ONE_WAR, mode=mode)
    while tab.game.battles < 2:
        tab.match.tap(0), tab.match.tap(1)
        tab.clock.wait(20)
    tie, decider, following = sorted(set(tab.times_of("up")))
    beats = sorted(set(tab.times_of("down")))
    assert len(beats) == 3
    assert beats[0] - tie >= 500
    assert all(later - earlier >= 300 for earlier, later in pairwise(beats))
    assert decider - beats[-1] >= 800, "a held breath"
    assert following - decider >= 500


def test_the_haul_of_a_war_is_counted_in_card_by_card():
    tab = Tab().deal(ONE_WAR)
    tab.turn(), tab.turn()
    assert len(set(tab.times_of("gather"))) == 10


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("slow", 1700, 2500), ("normal", 850, 1150), ("fast", 334, 500)]
)
def test_the_time_that_auto_takes_for_a_plain_battle(speed, least, most):
    tab = Tab().deal(PLAIN)
    tab.match.set_speed(speed)
    tab.match.set_auto(True)
    tab.clock.wait(6000)
    first, second = tab.times_of("verdict")[:2]
    assert least <= second - first <= most


def test_auto_finishes_a_half_played_battle_ignores_taps_and_is_off_at_the_end():
    tab = Tab().deal(PLAIN, mode="two")
    tab.turn(1)
    tab.match.set_auto(True)
    assert (tab.game.battles, tab.match.snapshot.decks) == (1, [25, 25])
    tab.clock.wait(700)
    tab.match.tap(0)
    assert tab.match.snapshot.decks == [25, 25]
    tab.clock.wait()
    assert (tab.session.state, tab.match.is_auto) == ("over", False)


def test_a_pause_stops_auto_at_once_and_nothing_catches_up():
    tab = Tab().deal(PLAIN)
    tab.match.set_auto(True)
    tab.clock.wait(300)
    tab.session.set_pause("hidden", True)
    assert (tab.clock.timer, tab.session.state) == (None, "paused")
    tab.clock.wait(60_000)
    tab.session.set_pause("hidden", False)
    tab.clock.wait(500)
    assert tab.game.battles == 1
    tab.clock.wait(500)
    assert tab.game.battles == 2


def test_each_reason_to_pause_holds_by_itself():
    tab = Tab().deal(PLAIN)
    reasons = ["host", "hidden", "dialog"]
    for reason in reasons:
        tab.session.set_pause(reason, True)
    for reason in reasons:
        tab.turn()
        assert (tab.session.state, tab.game.battles) == ("paused", 0)
        tab.session.set_pause(reason, False)
    assert tab.session.state == "playing"


def test_no_timer_runs_at_an_idle_table_or_after_leaving():
    tab = Tab().deal(PLAIN)
    assert tab.clock.timer is None
    tab.match.set_auto(True)
    tab.session.leave()
    assert tab.clock.timer is None


def test_skipping_plays_the_same_game_in_slices():
    skipped, watched = Tab(seed=5).deal(length="full"), Tab(seed=5).deal(length="full")
    skipped.match.tap(0)
    skipped.match.skip()
    assert skipped.game.outcome is None
    skipped.clock.wait()
    watched.match.set_auto(True)
    watched.clock.wait()
    assert skipped.session.state == "over"
    assert (skipped.game.outcome, skipped.game.battles) == (
        watched.game.outcome,
        watched.game.battles,
    )
    assert vars(skipped.match.sitting.history) == vars(watched.match.sitting.history)


steps = st.lists(
    st.tuples(st.sampled_from([0, 0, 0, 1, 1, 1, "auto", "pause"]), st.integers(0, 2500)),
    min_size=40,
    max_size=150,
)


@given(page_rules, st.sampled_from(["computer", "two"]), tie_prone_decks(True), seeds, steps)
def test_however_it_is_prodded_the_table_catches_up_with_the_game(rules, mode, decks, seed, steps):
    tab = Tab(seed=seed).deal(decks, "k", mode, rules.length, rules.cards_down, rules.won_cards)
    for step, delay in steps:
        if step == "auto":
            tab.match.set_auto(not tab.match.is_auto)
        else:
            tab.session.set_pause("host", step == "pause")
            tab.match.tap(0 if step == "pause" else step)
        tab.clock.wait(delay)
        seen = tab.match.snapshot
        assert min(seen.decks + seen.won) >= 0
        assert sum(seen.decks + seen.won) + sum(map(len, seen.table)) == 52
        assert all(isinstance(tab.narrator.caption(seat), str) for seat in (0, 1))
    tab.match.set_auto(False)
    tab.session.set_pause("host", False)
    tab.clock.wait()
    assert vars(tab.match.snapshot) == vars(Snapshot(tab.game.position()))
