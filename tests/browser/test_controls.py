"""Fingers, mouse and keys."""

import pytest

from tests.support.stacking import ONE_WAR, stacked

pytestmark = pytest.mark.online_only

FINGERS = {"has_touch": True, "is_mobile": True}


def send_key(player, **fields):
    """A key from a layout that Playwright does not have. Returns whether the page let it be."""
    script = "fields => document.body.dispatchEvent(new KeyboardEvent('keydown', fields))"
    return player.run(script, {"bubbles": True, "cancelable": True, **fields})


def touch(player, kind, *places):
    """`places` are of all the fingers that are down, or with touchEnd of those that lift."""
    points = [{"x": x, "y": y, "id": at} for at, (x, y) in places]
    player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_keys_against_the_computer(visit):
    player = visit("")
    player.page.focus('[data-action="play"]')
    keyboard = player.page.keyboard
    keyboard.press("Enter")
    for key, battles in [
        ("Space", 1),
        ("Enter", 2),
        ("a", 3),
        ("Shift+A", 4),
        ("l", 4),
        ("Alt+a", 4),
    ]:
        keyboard.press(key)
        player.wait()
        assert player.battles == battles, key
    player.run("document.activeElement.blur()")
    keyboard.press("Space")
    player.wait()
    assert player.battles == 5
    player.page.focus('[data-action="mute"]')
    keyboard.press("Space")
    player.tap(1)
    assert player.attribute('[data-action="mute"]', "aria-pressed") == "true"
    assert player.decks == [21, 21]


def test_keys_for_two_on_any_layout_until_they_are_turned_off(visit):
    player = visit("?start=1&mode=two")
    player.page.keyboard.press("L")
    assert (player.decks, player.faces) == ([26, 25], ["5D"])
    assert send_key(player, key="q", code="KeyA")
    assert send_key(player, key="a", code="KeyA", ctrlKey=True)
    assert player.decks == [26, 25]
    send_key(player, key="a", code="KeyQ")
    player.wait()
    send_key(player, key="ф", code="KeyA"), send_key(player, key="д", code="KeyL")
    player.wait()
    assert player.battles == 2
    player.press("menu"), player.press("report")
    player.page.uncheck('[name="letter_keys"]')
    player.press("back")
    player.page.keyboard.press("a")
    player.page.focus('[data-deck="1"]')
    player.page.keyboard.press("Space")
    assert player.decks == [24, 23]


def test_a_held_key_a_double_click_and_a_long_press_each_turn_one_card(visit):
    player = visit()
    page = player.page
    for battles, key in enumerate(["a", "Space", "Enter"], 1):
        for _ in range(3):
            page.keyboard.down(key)
            player.wait()
        page.keyboard.up(key)
        player.wait()
        assert player.battles == battles
    page.mouse.dblclick(*player.centre('[data-deck="0"]'))
    assert player.attribute('[data-deck="0"]', "aria-disabled") == "true"
    player.wait()
    page.mouse.down()
    player.wait()
    page.mouse.up()
    player.wait()
    assert player.battles == 5


def test_each_of_four_decks_shows_its_key_and_a_is_left_of_l(visit):
    player = visit("?start=1&players=person,person,person,person", stacked("AS", "", "", ""))
    keys = player.each("kbd", "it.checkVisibility() && it.innerText")
    assert (keys[:2], len(set(keys))) == (["A", "L"], 4)
    assert player.centre('[data-deck="0"]')[0] < player.centre('[data-deck="1"]')[0]
    for turned, key in enumerate(keys, 1):
        player.page.keyboard.press(key.lower())
        assert player.decks == [12] * turned + [13] * (4 - turned)


def test_space_turns_a_card_after_a_button_has_been_clicked(visit):
    player = visit()
    for action in ("auto", "auto"), ("mute",), ("help", "close"):
        for each in action:
            player.press(each)
        player.wait()
        before = player.battles
        player.page.keyboard.press("Space")
        player.wait(2000)
        assert (player.state, player.battles) == ("playing", before + 1), action
    assert player.attribute('[data-action="mute"]', "aria-pressed") == "true"


