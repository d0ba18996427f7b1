"""Draws the pictures that the project ships."""

import argparse
import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from war.tools import cli
from war.tools.build.branding import PREVIEW, WORDLESS_PREVIEW
from war.tools.build.site import build_site
from war.tools.covers import art, draw
from war.tools.folders import SITE
from war.tools.kit.brand import Brand

README_SCENES = ("start", "war", "four", "maths")
README_SIZE = (450, 800)
GUTTER = 20


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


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


def draw_previews(browser):
    for path, layout in {
        PREVIEW: art.wide,
        WORDLESS_PREVIEW: art.wide_and_wordless,
    }.items():
        svg = art.cover(1200, 630, layout, Brand())
        save(in_256_colours(opened(draw.drawing(browser, 1200, 630, svg))), path)


def draw_icons(browser):
    # A maskable icon fills its square; the device cuts the corners.
    icon = (SITE / "static/icons/icon.svg").read_text("utf-8").replace(' rx="22"', "")
    for size in (192, 512):
        drawn = opened(draw.drawing(browser, size, size, icon))
        flat = drawn.quantize(16, Image.Quantize.MAXCOVERAGE)
        save(flat, SITE / f"static/icons/maskable-{size}.png")


def main(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests pictures", description=__doc__)
    parser.add_argument("--covers", metavar="DIR", help="run `war covers --out DIR` instead")
    if folder := parser.parse_args(arguments).covers:
        return cli.main(["covers", "--out", folder])
    site = build_site("micropython", offline=False)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        draw_previews(browser)
        draw_icons(browser)
        shots = draw.screenshots(browser, site, "phone", Brand())
        strip = side_by_side([opened(shots[name]) for name in README_SCENES])
        save(in_256_colours(strip), SITE / "docs/war.png")
    return 0
