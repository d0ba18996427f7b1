"""`war covers`: draws the covers that games sites ask for, and photographs the game."""

from __future__ import annotations

from itertools import count
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from war.engine.events import TurnedUp
from war.engine.game import Game
from war.engine.rules import Rules
from war.tools.build.assets import Files
from war.tools.build.release import PAGE
from war.tools.build.site import build_site
from war.tools.chromium import find_chromium
from war.tools.covers.art import COVERS, cover
from war.tools.errors import ToolError, UsageError
from war.tools.files import replacing
from war.tools.kit.brand import Brand
from war.tools.kit.publisher import Publisher
from war.tools.serve import MEDIA_TYPES

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Route

# The window, and the picture's pixels to each of its own.
SCREENS = {"wide": (1280, 720, 1.5), "phone": (360, 640, 3)}
# The browser is handed the site's files directly, so nothing is asked of this address.
_ADDRESS = "http://localhost/"
_MOST_LOOKS = 600
# The milliseconds by which a card that has left its deck shows its face.
_TURNING = 100
# Shrinks each line of a name until it is no wider than its place.
_FIT_NAME = """async () => {
  await document.fonts.load("1em Cover");
  for (const name of document.querySelectorAll("[data-room]")) {
    const scale = Math.min(1, name.dataset.room / name.getBBox().width);
    name.setAttribute("transform", `scale(${scale})`);
  }
}"""
_TAP_OR_FIND = """(selector) => {
  if (document.querySelector(selector)) return true;
  document.querySelector('[data-deck="0"]:not([aria-disabled="true"])')?.click();
}"""


def write_covers(folder: Path, brand: Brand) -> int:
    """Return how many pictures were written. No other file in the folder is touched."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise ToolError(
            'covers need the extra "covers": in the game\'s source, run `pip install ".[covers]"`'
        ) from None
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file: give --out a folder")
    program, pictures = find_chromium(), {}
    site = build_site("micropython", offline=False, publisher=Publisher(brand=brand))
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
            for name, (width, height, layout) in COVERS.items():
                svg = cover(width, height, layout, brand)
                pictures[f"{name}-{width}x{height}.png"] = drawing(browser, width, height, svg)
            for kind in SCREENS:
                for name, picture in screenshots(browser, site, kind, brand).items():
                    pictures[f"screenshot-{kind}-{name}.png"] = picture
    except Error as fault:
        raise ToolError(f"{program} failed: {fault.message.splitlines()[0]}") from None
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        with replacing(folder / name) as draft:
            draft.write_bytes(picture)
    return len(pictures)


def drawing(browser: Browser, width: int, height: int, svg: str) -> bytes:
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        page.set_content(f'<body style="margin: 0; display: grid">{svg}')
        page.evaluate(_FIT_NAME)
        return page.screenshot()


def screenshots(browser: Browser, site: Files, kind: str, brand: Brand) -> dict[str, bytes]:
    """By scene. Each is reached through the address and the page's public hooks."""
    deal = _deal_with_a_war()
    at_table = "?start=1&mode=computer&deal="
    four = "?start=1&players=person,computer,computer,computer&deal=PARTY"
    # The address, what to play on until, and the milliseconds that pass between looks.
    scenes = {
        "start": ("", '[data-state="setup"]', 100),
        "war": (at_table + deal, _third_battle(deal, seats=2, rounds=2), 100),
        "end": (at_table + deal, '[data-state="over"]', 2000),
        "four": (four, _third_battle("PARTY", seats=4, rounds=1), 100),
        "maths": (at_table + "SUMS&lesson=adding", "[data-asking]", 100),
    }
    if "learn" in brand.hide:
        del scenes["maths"]

    def answer(route: Route) -> None:
        path = urlsplit(route.request.url).path.removeprefix("/") or PAGE
        if path in site:
            route.fulfill(body=site[path], content_type=MEDIA_TYPES[PurePosixPath(path).suffix])
        else:
            route.abort()

    width, height, scale = SCREENS[kind]
    pictures = {}
    for name, (query, selector, step) in scenes.items():
        with browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            has_touch=kind == "phone",
            locale="en",
            reduced_motion="reduce",
        ) as page:
            page.route("**", answer)
            page.clock.install(time=0)
            page.goto(_ADDRESS + query)
            _play_until(page, selector, step)
            pictures[name] = page.screenshot()
    return pictures


def _play_until(page: Page, selector: str, step: int) -> None:
    """With the page's clock held, so that a slow machine gets the same pictures."""
    page.wait_for_selector('#war:not([data-state="loading"])', state="attached")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    for _ in range(_MOST_LOOKS):
        if page.evaluate(_TAP_OR_FIND, selector):
            page.clock.run_for(_TURNING)
            return
        page.clock.run_for(step)
    raise ToolError(f"the game never showed {selector}")


def _deal_with_a_war() -> str:
    """A code that the first seat wins, whose first war is its third battle."""

    def suits(deal: str) -> bool:
        game = Game(Rules(), deal=deal)
        wars = [game.play_battle().wars for _ in range(3)]
        while game.outcome is None:
            game.play_battle()
        return wars == [0, 0, 1] and game.outcome.winner == 0

    return next(filter(suits, (f"STAR{number}" for number in count())))


def _third_battle(deal: str, seats: int, rounds: int) -> str:
    """A selector for the last card that it turns up."""
    game = Game(Rules(players=seats), deal=deal)
    for _ in range(2):
        game.play_battle()
    events = [event for seat in [*range(seats)] * rounds for event in game.flip(seat)]
    cards = [event.card for event in events if isinstance(event, TurnedUp)]
    return f'[data-card="{cards[-1]}"]'
