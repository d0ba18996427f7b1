"""PyScript and its interpreters, as a build sends them."""

import pytest

from tests.support.host import with_python
from tests.support.releases import FAILED, play_a_battle, play_to_the_end
from war.tools import runtime as pins
from war.tools.build.site import build_site

pytestmark = [pytest.mark.still, pytest.mark.online_only]

PROGRAM = """
import asyncio, json
from pyscript import fetch, web, when, window
from pyscript.ffi import create_proxy, is_none, to_js
seen = [is_none(window.document.querySelector("nothing")), window.JSON.stringify(to_js({"a": "é"}))]
button = web.button("Mine", id="mine")
web.page.body.append(button)

@when("click", button)
async def finish(event):
    await asyncio.sleep(0)
    seen.extend([event.type, await fetch("mine.json").json()])
    window.document.body.setAttribute("data-seen", json.dumps(seen))
    window.setTimeout(create_proxy(lambda: {}["the cause"]), 0)
"""
PREVIOUS_PYSCRIPT = pins.Pin(
    "pyscript-previous",
    "@pyscript/core",
    "0.7.30",
    "I9CpCo7zNB0FfjnWNlce+yOqjjcbNOzkG79DhpTAdWqdMkRiLH0XvQBAFKmbO9nRznx9LQByaTe9MIrUVrhuSw==",
)


@pytest.mark.both_runtimes
def test_the_whole_pyscript_package_works_and_an_error_has_its_traceback(
    new_player, serve, site, errors
):
    host = serve(with_python(site, PROGRAM) | {"mine.json": b"[0.5]"})
    player = new_player(is_held=False).visit(host.address)
    player.expect("#mine")
    with player.page.expect_event("pageerror"):
        player.run("mine.click()")
    seen = player.run("JSON.parse(document.body.dataset.seen)")
    assert seen == [True, '{"a":"é"}', "click", [0.5]]
    assert "Traceback" in errors[0]
    assert "the cause" in errors.pop()


@pytest.mark.both_runtimes
def test_another_release_of_pyscript_needs_only_its_pin(new_player, serve, runtime, monkeypatch):
    monkeypatch.setattr(pins, "PYSCRIPT", PREVIOUS_PYSCRIPT)
    site = build_site(runtime, offline=False)
    (core,) = (pins.fetch(PREVIOUS_PYSCRIPT) / "dist").glob("core-*.js")
    assert [path for path in site if path.endswith(core.name)]
    play_to_the_end(new_player().visit(serve(site).address + "?start=1"))


@pytest.mark.both_runtimes
def test_a_common_game_does_not_wait_for_the_later_modules_and_the_lab_fetches_them(
    new_player, host, site, errors
):
    (later,) = (path for path in site if "/later-" in path)
    host.faults = {later: "missing"}
    player = new_player().visit(host.address + "?start=1")
    play_a_battle(player)
    host.faults = {}
    player.press("menu"), player.press("report"), player.press("lab")
    player.expect('[data-action="run"]')

    host.faults = {later: "missing"}
    player.page.goto(host.address + "?lab=1")
    player.expect(FAILED)
    assert "is missing" in player.text("#war")
    errors.clear()
