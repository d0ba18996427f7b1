"""The table fills any window, and never overflows it."""

import pytest

from tests.support.stacking import chain_of_wars

pytestmark = pytest.mark.online_only

WINDOWS = [(320, 568), (360, 640), (568, 320), (640, 360), (800, 450), (700, 700), (1920, 1080)]
ZOOMED_PHONES = [(180, 320), (320, 180)]
# What lies outside the window or its margin, and what is covered by something else.
FAULTS = """(margin) => {
  document.getAnimations().forEach((animation) => animation.finish());
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((it) => [it.className.baseVal ?? it.className, it.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const apart = boxes(
    ".deck, .won, .round, .auto, .lead, .player .mascot, .name, .caption, .notice");
  const cards = boxes(".card, .slot");
  const faults = [...apart, ...cards].filter(([, box]) => Math.min(
    box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < margin - 1);
  for (const [name, a] of apart) for (const [other, b] of [...apart, ...cards]) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (a !== b && across > 4 && down > 4) faults.push([`${name} on ${other}`]);
  }
  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push(["scrolls"]);
  return faults.map(([name]) => name);
}"""


def assert_fits_every_window(player):
    for width, height in WINDOWS + ZOOMED_PHONES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.run(FAULTS, 0) == [], (width, height)
        least = 44 if (width, height) in WINDOWS else 22
        assert min(player.each(".deck", "it.offsetWidth")) >= least


def test_the_longest_chain_of_wars_fits_and_survives_turning_the_device(visit):
    player = visit("?start=1&down=1", chain_of_wars(13, 1))
    player.turn()
    assert_fits_every_window(player)
    for _ in range(12):
        player.turn()
    player.tap()
    player.wait(until=".winner")
    assert len(player.faces) == 28
    assert_fits_every_window(player)
    player.wait()
    assert player.state == "over"


def test_a_notice_hides_nothing(visit):
    player = visit("?start=1&mode=two", script="Storage.prototype.setItem = null")
    player.tap(0), player.tap(1)
    assert player.each("#toast span", "it.checkVisibility()") == [True, True]
    assert_fits_every_window(player)


def test_two_players_with_every_aid_fit_and_keep_clear_of_a_notch(visit):
    player = visit("?start=1&mode=two", chain_of_wars(8, 3))
    player.switch_on("compare", "ladder")
    for _ in range(7):
        player.turn(0, 1)
    assert_fits_every_window(player)
    player.page.set_viewport_size({"width": 844, "height": 390})
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert player.run(FAULTS, 30) == []
