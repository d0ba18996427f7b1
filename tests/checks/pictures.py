"""Draws the covers and screenshots for games sites, and the pictures that the project ships."""

import argparse
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.checks.covers import COVERS, SOCIAL, cover
from tests.support.chromium import launch
from tests.support.host import Host
from tests.support.player import OFFLINE_READY, Player, rig
from tests.support.stacking import stacked
from war.tools.build.site import build_site
from war.tools.folders import SITE

# The window, and the picture's pixels to each of its own.
SCREENS = {"wide": (1280, 720, 1.5), "phone": (360, 640, 3)}
README_SCENES = ("start", "war", "four", "maths")
README_SIZE = (450, 800)
GUTTER = 20

TWO = stacked(
    "9H 3H AD KH 2C JC 4C QH 2H 3S 5C 2S 6H 4H 10D 5D 3D 7H",
    "5H JD 6S KS 2D AS 4D 8C QS 9D AH JS KD 8D 10C 9S 7C 6D",
)
FOUR = stacked("9H 3H 4S QH", "5H JD 5S 7C", "2S 6D AD KD", "8C 4D 9C 10S")


def photograph(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def drawing(browser, width, height, svg):
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        page.set_content(f'<body style="margin: 0; display: grid">{svg}')
        return photograph(page)


def scenes(open_game):
    """Plays up to each scene in turn, and yields its name and its player."""
    player = open_game("", TWO)
    player.expect(OFFLINE_READY)
    yield "start", player
    player.press("play"), player.wait()
    for _ in range(4):
        player.turn()
    player.tap()
    player.wait(until='[data-card="8C"]')
    yield "war", player
    player.wait(), player.skip_to_the_end()
    yield "end", player

    player = open_game("?players=person,computer,computer,computer&start=1", FOUR)
    player.wait()
    for _ in range(3):
        player.turn()
    player.tap()
    player.wait(until='[data-card="KD"][data-wins="true"]')
    yield "four", player

    # Another pack is not stacked, but its shuffle is seeded.
    player = open_game("?pack=numbers&score=sum&ask=1&start=1", TWO)
    player.wait(), player.turn()
    yield "maths", player


def screenshots(browser, host, width, height, scale):
    def open_game(query, decks):
        size = {"width": width, "height": height}
        context = browser.new_context(viewport=size, device_scale_factor=scale, has_touch=True)
        rig(context, decks)
        return Player(context.new_page()).visit(host.address + query)

    return {name: photograph(player.page) for name, player in scenes(open_game)}


def side_by_side(pictures):
    width, height = README_SIZE
    strip = Image.new("RGB", (len(pictures) * (width + GUTTER) - GUTTER, height), "white")
    for index, picture in enumerate(pictures):
        strip.paste(picture.resize(README_SIZE, Image.LANCZOS), (index * (width + GUTTER), 0))
    return strip


def in_256_colours(picture):
    """Half go to the gradients, which are large, and half to details, which are rare."""
    methods = (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE)
    halves = [picture.quantize(128, method).getpalette()[: 128 * 3] for method in methods]
    palette = Image.new("P", (1, 1))
    palette.putpalette(halves[0] + halves[1])
    return picture.quantize(palette=palette)


def save(picture, path):
    picture.save(path, optimize=True)
    print(path)


def draw_the_projects_own(browser):
    social = drawing(browser, *SOCIAL[:2], cover(*SOCIAL))
    save(in_256_colours(social), SITE / "static/art/social.png")
    # A maskable icon fills its square; the device cuts the corners.
    icon = (SITE / "static/icons/icon.svg").read_text("utf-8").replace(' rx="22"', "")
    for size in (192, 512):
        flat = drawing(browser, size, size, icon).quantize(16, Image.Quantize.MAXCOVERAGE)
        save(flat, SITE / f"static/icons/maskable-{size}.png")


def main(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests pictures", description=__doc__)
    parser.add_argument(
        "--covers",
        type=Path,
        metavar="DIR",
        help="draw only the covers and screenshots, and there rather than in covers/",
    )
    chosen = parser.parse_args(arguments).covers
    folder = chosen or SITE / "covers"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        parser.error(f"cannot make the folder {folder}: {fault.strerror}")
    with sync_playwright() as playwright, Host(build_site("micropython")) as host:
        browser = launch(playwright)
        for name, (width, height, layout) in COVERS.items():
            picture = drawing(browser, width, height, cover(width, height, layout))
            save(picture, folder / f"{name}-{width}x{height}.png")
        shots = {kind: screenshots(browser, host, *screen) for kind, screen in SCREENS.items()}
        for kind, pictures in shots.items():
            for name, picture in pictures.items():
                save(picture, folder / f"screenshot-{kind}-{name}.png")
        if not chosen:
            draw_the_projects_own(browser)
            strip = side_by_side([shots["phone"][name] for name in README_SCENES])
            save(in_256_colours(strip), SITE / "docs/war.png")
    return 0
