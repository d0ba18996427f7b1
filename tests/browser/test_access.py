"""Screen readers, keyboards, paper, and other ways of seeing."""

import re

import pytest

from tests.support.inspection import INSPECT, TOUR_DECKS, add_axe, every_screen
from tests.support.stacking import DOUBLE_WAR, ONE_WAR, stacked

pytestmark = pytest.mark.online_only

TURN = """(() => {
  let turn = 0;
  for (let at = it; at; at = at.parentElement) turn += parseInt(getComputedStyle(at).rotate) || 0;
  return (turn + 360) % 360;
})()"""


@pytest.mark.still
def test_a_whole_game_by_screen_reader(visit):
    player = visit(
        "", stacked("9H 3H KH 2C 3C 4C 9D 5C 6C 7C AS", "5H JD KS 2D 3D 4D 9C 5D 6D 7D QH")
    )
    page = player.page

    def activate(name):
        page.get_by_role("button", name=name).dispatch_event("click")
        player.wait()

    assert page.get_by_role("radiogroup").count() == 3
    assert page.locator("[aria-live]").count() == 1
    activate(re.compile("^Play$"))
    for _ in range(5):
        activate("Your deck")
    activate("Who is ahead?")
    page.keyboard.press("s")
    assert player.spoken == [
        "Everyone has 26 cards. Press your deck to turn a card.",
        "Nine beats five. You take 2 cards. You lead 27 to 25.",
        "Jack beats three. Computer takes 2 cards. It is 26 each.",
        "Two kings. War!",
        "Two nines. War again! New sticker: Double war!",
        "Ace beats queen. You take 18 cards. You lead 35 to 17.",
        "Battle 4. You lead 35 to 17.",
        "Battle 4. You lead 35 to 17.",
    ]
    activate("Menu")
    page.click("#recent summary")
    assert page.get_by_role("dialog", name="Menu").get_by_role("listitem").count() == 3
    assert player.text("#recent li >> nth=0") == "After 2 wars: " + player.spoken[5]
    activate("Close")
    while player.state == "playing":
        activate("Your deck")
    assert player.spoken[-1].startswith("You win! 50 cards to 2.")


def test_with_two_people_the_first_card_up_is_announced(visit):
    player = visit("?start=1&mode=two")
    player.turn(1)
    assert player.spoken[-1] == "Purple has a five."


def test_a_whole_game_by_keyboard_with_the_focus_in_sight(visit):
    def assert_focus_shows(name):
        assert player.focus == name
        assert player.each(":focus", "getComputedStyle(it).outlineStyle") == ["solid"]

    def tab_to(name):
        for _ in range(30):
            if player.focus != name:
                keyboard.press("Tab")
        assert_focus_shows(name)

    player = visit("")
    keyboard = player.page.keyboard
    tab_to("play"), keyboard.press("Space")
    assert_focus_shows("deck 0")
    for dialog in ("help", "menu", "help"):
        tab_to(dialog), keyboard.press("Enter")
        body = f'document.querySelector("#{dialog} .sheet-body").scrollTop'
        assert (player.state, player.run(body)) == ("paused", 0)
        keyboard.press("End")
        player.page.wait_for_function(body + " > 50")
        keyboard.press("Escape")
        player.expect('[data-state="playing"]')
        assert player.focus == dialog
    keyboard.press("s")
    assert player.spoken[-1] == "Battle 1. It is 26 each."
    tab_to("deck 0")
    for _ in range(26):
        keyboard.press("Space")
        player.wait(2000)
    player.wait()
    assert player.state == "over"
    assert_focus_shows("again")
    keyboard.press("Enter")
    assert (player.state, player.focus) == ("playing", "deck 0")


def test_axe_finds_nothing_on_any_screen_in_light_or_dark(visit):
    player = visit("", TOUR_DECKS, script=INSPECT)
    add_axe(player)
    for screen in every_screen(player):
        assert player.run("inspect.violations()") == [], screen
        player.page.emulate_media(color_scheme="dark")
        assert player.run("inspect.violations(['color-contrast'])") == [], screen
        player.page.emulate_media(color_scheme="light")


def test_reduced_motion_and_forced_colours(visit):
    def moves_in_a_turn():
        return player.run("""async () => {
          let moves = 0;
          document.querySelector(".deck").click();
          do moves += document.getAnimations().length;
          while (await probe.pass(200), probe.timers.size);
          return moves;
        }""")

    player = visit("?start=1", DOUBLE_WAR)
    assert moves_in_a_turn() > 0
    player.page.emulate_media(reduced_motion="reduce", forced_colors="active")
    player.page.wait_for_function("document.getAnimations().length === 0")
    assert (moves_in_a_turn(), moves_in_a_turn(), player.won) == (0, 0, [18, 0])
    player.tap()
    player.wait(until="[data-wins]")
    winner = '[data-wins="true"]'
    assert player.each(winner, "getComputedStyle(it).outlineColor") == ["rgb(255, 210, 63)"]
    assert player.each("#suit-H path", "getComputedStyle(it).fill") == ["rgb(210, 31, 60)"]


def test_each_person_reads_from_their_own_edge_until_they_sit_side_by_side(visit):
    def turns(seat):
        player.run("document.getAnimations().forEach((animation) => animation.finish())")
        parts = f".seat.colour-{seat} :is(b, .score, .name, .mascot), .card[data-seat='{seat}']"
        return set(player.each(parts, TURN))

    decks = stacked("AS", "2C", "3C", "4C")
    player = visit("?start=1&players=person,person,person,person&seating=across", decks)
    for seat in range(4):
        player.tap(seat)
    player.wait(until="[data-wins]")
    assert [turns(seat) for seat in range(4)] == [{0}, {180}, {90}, {270}]
    assert sorted(player.each(".caption:not(:empty)", TURN)) == [0, 90, 180, 270]
    for seating, edges in (("beside", [0, 0, 0, 0]), ("across", [0, 180, 90, 270])):
        player.press("menu"), player.choose("seating", seating), player.press("close")
        assert [turns(seat) for seat in range(4)] == [{edge} for edge in edges]
    player.skip_to_the_end()
    results = player.each("#result, .far-results p", f"[{TURN}, it.innerText.includes('wins!')]")
    assert sorted(results) == [[edge, True] for edge in (0, 90, 180, 270)]


def test_extensions_that_darken_or_translate_leave_the_cards_alone(visit):
    player = visit("?start=1&aids=ladder", ONE_WAR)
    player.turn()
    assert player.each('meta[name="darkreader-lock"]', "it.name") == ["darkreader-lock"]
    assert set(player.each("[data-card], .ladder, kbd", "it.translate")) == {False}


def test_the_help_prints_in_full(visit):
    def pages(height):
        paper = player.page.pdf(width="400px", height=f"{height}px")
        return len(re.findall(rb"/Type /Page\b", paper))

    player = visit("")
    player.press("help")
    assert (pages(4000), pages(400) >= 3) == (1, True)
