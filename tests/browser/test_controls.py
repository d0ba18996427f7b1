"""Fingers, mouse and keys."""

import pytest

from tests.support.stacking import ONE_WAR

pytestmark = pytest.mark.online_only


def send_key(player, **fields):
    """A key from a layout that Playwright does not have. Returns whether the page let it be."""
    script = "fields => document.body.dispatchEvent(new KeyboardEvent('keydown', fields))"
    return player.run(script, {"bubbles": True, "cancelable": True, **fields})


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
    player.press("menu")
    player.page.uncheck('[name="letter_keys"]')
    player.press("close")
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


def test_two_fingers_at_once_with_a_palm_resting(visit):
    player = visit("?start=1&mode=two", has_touch=True, is_mobile=True)
    devtools = player.page.context.new_cdp_session(player.page)
    places = [(10, 420), player.centre('[data-deck="0"]'), player.centre('[data-deck="1"]')]
    points = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(places)]
    for down in (points[:1], points):
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
    player.expect('[data-card="5D"]')
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert player.faces == ["9H", "5D"]
    player.wait()
    assert player.won == [2, 0]


def test_mashing_skips_no_war_and_never_zooms_selects_or_opens_a_menu(visit):
    player = visit("?start=1", ONE_WAR, has_touch=True, is_mobile=True)
    deck, words = player.centre('[data-deck="0"]'), player.centre(".near .line")
    for _ in range(5):
        player.page.touchscreen.tap(*deck)
        player.wait(100)
    assert player.faces == ["7H", "7S"]
    for _ in range(3):
        player.page.touchscreen.tap(*words)
    player.page.mouse.dblclick(*words)
    assert player.run("[visualViewport.scale, String(getSelection())]") == [1, ""]
    menu = "it.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    assert player.each(".deck", menu) == [False, False]


def test_tapping_on_after_the_last_card_does_not_sweep_the_result_away(visit):
    player = visit()
    player.skip_to_the_end()
    # The guard's own clock is stopped, and moved on here as 300 ms between taps would move it.
    player.run("""() => {
      const buttons = document.querySelector("#end .buttons");
      buttons.hidden = true, buttons.offsetTop, buttons.hidden = false;
      [window.guard] = buttons.getAnimations();
      guard.pause();
    }""")
    button = player.centre('#end [data-action="again"]')
    for _ in range(8):
        player.run("guard.currentTime += 300")
        player.page.mouse.click(*button)
    assert player.state == "over"
    player.run("guard.currentTime += 750")
    player.page.mouse.click(*button)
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


def test_leaving_takes_a_confirmation(visit):
    player = visit()
    player.turn()
    player.press("menu"), player.press("leave"), player.press("close"), player.press("close")
    assert (player.state, player.battles) == ("playing", 1)
    player.press("menu"), player.press("leave"), player.press("confirm")
    assert (player.state, player.focus) == ("setup", "play")
    assert not player.sees('[data-action="continue"]')
