"""Takes the page over from the loader."""

from __future__ import annotations

import json

from war.web import browser, embed
from war.web.controls import Controls
from war.web.dom import Node
from war.web.intents import Intents
from war.web.page import Page


def start() -> None:
    # Through a guard, like every later entry, so that an error here is told to the player.
    browser.callback(_start)()


def _start() -> None:
    root = Node(browser.document.getElementById("war"))
    page = Page(root)
    intents = Intents(page)
    Controls(root, intents)
    browser.listen(browser.document, "visibilitychange", intents.visibility_changed)
    browser.listen(browser.window, "storage", intents.storage_changed)
    browser.host.onCommand(browser.callback(intents.command))
    for command in json.loads(browser.host.heldCommands()):
        intents.command(command)
    page.session.set_pause("hidden", browser.document.hidden)
    page.dialogs_changed()
    page.apply_settings()
    page.change_match()
    browser.host.running()
    embed.post("ready")
    intents.grant(browser.host.wish)
    page.session.tell_notices()
