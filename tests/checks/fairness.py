"""Deals with the shipped shuffle in the real browser, and tests where the cards land."""

import json
import math

from playwright.sync_api import sync_playwright

from tests.checks.verdicts import Verdicts
from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import Player
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

DEALS = 20_000
# In slices, because MicroPython collects its garbage only on return to JavaScript.
SLICE = 200
# A fair shuffle falls outside these once in 5,000 runs.
SIGNIFICANCE = 0.0001
# The biased shuffle is the shipped one without its rejection step.
DEALER = """
import js, json
from pyscript.ffi import create_proxy
from war import Game
from war.engine.cards import PACKS
from war.web import browser

PACK = PACKS["standard"]

def biased(cards):
    for last, byte in zip(range(51, 0, -1), browser.random_bytes(51)):
        pick = byte % (last + 1)
        cards[pick], cards[last] = cards[last], cards[pick]
    return cards

def deal(name, count):
    shuffle = biased if name == "biased" else browser.shuffle
    deals = [Game(shuffle=shuffle).position().decks for _ in range(count)]
    return json.dumps([[PACK.index(card) for card in one + other] for one, other in deals])

js.window.deal = create_proxy(deal)
"""


def chi_squared(deals):
    """The statistic for card against position, and the chance of one as large from a fair deal."""
    counts = [[0] * 52 for _ in range(52)]
    for deal in deals:
        for position, card in enumerate(deal):
            counts[card][position] += 1
    expected = len(deals) / 52
    # Each deal fills every row and column once, which inflates Pearson's sum by 52/51.
    statistic = sum((count - expected) ** 2 for row in counts for count in row) / expected * 51 / 52
    freedom = 51**2
    # Wilson and Hilferty: with this many degrees of freedom, the cube root is normal.
    spread = 2 / (9 * freedom)
    score = ((statistic / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread)
    return statistic, math.erfc(score / math.sqrt(2)) / 2


def main(_arguments):
    verdicts = Verdicts()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for runtime in RUNTIMES:
            host = Host(with_python(build_site(runtime, offline=False), DEALER))
            Player(page).visit(host.address)
            for name in ("shipped", "biased"):
                slices = [page.evaluate(f"deal('{name}', {SLICE})") for _ in range(DEALS // SLICE)]
                statistic, chance = chi_squared([d for text in slices for d in json.loads(text)])
                fair = {"least": SIGNIFICANCE, "most": 1 - SIGNIFICANCE}
                verdicts.report(
                    f"{runtime}: p for {DEALS:,} deals, {name} shuffle",
                    chance,
                    f"chi-squared {statistic:,.0f}",
                    **(fair if name == "shipped" else {"most": SIGNIFICANCE}),
                )
            host.stop()
    return 1 if verdicts.missed else 0