def test_a_tap_skips_the_deal_and_the_dashed_slot_takes_one_too(visit):
    player = visit("", **FINGERS)
    player.press("play")
    assert player.each(".card.gone", "1")
    player.page.touchscreen.tap(*player.centre(".figure >> nth=1"))
    assert (player.each(".card.gone", "1"), player.decks) == ([], [26, 26])
    player.page.touchscreen.tap(*player.centre("[data-slot]"))
    player.expect('[data-card="9H"]')


def test_python_hears_a_touch_at_once(visit):
    script = """() => {
      const deck = document.querySelector('[data-deck="0"]');
      deck.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      return document.querySelectorAll("[data-card]").length;
    }"""
    assert visit("?start=1&mode=two", **FINGERS).run(script) == 1


@pytest.mark.both_runtimes
@pytest.mark.still
def test_a_key_that_is_a_digit_means_it_and_otherwise_its_place_does(visit):
    player = visit("?start=1&lesson=times&deal=A")
    player.turn()
    for key, code in (("è", "Digit7"), ("\u0664", "Digit9"), ("1", "KeyJ")):
        send_key(player, key=key, code=code)
    assert player.text(".quiz output") == "741"


@pytest.mark.both_runtimes
def test_every_control_answers_while_a_palm_rests_on_the_felt(visit):
    def tap_with_another_finger(selector):
        player.run("probe.forgetClick()")
        finger = 9, player.centre(selector)
        touch(player, "touchStart", palm, finger), touch(player, "touchEnd", finger)

    player = visit("?start=1&mode=two", **FINGERS)
    palm = 0, player.centre(".score >> nth=0")
    fingers = [(1 + seat, player.centre(f'[data-deck="{seat}"]')) for seat in (0, 1)]
    touch(player, "touchStart", palm), touch(player, "touchStart", palm, *fingers)
    player.expect('[data-card="5D"]')
    touch(player, "touchEnd", *fingers)
    assert player.faces == ["9H", "5D"]
    for is_on in ("true", "false"):
        tap_with_another_finger('[data-action="auto"]')
        player.expect(f'[data-action="auto"][aria-pressed="{is_on}"]')
    tap_with_another_finger('[data-action="menu"]')
    player.expect("#menu[open]")
    tap_with_another_finger('[name="speed"][value="slow"]')
    player.expect('[value="slow"]:checked')
    tap_with_another_finger('#menu [data-action="close"]')
    player.expect('[data-state="playing"]')


def test_mashing_skips_no_war_and_never_selects_or_opens_a_menu(visit):
    player = visit("?start=1", ONE_WAR, **FINGERS)
    deck, words = player.centre('[data-deck="0"]'), player.centre(".strip >> nth=0")
    for _ in range(5):
        player.page.touchscreen.tap(*deck)
        player.wait(100)
    assert player.faces == ["7H", "7S"]
    player.page.mouse.dblclick(*words)
    assert player.run("String(getSelection())") == ""
    menu = "it.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    assert player.each(".deck", menu) == [False, False]


def test_fingers_zoom_the_start_screen_but_never_the_table(visit):
    def zoom_after_a_pinch():
        for kind, gap in [("touchStart", 20), *[("touchMove", gap) for gap in (40, 70, 100)]]:
            touch(player, kind, (0, (180 - gap, 200)), (1, (180 + gap, 200)))
        touch(player, "touchEnd")
        return player.run("visualViewport.scale")

    player = visit("", **FINGERS)
    assert zoom_after_a_pinch() > 1
    player = visit(**FINGERS)
    assert zoom_after_a_pinch() == 1


def test_a_double_tap_on_a_button_is_one_action(visit):
    def double_tap(action):
        player.run("probe.forgetClick()")
        place = player.centre(f'[data-action="{action}"]:visible')
        player.page.touchscreen.tap(*place), player.page.touchscreen.tap(*place)

    player = visit("", **FINGERS)
    player.resize(320, 568)
    double_tap("help")
    assert player.sees("#help")
    player.press("close")
    player.press("page-rules"), player.choose("rule:pack", "jokers"), player.press("back")
    double_tap("common")
    assert player.each("#first-page :checked", "it.value") == ["computer", "quick", "3"]
    # Play's left end lies where the deck is about to be.
    left = player.page.locator('[data-action="play"]').bounding_box()
    place = [left["x"] + 6, left["y"] + 20]
    player.run("probe.forgetClick()")
    player.page.touchscreen.tap(*place), player.page.touchscreen.tap(*place)
    assert player.run("([x, y]) => !!document.elementFromPoint(x, y).closest('.deck')", place)
    assert (player.state, player.decks) == ("playing", [26, 26])
    double_tap("auto")
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "true"
    player.skip_to_the_end()
    double_tap("leave")
    assert (player.state, player.each("dialog[open]", "it.id")) == ("setup", [])


