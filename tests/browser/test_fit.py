"""Every screen fills any window, and never overflows it."""

import pytest

from tests.support.inspection import INSPECT, TOUR_DECKS, every_screen
from tests.support.stacking import NAMES, chain_of_wars

pytestmark = pytest.mark.online_only

WINDOWS = [(320, 568), (568, 320), (640, 360), (800, 450), (700, 700), (1920, 1080)]
ZOOMED_PHONES = [(180, 320), (320, 180)]
LOW_WINDOWS = [(320, 454), (568, 320), (640, 360), (750, 340), (802, 293)]
CODE = '[data-field="deal"]'
FOUR_PEOPLE = "players=person,person,person,person&seating=across"


def assert_fits(player, windows=WINDOWS + ZOOMED_PHONES):
    for window in windows:
        player.resize(*window)
        assert player.run("inspect.table()") == [], window
        least = 22 if window in ZOOMED_PHONES else 44
        assert min(player.each(".deck", "it.offsetWidth")) >= least, window


def test_the_longest_chain_of_wars_fits_and_survives_turning_the_device(visit):
    player = visit("?start=1&down=1", chain_of_wars(13, 1), script=INSPECT)
    for _ in range(13):
        player.turn()
    player.tap()
    player.wait(until="[data-wins]")
    assert len(player.faces) == 28
    assert_fits(player)
    player.wait()
    assert player.state == "over"


@pytest.mark.parametrize("players", [FOUR_PEOPLE, "players=person,computer,computer,computer"])
def test_four_seats_fit_through_their_longest_war(visit, players):
    suits = [NAMES[at : at + 13] for at in range(0, 52, 13)]
    player = visit(f"?start=1&{players}&down=0", suits, script=INSPECT)
    player.press("auto"), player.wait(until='[data-wins], [data-battles="1"]'), player.press("auto")
    assert len(player.faces) == 52
    assert_fits(player, [(320, 568), (640, 360), (1280, 800)])


def test_a_notice_hides_nothing(visit):
    player = visit("?start=1&mode=two", script=INSPECT + "Storage.prototype.setItem = null")
    player.tap(0), player.tap(1)
    assert player.sees("#toast")
    assert_fits(player, WINDOWS)


def test_two_players_with_every_aid_fit_and_keep_clear_of_a_notch(visit):
    player = visit(
        "?start=1&mode=two&seating=across&aids=compare,ladder", chain_of_wars(8, 3), script=INSPECT
    )
    for _ in range(7):
        player.turn(0, 1)
    assert_fits(player)
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.resize(844, 390)
    assert player.run("inspect.table(30)") == []


@pytest.mark.still
def test_play_and_play_again_are_in_sight_in_low_windows(visit):
    def assert_in_reach(action):
        for window in LOW_WINDOWS:
            player.resize(*window)
            selector = f'[data-action="{action}"], .toolbar button'
            assert player.run("it => inspect.outOfReach(it)", selector) == [], window

    player = visit(f"?{FOUR_PEOPLE}&ask=1", script=INSPECT)
    assert_in_reach("play")
    player.press("page-rules")
    assert_in_reach("play")
    player.page.locator(CODE).scroll_into_view_if_needed()
    assert player.run("it => inspect.outOfReach(it)", CODE) == []
    player.page.fill(CODE, "panda")
    player.press("play"), player.press("auto")
    assert_in_reach("skip")
    player.wait()
    assert_in_reach("again")


@pytest.mark.still
def test_everything_fits_a_phone_whose_font_is_twice_the_size(visit):
    player = visit("", TOUR_DECKS, script=INSPECT)
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    assert player.run("getComputedStyle(document.body).fontSize") == "32px"
    for screen in every_screen(player):
        assert player.run("inspect.clipped()") == [], screen


@pytest.mark.still
def test_long_names_are_whole_on_a_small_phone(visit):
    player = visit("?who=1", script=INSPECT)
    player.resize(320, 568)
    player.page.fill('[data-field="new-player"]', "Grandma Jo")
    player.press("play")
    assert player.each(".name", "it.innerText") == ["Grandma Jo", "Computer"]
    assert player.run("inspect.clipped()") == []
    assert min(player.each(".name", "parseFloat(getComputedStyle(it).fontSize)")) >= 12
