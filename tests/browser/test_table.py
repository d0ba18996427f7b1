"""The table and the end screen: what lies where, and that their words fit the widest font."""

import pytest

from tests.support.inspection import INSPECT
from tests.support.stacking import ONE_WAR

pytestmark = [pytest.mark.online_only, pytest.mark.still]

WINDOWS = [(320, 568), (360, 640), (640, 360), (667, 340), (800, 450), (1280, 800)]
FOUR = "?start=1&players=person,person,person,person&seating=across"
WIDE_FONT = "() => (document.documentElement.style.fontFamily = 'DejaVu Sans, Verdana')"
SMALL_TEXT = """(screen) => [...document.querySelectorAll(`${screen} :not(svg *)`)]
  .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 11).map((it) => it.textContent)"""


def boxes(player, selector):
    found = player.each(selector, "it.checkVisibility() && it.getBoundingClientRect().toJSON()")
    return [box for box in found if box]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 0


def assert_words_fit(player, screen):
    for window in WINDOWS:
        player.resize(*window)
        assert player.run("inspect.clipped()") == [], window
        assert player.run(SMALL_TEXT, screen) == [], window


@pytest.mark.parametrize(
    "query", [FOUR + "&deal=T30", "?start=1", "?start=1&mode=two&seating=beside"]
)
def test_no_button_of_the_end_screen_lies_where_a_deck_was(visit, query):
    player, decks = visit(query), {}
    for window in WINDOWS:
        player.resize(*window)
        decks[window] = boxes(player, '.deck:not([tabindex="-1"])')
    player.skip_to_the_end()
    for window in WINDOWS:
        player.resize(*window)
        buttons = boxes(player, "#end .buttons button")
        assert len(buttons) > 1
        assert not any(overlap(button, deck) for button in buttons for deck in decks[window]), (
            window
        )


def test_the_sticker_of_a_war_covers_no_card(visit):
    player, seen = visit("?start=1", ONE_WAR), 0
    for _ in range(2):
        player.tap()
        for _ in range(8):
            player.wait(300)
            for sticker in boxes(player, ".war-sticker"):
                seen += 1
                assert not any(overlap(sticker, card) for card in boxes(player, ".card:not(.gone)"))
    assert seen


@pytest.mark.parametrize("lang", ["en", "de", "ar"])
def test_the_reason_for_an_odd_war_and_the_end_fit_the_widest_font(visit, lang):
    player = visit(f"{FOUR}&deal=T427&aids=compare,ladder&lang={lang}", script=INSPECT)
    player.run(WIDE_FONT)
    player.press("auto"), player.wait(until='[data-battles="9"]')
    assert_words_fit(player, "#table")
    player.wait()
    assert_words_fit(player, "#end")


def test_four_long_names_fit_the_table_and_the_end(visit):
    player = visit(FOUR.replace("start", "who") + "&deal=T30", script=INSPECT)
    for name in ["Maximilian-Wolfg", "Wilhelmina Wurst", "Mohammed Mahmoud", "Grandma Jo-Marie"]:
        player.page.fill('[data-field="new-player"]', name), player.page.keyboard.press("Enter")
    player.press("play"), player.run(WIDE_FONT), player.wait()
    assert_words_fit(player, "#table")
    player.skip_to_the_end()
    assert player.text("#result") == "Wilhelmina Wurst wins!"
    assert_words_fit(player, "#end")


def test_a_lesson_shows_its_name_and_how_far_it_has_come(visit):
    player = visit("?start=1&lesson=times", script=INSPECT)
    player.run(WIDE_FONT), player.wait()
    assert player.each("#table .chips span", "it.innerText") == ["Times tables", "0 of 10"]
    player.turn()
    assert player.text(".progress") == "1 of 10"
    assert_words_fit(player, "#table")
