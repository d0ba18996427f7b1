"""Tactics at the table."""

import pytest

from tests.support.fakes import WORDS
from tests.support.inspection import INSPECT, add_axe
from tests.support.stacking import stacked

pytestmark = pytest.mark.online_only

DECKS = stacked("9H 3C KS 2C 4C 5C 6C AH", "5D JD KC 2D 4D 5H 6D 7H")
PLAYABLE = '[data-pick][aria-disabled="false"]'


def hand(player, seat):
    return player.each(f'button[data-hand="{seat}"]', "it.dataset.pick")


def pick(player, selector):
    player.click(selector), player.wait()


@pytest.mark.still
@pytest.mark.parametrize("rival", ["easy", "medium", "hard"])
def test_each_rival_greets_is_played_to_the_end_and_has_a_last_word(visit, rival):
    player = visit(f"?start=1&hand=3&rival={rival}&deal=kiwi")
    player.wait()
    assert player.text(".greeting") == WORDS(f"rival.{rival}.hello")
    while player.state == "playing":
        player.page.keyboard.press("Space"), player.wait()
    result = {"0": "lost", "1": "won", "draw": "drew"}[player.attribute("#war", "data-result")]
    assert player.text(".last-word") == WORDS(f"rival.{rival}.{result}")
    assert sum(player.won) == 52


@pytest.mark.both_runtimes
def test_the_turn_the_lead_and_the_hints_are_plain_and_a_match_is_a_war(visit):
    player = visit("?start=1&hand=3&rival=easy", DECKS)
    player.wait()
    assert (hand(player, 0), hand(player, 1)) == (["9H", "3C", "KS"], ["5D", "JD", "KC"])
    assert player.each(PLAYABLE, "it.dataset.hand") == ["0"] * 3
    assert player.attribute(".hint use", "href") == "#hint-pick"
    pick(player, '[data-pick="9H"]')
    assert (player.faces, player.sees(".led"), hand(player, 1)) == (["JD"], True, ["KC", "2D"])
    assert player.attribute(".hint use", "href") == "#hint-beat"
    pick(player, '[data-pick="3C"]'), pick(player, '[data-pick="KS"]')
    assert (player.faces, player.each(PLAYABLE, "1"), player.focus) == (["KS", "KC"], [], "deck 0")
    player.turn()
    assert player.won == [12, 2]


@pytest.mark.still
@pytest.mark.parametrize(
    "query", ["rival=hard&lang=de", "mode=two&seating=across", "mode=two&lang=ar"]
)
def test_hands_fit_and_are_big_enough_to_hit(visit, query):
    player = visit(f"?start=1&hand=3&{query}", DECKS, script=INSPECT)
    player.wait()
    for window in [(320, 568), (640, 360), (1280, 800)]:
        player.resize(*window)
        assert player.run("[inspect.table(), inspect.clipped()]") == [[], []], window
        assert player.run("it => inspect.outOfReach(it)", PLAYABLE) == [], window
        assert min(player.each(PLAYABLE, "it.getBoundingClientRect().width")) >= 44, window
    add_axe(player)
    assert player.run("inspect.violations()") == []


@pytest.mark.still
def test_where_the_lowest_wins_so_does_the_hints_card(visit):
    decks = stacked("9H 3C KS 2C 4C 5C 6C AH", "QD JD KC 2D 4D 5H 6D 7H")
    player = visit("?start=1&hand=3&rival=easy&ranking=lowest-wins", decks)
    player.wait(), pick(player, '[data-pick="9H"]')
    assert player.attribute(".hint use", "href") == "#hint-beat-lower"
