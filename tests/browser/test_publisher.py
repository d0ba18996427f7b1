"""What a publisher's options do in a browser, and the demonstration page."""

import json

from tests.support.player import OFFLINE_READY
from tests.support.releases import play_a_battle, published, unplug
from war.tools.folders import SITE
from war.tools.serve import DEMO

TITLE = """</title><script>alert("$& \\1")</script> static/art {{name}} &amp; حرب"""
STORED = "({ ...localStorage })"


def test_scripts_title_and_address_online_and_offline(new_player, serve, errors):
    scripts = (
        b"var seen = [war.dataset.state] // and no new line",
        b'seen.push("second"); throw new Error("the publisher\'s")',
    )
    host = serve(published(scripts=scripts, title=TITLE, url="https://example.org/war/"))
    player = new_player()
    held = []
    player.page.route("**/script-*", lambda route: held.append(route))
    player.page.goto(host.address + "?start=1", wait_until="commit")
    # The game waits for a slow script, so that it misses no event.
    player.page.wait_for_function("window.progress?.value === 1")
    player.page.wait_for_timeout(700)
    for route in held:
        route.continue_()
    player.page.unroute("**/script-*")
    assert player.ready().run("seen") == ["loading", "second"]

    unplug(player, host)
    assert [path for path, _ in host.sent if "social" in path] == []
    play_a_battle(player.reload())
    assert (player.run("seen"), player.page.title()) == (["loading", "second"], TITLE)
    manifest = player.run(
        "fetch(document.querySelector('[rel=manifest]').href).then(r => r.text())"
    )
    assert json.loads(manifest)["name"] == TITLE
    assert errors == ["the publisher's"] * 2
    errors.clear()


def test_saves_under_the_path_are_taken_over_and_then_follow_the_name(new_player, serve):
    host = serve(published(), "/html/1/")
    player = new_player().visit(host.address + "?start=1")
    player.expect(OFFLINE_READY)
    play_a_battle(player)
    others = {"war:/html/1/inner/:save": "another copy's", "war:/html/1/:later-aside-1": "kept"}
    player.run("more => void Object.assign(localStorage, more)", others)
    before = player.run(STORED)

    host.put(published(storage_name="my war"), "/html/1/")
    player.page.goto(host.address)
    player.expect('meta[name="war-storage"]')
    moved = {key.replace("war:/html/1/:", "war:my%20war:"): text for key, text in before.items()}
    assert player.ready().run(STORED) == moved | {"war:/html/1/:taken-over": "my%20war"}

    # A second upload, of another release, leaves the first one's offline files alone.
    host.put(published(storage_name="my war", title="Second"), "/html/2/")
    second = host.address.replace("/html/1/", "/html/2/")
    assert player.visit(second + "?start=1").battles == 1
    play_a_battle(player)
    player.expect(OFFLINE_READY)
    host.put(published(storage_name="/html/1/"), "/html/3/")
    assert player.visit(second.replace("/html/2/", "/html/3/?start=1")).battles == 0
    unplug(player, host)
    assert player.visit(host.address + "?start=1").battles == 2
    assert player.page.title() != "Second"


def test_taking_over_replaces_no_save_and_happens_once(new_player, serve):
    host = serve(
        published(storage_name="mine") | {"blank.html": b'<link rel="icon" href="data:,">'}
    )
    host.faults = {".wasm": "stalled"}
    player = new_player()
    player.page.goto(host.address + "blank.html")
    stored = {"war:mine:a": "newer", "war:/:a": "older", "war:/:b": "only"}
    player.run("more => void Object.assign(localStorage, more)", stored)
    player.page.goto(host.address)
    player.run("localStorage['war:/:c'] = 'from a tab left open'")
    player.page.reload()
    assert player.run(STORED) == {
        "war:mine:a": "newer",
        "war:/:a": "older",
        "war:mine:b": "only",
        "war:/:c": "from a tab left open",
        "war:/:taken-over": "mine",
    }


def open_demo(new_player, serve):
    host = serve(published() | {DEMO: (SITE / DEMO).read_bytes()})
    player = new_player(viewport={"width": 390, "height": 844})
    player.page.goto(host.address + DEMO)
    player.frame = player.page.query_selector("iframe").content_frame()
    return player.ready()


def send(player, command):
    player.page.get_by_role("button", name=command, exact=True).click()


def heard(player, last):
    """The events that the page lists, oldest first, once `last` is the newest."""
    lines = player.page.get_by_role("listitem").filter(has_text="heard")
    lines.first.filter(has_text=f'"{last}"').wait_for()
    return [json.loads(line.removeprefix("heard"))["event"] for line in lines.all_inner_texts()][
        ::-1
    ]


def test_the_demonstration_page_works_and_fits_a_phone(new_player, serve):
    player = open_demo(new_player, serve)
    player.frame.click('[data-action="play"]')
    send(player, "pause"), send(player, "resume")
    assert heard(player, "resume") == ["ready", "start", "pause", "resume"]
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390
