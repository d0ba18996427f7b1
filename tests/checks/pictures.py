"""Redraws the README's picture from the real game, and the app's icons from icon.svg."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host
from tests.support.player import OFFLINE_READY, PHONE, Player, rig
from tests.support.stacking import stacked
from war.tools.build.site import build_site
from war.tools.folders import SITE

DECKS = stacked("9H 3H AD KH 2C 3C 4C QH", "5H JD 6S KS 2D 3D 4D 8C")
GUTTER = 24


def photograph(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def screens(browser):
    """The start screen, a war against the computer, and its last beat face to face."""
    host = Host(build_site("micropython"))
    for mode, seats in (("computer", [0]), ("two", [0, 1])):
        context = browser.new_context(viewport=PHONE, device_scale_factor=1.5)
        rig(context, DECKS)
        player = Player(context.new_page()).visit(f"{host.address}?mode={mode}")
        if mode == "computer":
            player.expect(OFFLINE_READY)
            yield photograph(player.page)
        player.press("play")
        for _ in range(4):
            player.turn(*seats)
        if mode == "two":
            player.tap(0), player.tap(1)
            player.wait(until='[data-card="QH"]')
            player.wait(until='[data-card="8C"]')
        yield photograph(player.page)
    host.stop()


def main(_arguments):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        shots = list(screens(browser))
        width, height = shots[0].size
        strip = Image.new("RGB", (len(shots) * (width + GUTTER) - GUTTER, height), "white")
        for index, shot in enumerate(shots):
            strip.paste(shot, (index * (width + GUTTER), 0))
        strip.quantize(256, Image.Quantize.MAXCOVERAGE).save(SITE / "docs/war.png", optimize=True)

        # A maskable icon fills its square; the device cuts the corners.
        icon = (SITE / "static/icons/icon.svg").read_text("utf-8").replace(' rx="22"', "")
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{icon}')
            path = SITE / f"static/icons/maskable-{size}.png"
            photograph(page).quantize(16, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    return 0
