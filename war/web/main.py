"""Takes the page over from the loader, and joins input, controller and view."""

from __future__ import annotations

import json
from typing import Any

from war.app import commands
from war.app.controller import Controller
from war.app.services import Device, Visit
from war.app.setup.links import is_on
from war.store.players import Naming
from war.web import browser
from war.web.browser import bridge, callback, document, from_js, listen, window
from war.web.input.fields import listen_to_fields
from war.web.input.keys import Keys
from war.web.input.pointers import Pointers
from war.web.language import translator
from war.web.outbox import deliver_to, send
from war.web.page import Page


def start() -> None:
    # Through a guard, like every later entry, so that an error here is told to the player.
    callback(_start)()


def _start() -> None:
    page = Page()
    visit = Visit(
        link=from_js(bridge.link),
        languages=from_js(bridge.otherLanguages),
        first_choices=from_js(bridge.firstChoices),
        hidden=from_js(bridge.hidden),
    )
    device = Device(
        storage=browser.Storage(),
        clock=browser.Clock(),
        shuffle=browser.shuffle,
        random_bytes=browser.random_bytes,
        naming=Naming(key=lambda name: bridge.nameKey(name), random_bytes=browser.random_bytes),
        can_lie_flat=bool(window.matchMedia("(pointer: coarse)").matches),
    )
    controller = Controller(device, visit, translator(), page.show)
    deliver_to(controller.do)
    Pointers(page)
    Keys(page)
    listen_to_fields(page.root)
    listen(document, "visibilitychange", _refresh)
    listen(window, "storage", _refresh)
    bridge.onBack = callback(lambda: send(commands.Press(action="back")))
    bridge.onLanguage = callback(lambda: send(commands.Translate(words=translator()), *_language()))
    orders = bridge.onCommand(callback(lambda order: send(commands.Order(command=order))))

    # What happened while Python loaded, in the order that it would have.
    early: list[object] = [commands.Refresh(is_visible=not document.hidden)]
    early += [commands.Order(command=order) for order in json.loads(orders)] + _language()
    picks, presses = from_js(bridge.picks), json.loads(bridge.presses())
    early += [commands.Choose(fields=picks)] if picks else []
    early += [commands.Begin(wish=bridge.wish, is_reload=bridge.isReload)]
    presses += ["lab"] * (is_on(visit.link, "lab") and "lab" not in visit.hidden)
    bridge.running()
    send(*(early + [commands.Press(action=action) for action in presses]))


def _refresh(_event: Any) -> None:
    send(commands.Refresh(is_visible=not document.hidden))


def _language() -> list[object]:
    """What has come of asking for a language: a pick to keep, or a failure to tell."""
    picked, has_failed = json.loads(bridge.takeLanguageNews())
    news: list[object] = [commands.Change(name="lang", value=picked)] if picked else []
    return news + [commands.Tell(key="notice.no_language")] * has_failed
