"""Screen readers, keyboards, and other ways of seeing."""

import pytest

from tests.support.stacking import DOUBLE_WAR, ONE_WAR, stacked
from war.tools.runtime import Pin, fetch

pytestmark = pytest.mark.online_only

AXE = Pin(
    "axe",
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
VIOLATIONS = """async () => {
  document.getAnimations().forEach((animation) => animation.finish());
  probe.isHeld = false;
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  probe.isHeld = true;
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""
IS_TURNED = """(() => {
  let turns = 0;
  for (let at = it; at; at = at.parentElement) {
    const { transform, rotate } = getComputedStyle(at);
    turns += (new DOMMatrix(transform).a < 0) + (rotate === "180deg");
  }
  return turns === 1 && it.checkVisibility();
})()"""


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
    activate("Play")
    for _ in range(5):
        activate("Your deck")
    activate("You lead 35 to 17.")
    page.keyboard.press("s")
    assert player.spoken == [
        "The cards are dealt, 26 each. Press your deck to turn a card.",
        "Your nine beats five. You take 2, and lead 27 to 25.",
        "The computer’s jack beats three. It takes 2, for 26 each.",
        "Two kings. War!",
        "Two nines. War again!",
        "Your ace beats queen. You take 18, and lead 35 to 17.",
        "Battle 4. You lead 35 to 17.",
        "Battle 4. You lead 35 to 17.",
    ]
    activate("Menu")
    page.click("#recent summary")
    assert page.get_by_role("dialog", name="Menu").get_by_role("listitem").all_inner_texts() == [
        "After 2 wars: " + player.spoken[5],
        player.spoken[2],
        player.spoken[1],
    ]
    activate("Close")
    while player.state == "playing":
        activate("Your deck")
    assert player.spoken[-1] == "You win! 50 cards to 2."


def test_stopping_fast_auto_says_where_the_game_stands(visit):
    player = visit("?start=1", ONE_WAR)
    player.press("menu"), player.choose("speed", "fast"), player.press("close")
    player.press("auto")
    player.wait(until='[data-war="true"]')
    player.press("auto")
    assert player.spoken[1:] == ["Battle 1. It is 26 each. A war is on."]


def test_a_whole_game_by_keyboard_with_the_focus_somewhere_sensible(visit):
    def tab_to(name):
        for _ in range(30):
            keyboard.press("Tab")
            if player.focus == name:
                assert player.each(":focus", "getComputedStyle(it).outlineStyle") == ["solid"]
                return
        pytest.fail(f"Tab never reaches {name}")

    player = visit("")
    keyboard = player.page.keyboard
    tab_to("play"), keyboard.press("Space")
    assert (player.focus, player.decks) == ("deck 0", [26, 26])
    for dialog in ("help", "menu"):
        tab_to(dialog), keyboard.press("Enter")
        assert (player.state, player.focus) == ("paused", "close")
        keyboard.press("Escape")
        player.expect('[data-state="playing"]')
        assert player.focus == dialog
    tab_to("deck 0")
    for _ in range(28):
        keyboard.press("Space")
        player.wait()
    assert (player.state, player.focus) == ("over", "result")
    tab_to("again"), keyboard.press("Enter")
    assert (player.state, player.focus) == ("playing", "deck 0")


def test_axe_finds_nothing_on_any_screen_in_light_or_dark(visit):
    def audit(screen):
        for scheme in ("light", "dark"):
            player.page.emulate_media(color_scheme=scheme)
            assert player.run(VIOLATIONS) == [], (screen, scheme)

    player = visit("?length=full&won=under", ONE_WAR)
    player.run((fetch(AXE) / "axe.min.js").read_text("utf-8") + "; 0")
    audit("start")
    player.choose("length", "quick"), player.press("play"), player.switch_on("compare", "ladder")
    player.turn()
    audit("table")
    player.turn()
    player.press("help"), audit("help"), player.press("close")
    # On its side, the paused table shows around the menu, and is audited with it.
    player.page.set_viewport_size({"width": 640, "height": 360})
    player.press("menu"), audit("menu"), player.press("close")
    player.skip_to_the_end()
    audit("end")


def test_reduced_motion_and_forced_colours(visit):
    def moves_in_a_turn():
        return player.run("""async () => {
          let moves = 0;
          document.querySelector(".deck").click();
          do moves += document.getAnimations().filter((it) => it.effect.getKeyframes()
            .some((frame) => frame.transform || frame.translate || frame.scale)).length;
          while (await probe.pass(200), probe.timers.size);
          return moves;
        }""")

    player = visit("?start=1", DOUBLE_WAR)
    assert moves_in_a_turn() > 0
    player.page.emulate_media(reduced_motion="reduce", forced_colors="active")
    player.page.wait_for_function("document.getAnimations().length === 0")
    assert (moves_in_a_turn(), moves_in_a_turn(), player.won) == (0, 0, [18, 0])
    player.tap()
    player.wait(until=".winner")
    assert player.each(".winner", "getComputedStyle(it).outlineColor") == ["rgb(255, 210, 63)"]
    assert player.each("#suit-H path", "getComputedStyle(it).fill") == ["rgb(210, 31, 60)"]


def test_purple_reads_everything_the_right_way_up_in_two_players(visit):
    player = visit("?start=1&mode=two", ONE_WAR[::-1])
    player.turn(0, 1)
    parts = ":is(.deck b, .won b, .name, .card, .sticker, .caption)"
    assert player.each(f'[data-side="1"] {parts}, .battle .far', IS_TURNED) == [True] * 7
    assert player.each(f'[data-side="0"] {parts}', IS_TURNED) == [False] * 6
    player.turn(0, 1)
    assert player.each(".caption", "it.innerText") == ["Purple takes 10"] * 2
    player.skip_to_the_end()
    assert player.each(".headline", f"[it.innerText, {IS_TURNED}]") == [
        ["Purple wins!", True],
        ["Purple wins!", False],
    ]
