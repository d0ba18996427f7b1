"""Plays the page as a person would."""

import json
from functools import cached_property
from pathlib import Path

from tests.support.stacking import bytes_that_deal

PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
OFFLINE_READY = "#offline-ready:not([hidden])"
PHONE = {"width": 360, "height": 640}


def rig(context, decks=None, is_held=True):
    """Stack the deck in every page of a context. While time is held, `Player.wait` moves it on."""
    deal = json.dumps(decks and bytes_that_deal(decks))
    context.add_init_script(f"{PROBE}\nprobe.deal = {deal}; probe.isHeld = {json.dumps(is_held)};")


def _unmarked(text):
    return text.replace("\u2068", "").replace("\u2069", "")


class Player:
    """`frame` holds the game: the page itself, or a frame within it."""

    def __init__(self, page):
        self.page = page
        self.frame = page.main_frame

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def visit(self, address):
        self.page.goto(address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.expect('#war:not([data-state="loading"])')
        return self

    def expect(self, selector):
        self.frame.wait_for_selector(selector, state="attached")

    def run(self, script, value=None):
        return self.frame.evaluate(script, value)

    def each(self, selector, script):
        return self.frame.eval_on_selector_all(selector, f"all => all.map(it => {script})")

    def attribute(self, selector, name):
        return self.frame.get_attribute(selector, name)

    def text(self, selector):
        """Without the marks that keep a name's direction."""
        return _unmarked(self.frame.inner_text(selector))

    def sees(self, selector):
        return self.frame.is_visible(selector)

    @property
    def state(self):
        return self.attribute("#war", "data-state")

    @property
    def battles(self):
        return int(self.attribute("#war", "data-battles"))

    @property
    def decks(self):
        return self.each("[data-deck]", "+it.dataset.count")

    @property
    def won(self):
        return self.each("[data-won]", "+it.dataset.count")

    @property
    def faces(self):
        """The cards that have been compared, seat by seat."""
        return self.each("[data-card]", "it.dataset.card")

    @property
    def spoken(self):
        return [_unmarked(sentence) for sentence in self.run("probe.spoken")]

    @property
    def focus(self):
        return self.run(
            "(({id, dataset} = document.activeElement) =>"
            " dataset.action ?? (dataset.deck ? `deck ${dataset.deck}` : id))()"
        )

    def stored(self, name):
        return self.run("name => localStorage.getItem(warHost.prefix + name)", name)

    def store(self, name, text):
        self.run(
            "([name, text]) => localStorage.setItem(warHost.prefix + name, text)", [name, text]
        )

    def centre(self, selector):
        box = self.frame.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, seat=0):
        # By place, as a hand does: Playwright would wait for a deck that takes no tap.
        self.run("probe.forgetClick()")
        self.page.mouse.click(*self.centre(f'[data-deck="{seat}"]'))

    def click(self, selector):
        self.run("probe.forgetClick()")
        self.frame.click(selector)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def press(self, action):
        has_dialog = self.run('probe.forgetClick(), !!document.querySelector("dialog[open]")')
        scope = "dialog[open] " if has_dialog else ""
        self.frame.locator(f'{scope}[data-action="{action}"]:visible').last.click()

    def choose(self, name, value):
        self.run("probe.forgetClick()")
        self.frame.check(f'[name="{name}"][value="{value}"]')

    def add_player(self, name):
        """On Who's playing."""
        self.frame.fill('[data-field="new-player"]', name)
        self.page.keyboard.press("Enter")

    def download(self, action):
        with self.page.expect_download() as started:
            self.press(action), self.wait()
        return started.value.path().read_bytes()

    def switch_on(self, *settings):
        self.press("menu")
        for setting in settings:
            self.frame.check(f'[name="{setting}"]')
        self.press("close")

    def wait(self, time=None, until=None):
        """Let the game's time pass: this long, until a selector matches, or until it is idle."""
        return self.run("([time, until]) => probe.pass(time ?? Infinity, until)", [time, until])

    def turn(self, *seats):
        for seat in seats or [0]:
            self.tap(seat)
        self.wait()

    def skip_to_the_end(self):
        self.press("menu")
        self.press("skip")
        self.press("confirm")
        self.wait()
