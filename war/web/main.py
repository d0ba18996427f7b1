"""Takes the page over from the loader, and joins input, controller and view."""

from __future__ import annotations

import json
from typing import Any

from war.app import commands
from war.app.controller import Controller
from war.web import browser, outbox
from war.web.browser import bridge, callback, document, fields_of, listen, window
from war.web.input.keys import Keys
from war.web.input.pointers import Pointers
from war.web.language import translator
from war.web.page import Page


def start() -> None:
    # Through a guard, like every later entry, so that an error here is told to the player.
    callback(_start)()


def _start() -> None:
    early: list[object] = [commands.Refresh(not document.hidden)]
    link = fields_of(window.location.search)
    page = Page(lambda command: controller.do(command))
    controller = Controller(
        browser.Storage(), browser.Clock(), browser.shuffle, translator(), link, page.show
    )

    outbox.deliver_to(controller.do)

    def refresh(_event: Any) -> None:
        controller.do(commands.Refresh(not document.hidden))

    def translate() -> None:
        controller.do(commands.Translate(translator()), *_language_picked())

    Pointers(page)
    Keys(page)
    listen(document, "visibilitychange", refresh)
    listen(window, "storage", refresh)
    bridge.onLanguage = callback(translate)
    orders = bridge.onCommand(callback(lambda order: controller.do(commands.Order(order))))
    early += [commands.Order(order) for order in json.loads(orders)]
    if bridge.picked:
        early.append(commands.Choose(fields_of(bridge.picked)))
    bridge.running()
    controller.do(*(early + _language_picked() + [commands.Begin(bridge.wish)]))
    if link.get("lab", "").strip() == "1":
        page.act("lab")
    elif page.dialogs.topmost:
        page.dialogs.tell()


def _language_picked() -> list[object]:
    picked, bridge.pickedLanguage = bridge.pickedLanguage, ""
    return [commands.Change("lang", picked)] if picked else []
