"""The game inside another site's page."""

import re

import pytest

from tests.support.player import OFFLINE_READY
from tests.support.stacking import ONE_WAR
from war.tools.folders import SITE

PORTAL = """<!doctype html><link rel="icon" href="data:,"><body style="height:300vh;margin:0">
<input autofocus><iframe src="{address}" width="340" height="560" {attributes}></iframe>
<iframe srcdoc=""></iframe>
<script>
  const heard = [];
  addEventListener("message", ({{ data }}) => heard.push(data));
  const send = (data) => frames[0].postMessage(data, "*");
  document.querySelector("iframe").onload = () => {early};
</script>"""


@pytest.fixture
def embed(new_player, serve, site):
    """Opens a page on another site, in a private window, with the game in a frame."""

    def open_portal(query="?start=1", attributes="", early="0", headers=None, **options):
        game = serve(site, headers=headers)
        markup = PORTAL.format(address=game.address + query, attributes=attributes, early=early)
        portal = serve({"index.html": markup.encode()})
        player = new_player(ONE_WAR, **options)
        player.page.goto(portal.address.replace("127.0.0.1", "localhost"))
        player.frame = player.page.query_selector("iframe").content_frame()
        return player.ready()

    return open_portal


def command(player, *messages):
    """Returns once the game has had the messages."""
    player.run(
        "() => { window.done = new Promise(r => onmessage = e => e.data === 'done' && r()) }"
    )
    for message in [*messages, "done"]:
        is_command = message in ("pause", "resume", "mute", "unmute")
        data = {"target": "war", "command": message} if is_command else message
        player.page.evaluate("data => send(data)", data)
    player.run("done")


def heard(player, count):
    player.page.wait_for_function(f"heard.length >= {count}")
    return player.page.evaluate("heard")


@pytest.mark.parametrize("attributes", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandbox"])
def test_it_plays_reports_and_leaves_the_focus_and_scrolling_alone(embed, attributes):
    headers = {"Access-Control-Allow-Origin": "*"} if attributes else None
    player = embed(attributes=attributes, headers=headers)
    page = player.page
    assert (player.state, page.evaluate("document.activeElement.tagName")) == ("playing", "INPUT")
    page.mouse.click(*player.centre(".near .line"))
    for key in ("Space", "Enter", "a"):
        page.keyboard.press(key)
        player.wait()
    assert (player.battles, page.evaluate("scrollY")) == (2, 0)
    player.skip_to_the_end()
    page.keyboard.press("Space")
    events = [{"event": event} for event in ("ready", "start", "pause", "resume")]
    events.append({"event": "end", "result": 0, "battles": 22})
    assert heard(player, 5) == [{"source": "war", **event} for event in events]
    assert page.evaluate("scrollY") == 0


def test_commands_early_foreign_and_malformed(embed):
    player = embed(early='send({ target: "war", command: "pause" })')
    player.expect('[data-state="paused"]')
    player.turn()
    assert player.decks == [26, 26]
    player.press("help")
    player.run("probe.hide(true)")
    command(player, "resume")
    player.run("probe.hide(false)")
    assert player.state == "paused"
    player.press("close")
    player.page.frames[2].evaluate("parent[0].postMessage({target: 'war', command: 'pause'}, '*')")
    malformed = [None, 3, [], {"command": "pause"}, {"target": "war", "command": ["pause"]}]
    command(player, *malformed, {"target": "war"}, {"target": "war", "command": "deal"})
    assert player.state == "playing"
    assert [message["event"] for message in heard(player, 4)] == [
        "ready",
        "start",
        "pause",
        "resume",
    ]


def test_the_hosts_mute_is_obeyed_and_its_unmute_never_overrides_the_players(embed):
    def is_silent_after(*commands):
        command(player, *commands)
        before = player.run("notes")
        player.turn()
        return player.run("notes") == before

    count_notes = """window.notes = 0; const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) }"""
    player = embed(script=count_notes)
    player.turn()
    player.frame.wait_for_function("document.querySelector('.deck').click(), probe.pass(), notes")
    assert is_silent_after("mute")
    assert not is_silent_after("unmute")
    player.press("mute")
    assert is_silent_after("mute", "unmute")


def test_it_runs_under_the_content_security_policy_in_the_docs(new_player, serve, site):
    docs = (SITE / "docs/hosting.md").read_text("utf-8")
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", docs, re.M)
    host = serve(site, headers={"Content-Security-Policy": policy})
    player = new_player(ONE_WAR).visit(host.address + "?start=1")
    player.expect(OFFLINE_READY)
    player.turn(), player.turn()
    player.skip_to_the_end()
    assert player.state == "over"
