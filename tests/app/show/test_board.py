"""What the table shows, and says, where the cards alone would mislead."""

from itertools import groupby

import pytest

from tests.support.fakes import dealt
from tests.support.stacking import stacked
from war.app.show import cues

FOUR = "players=person,person,computer,computer&deal="


def played_to(deal, battles):
    tab = dealt(FOUR + deal).press("auto")
    while tab.scene.battles < battles:
        tab.wait_for(cues.Verdict)
    return tab


def moments(tab):
    """Those of each verdict."""
    told = [f for f in tab.frames if any(isinstance(cue, cues.Verdict) for cue in f.cues)]
    return [frame.table.scene.moments for frame in told]


def test_a_seat_that_has_used_its_deck_is_finished_and_not_beaten():
    tab = played_to("T30", 5).wait_for(cues.Sweep)
    side = tab.scene.sides[1]
    assert (side.status, side.mood, side.standing) == ("finished", "calm", 28)
    assert tab.table.captions[1] == "Finished! Your 28 cards still count"
    assert tab.speech()[-1].endswith("Purple’s deck is finished.")


@pytest.mark.parametrize("seed", range(12))
def test_only_a_seat_with_no_card_at_all_is_out(seed):
    tab = dealt("players=person,computer,computer,computer", seed=seed).press("auto").wait()
    sides = [side for frame in tab.frames if frame.table for side in frame.table.scene.sides]
    assert {side.standing for side in sides if side.status == "out"} <= {0}
    assert all(side.status == "out" for side in sides if side.mood == "sleep")


@pytest.mark.parametrize(("deal", "winner", "cards"), [("T372", 1, 4), ("T427", 3, 16)])
def test_a_seat_that_takes_the_table_without_the_best_card_is_explained(deal, winner, cards):
    tab = played_to(deal, 9)
    name = tab.frame.commentary.names[winner]
    reason = f"Only {name} had a card left for the war. {name} takes {cards} cards"
    assert tab.table.captions[:2] == (reason, reason)
    assert tab.counts("status") == ["in" if seat == winner else "spent" for seat in range(4)]


def test_a_war_that_those_who_tied_cannot_fight_is_explained_from_tie_to_verdict():
    tab = played_to("T170", 8)
    tab.frames.clear()
    tab.wait_for(cues.Verdict)
    captions = [text for text, _ in groupby(frame.table.captions[0] for frame in tab.frames)]
    assert "Those who tied have no cards left, so the others fight." in captions
    assert captions[-1] == "Those who tied had no cards left. Purple takes 12 cards"
    assert tab.counts("status") == ["spent", "in", "in", "spent"]


def test_an_ace_a_win_by_one_and_a_change_of_lead_are_moments():
    tab = dealt("", stacked("9H 3C 2C AS 4H", "5D 4D AD KS 9C")).turn(5)
    assert moments(tab) == [(), ("close",), ("ace", "lead"), ("ace", "close"), ()]


def test_an_ace_that_loses_is_no_moment():
    assert moments(dealt("ranking=ace-low", stacked("AH", "5D")).turn()) == [()]


def test_only_the_last_card_is_the_last():
    tab = dealt("", stacked()).press("auto").wait()
    clashes = [f for f in tab.frames if any(isinstance(cue, cues.Clash) for cue in f.cues)]
    is_last = [frame.table.scene.moments == ("last",) for frame in clashes]
    assert is_last == [False] * (len(clashes) - 1) + [True]


def test_no_moment_gives_an_answer_away():
    tab = dealt("ask=1", stacked("AH", "KD")).turn().answer(1).wait()
    assert {frame.table.scene.moments for frame in tab.frames if frame.table} == {()}
    assert tab.answer(0).scene.moments == ("ace", "close")