@pytest.mark.still
@pytest.mark.parametrize("size", [(320, 568), (640, 360)])
def test_a_child_who_keeps_tapping_or_pressing_space_does_not_lose_the_end_screen(visit, size):
    player = visit("?start=1&length=full&limit=1", **FINGERS)
    player.resize(*size)
    deck = player.centre('[data-deck="0"]')
    for press in (
        lambda: player.page.touchscreen.tap(*deck),
        lambda: player.page.keyboard.press("Space"),
    ):
        for _ in range(12):
            press(), player.wait(700)
        assert player.state == "over"
        player.wait(2000), player.press("again"), player.wait()


@pytest.mark.both_runtimes
@pytest.mark.still
def test_random_presses_through_random_games_never_crash_the_page(visit, host):
    """What one game leaves in a view shows only when the next is drawn."""
    script = """async (seed) => {
      const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
      const seen = new Set();
      for (let step = 0; step < 260 && war.dataset.state !== "failed"; step++) {
        const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? war;
        const all = top.querySelectorAll("button, [data-answer], label input");
        const skip = /^(print|marks|backup|restore|lab|language|share.*|apart|set:.*)$/;
        const live = [...all].filter((it) => it.checkVisibility() && !skip.test(it.dataset.action));
        const isUrgent = ({ dataset: it }) => it.deck || /^(play|confirm|leave)$/.test(it.action);
        const urgent = live.filter(isUrgent);
        const among = urgent.length && !below(3) ? urgent : live;
        among[below(among.length)].click();
        await probe.pass(below(3) * 900);
        seen.add(war.dataset.screen);
      }
      return [war.dataset.state !== "failed", seen.has("start") && seen.has("table")];
    }"""
    player = visit("?players=computer,computer,person&ask=1&start=1", None)
    player.turn(2), player.press("menu"), player.press("leave"), player.press("confirm")
    player.choose("mode", "computer"), player.press("play")
    assert player.state == "playing"
    assert player.run(script, 7) == [True, True]


def test_play_again_looks_unready_for_two_seconds_at_most_however_it_is_tapped(visit):
    player = visit()
    player.press("auto"), player.wait(until='[data-state="over"]')
    again, waited = '[data-action="again"]', 0
    while player.attribute(again, "aria-disabled") == "true" and waited < 5000:
        assert player.each(again, "getComputedStyle(it).opacity < 1") == [True]
        player.page.mouse.click(*player.centre(again))
        waited += player.wait(500)
    assert (player.state, 1000 <= waited <= 2000) == ("over", True)
    player.page.mouse.click(*player.centre(again))
    assert player.state == "playing"


def test_on_the_real_clock_auto_stops_while_hidden_and_goes_on_after(visit):
    player = visit(is_held=False)
    player.press("auto")
    player.expect('[data-battles="1"]')
    decks = player.run(
        "probe.hide(true), [...document.querySelectorAll('.deck b')].map(b => +b.innerText)"
    )
    player.page.wait_for_timeout(1500)
    assert (player.state, player.decks) == ("paused", decks)
    player.run("probe.hide(false)")
    player.expect(f'[data-deck="0"][data-count="{decks[0] - 1}"]')
    assert player.state == "playing"


def test_whatever_ends_a_game_takes_a_confirmation(visit):
    player = visit()
    player.turn(), player.press("menu")
    for action in ("leave", "new", "skip"):
        player.press(action), player.press("cancel")
    player.press("close")
    assert (player.state, player.battles) == ("playing", 1)
    player.press("menu"), player.press("new"), player.press("confirm")
    assert (player.state, player.battles, player.focus) == ("playing", 0, "deck 0")
    player.turn(), player.press("menu"), player.press("leave"), player.press("confirm")
    assert (player.state, player.focus) == ("setup", "play")
    assert not player.sees('[data-action="continue"]')
