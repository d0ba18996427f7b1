"""The game inside another site's page, and what it says to a parent frame or a script."""

import re

import pytest

from tests.support.player import OFFLINE_READY
from tests.support.releases import FAILED, PLAYING, UPDATE, next_release, play_a_battle
from tests.support.stacking import ONE_WAR
from war.tools.folders import SITE

pytestmark = pytest.mark.still

PORTAL = """<!doctype html><link rel="icon" href="data:,"><body style="height:300vh;margin:0">
<input autofocus><iframe src="{address}" width="340" height="560" {attributes}></iframe>
<iframe srcdoc=""></iframe>
<script>
  const heard = [];
  addEventListener("message", ({{ data, source }}) => source === frames[0] && heard.push(data));
  const send = (data) => frames[0].postMessage(data, "*");
  document.querySelector("iframe").onload = () => {early};
</script>"""
# The same `heard` and `send`, for a script in the game's own page.
SCRIPT = """window.heard = [];
addEventListener("war", ({ detail }) => heard.push(detail));
window.send = ({ target, ...detail }) => dispatchEvent(new CustomEvent("war:command", { detail }));
"""
COUNT_NOTES = """window.notes = 0; const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) }"""
SPEAKER = '[data-action="mute"]'


@pytest.fixture
def embed(new_player, serve, host):
    """Opens a page on another site, in a private window, with the game in a frame."""

    def open_portal(query="?start=1", attributes="", early="0", site_name="localhost", **options):
        markup = PORTAL.format(address=host.address + query, attributes=attributes, early=early)
        portal = serve({"index.html": markup.encode()})
        player = new_player(ONE_WAR, **options)
        player.page.goto(portal.address.replace("127.0.0.1", site_name))
        player.frame = player.page.query_selector("iframe").content_frame()
        return player.ready()

    return open_portal


def post(player, *messages):
    """Returns once the game has had the messages, and the host its answers."""
    if player.frame is player.page.main_frame:
        return player.run("all => all.forEach(send)", messages)
    player.run(
        "() => void (onmessage = ({ data }) => data === 'over' && parent.postMessage(0, '*'))"
    )
    return player.page.evaluate(
        """async (all) => {
          [...all, "over"].forEach(send);
          while (!heard.includes(0)) await new Promise((resolve) => setTimeout(resolve));
          heard.splice(heard.indexOf(0), 1);
        }""",
        messages,
    )


def command(player, *names, **more):
    post(player, *({"target": "war", "command": name, **more} for name in names))


def heard(player):
    """The events since the last look."""
    post(player)
    return " ".join(player.page.evaluate("heard.splice(0).map(({ event }) => event)"))


def from_the_menu(player, *actions):
    for action in ("menu", *actions):
        player.press(action)


@pytest.mark.online_only
def test_even_in_a_sandbox_it_plays_reports_and_leaves_the_focus_and_scrolling_alone(embed, host):
    host.headers = {"Access-Control-Allow-Origin": "*"}
    player = embed(attributes='sandbox="allow-scripts"')
    page = player.page
    assert (player.state, page.evaluate("document.activeElement.tagName")) == ("playing", "INPUT")
    player.wait()
    page.mouse.click(*player.centre("#felt"))
    for key in ("Space", "Enter", "a"):
        page.keyboard.press(key)
        player.wait()
    for key in ("ArrowDown", "PageDown", "End"):
        page.keyboard.press(key)
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(200)
    assert (player.battles, page.evaluate("scrollY")) == (2, 0)
    player.skip_to_the_end()
    post(player)
    events = [{"event": event} for event in ("ready", "start", "pause", "resume")]
    events.append({"event": "end", "result": 0, "battles": 22})
    assert page.evaluate("heard") == [{"source": "war", **event} for event in events]
    page.keyboard.press("Space")
    assert (heard(player)[-9:], page.evaluate("scrollY")) == ("end start", 0)


@pytest.mark.online_only
def test_a_sandbox_that_stops_paper_and_files_is_told_of_and_its_history_left_alone(
    embed, host, errors
):
    host.headers = {"Access-Control-Allow-Origin": "*"}
    player = embed("", 'sandbox="allow-scripts"')
    entries = player.page.evaluate("history.length")
    from_the_menu(player, "report", "backup"), player.wait()
    assert "blocks downloads" in player.text("#toast")
    player.press("print")
    player.frame.wait_for_function("probe.pass(1000), /print/.test(toast.textContent)")
    assert player.page.evaluate("history.length") == entries
    assert all("sandbox" in error for error in errors)
    errors.clear()


@pytest.mark.online_only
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
    post(player, None, 3, [], {"command": "pause"}, {"target": "war"})
    command(player, ["pause"], "deal", "toString", "continue", "language")
    for lang in ("xx", "", "<b>", "__proto__", ["es"], 7):
        command(player, "language", lang=lang)
    assert (player.state, player.attribute("html", "lang")) == ("playing", "en")
    assert heard(player) == "ready start pause resume"


@pytest.mark.online_only
def test_every_start_is_matched_and_a_break_comes_before_each_deal(visit):
    player = visit("", ONE_WAR, SCRIPT)
    command(player, "breaks")
    player.press("play")
    for key in ("Enter", "a"):
        player.page.keyboard.press(key)
    assert (heard(player), player.sees("#break"), player.state) == ("ready break", True, "setup")
    command(player, "continue", "continue")
    player.wait(), player.turn(), player.turn()
    assert (heard(player), player.sees("#break"), player.battles) == ("start", False, 1)

    saved = player.stored("save-3:guest")
    from_the_menu(player, "new", "confirm")
    assert (heard(player), player.stored("save-3:guest")) == ("pause resume stop break", saved)
    command(player, "continue")
    from_the_menu(player, "leave")
    assert heard(player) == "start pause resume stop"

    player.press("play")
    command(player, "continue")
    player.skip_to_the_end()
    assert heard(player) == "break start pause resume end"
    # This time the host never answers. Its pause stops the clock.
    player.press("again")
    player.wait(59_000)
    command(player, "pause")
    player.wait(600_000)
    command(player, "resume")
    player.wait(900)
    assert heard(player) == "break"
    player.wait(200)
    assert (heard(player), player.state) == ("start", "playing")

    command(player, "language", lang="PT-br")
    player.expect('html[lang="pt"]')
    assert player.text("#battle") == "Rodada 1"
    assert (heard(player), player.state, player.stored("settings-3")) == ("", "playing", None)


@pytest.mark.online_only
def test_a_script_that_throws_and_answers_at_once_and_twice(visit, errors):
    unruly = """addEventListener("war", ({ detail: { event } }) => {
      if (event === "ready") send({ command: "breaks" });
      for (const command of ["continue", "continue", "mute", "unmute"]) send({ command });
      if (event !== "stop") throw new Error("the script's");
    });"""
    player = visit("", script=SCRIPT + unruly)
    player.press("play")
    play_a_battle(player)
    assert heard(player) == "ready break start"
    player.reload().press("continue")
    assert (heard(player), player.battles) == ("ready start", 1)
    assert set(errors) == {"the script's"}
    errors.clear()


@pytest.mark.online_only
@pytest.mark.parametrize("site_name", ["127.0.0.1", "localhost"])
def test_a_game_that_is_reloaded_or_crashes_has_stopped(embed, errors, site_name):
    player = embed(site_name=site_name)
    with player.frame.expect_navigation():
        player.run("location.reload()")
    assert heard(player.ready()) == "ready start stop ready start"
    player.run("void (HTMLDialogElement.prototype.showModal = () => { throw new Error('broken') })")
    player.press("menu")
    player.expect(FAILED)
    assert heard(player) == "stop"
    errors.clear()


@pytest.mark.online_only
def test_the_hosts_mute_is_obeyed_and_its_unmute_never_overrides_the_players(visit):
    def is_silent_after(*commands):
        command(player, *commands)
        before = player.run("notes")
        player.turn()
        return player.run("notes") == before

    player = visit("?start=1", ONE_WAR, SCRIPT + COUNT_NOTES)
    player.turn()
    player.frame.wait_for_function(
        "document.querySelector('[data-deck]').click(), probe.pass(), notes"
    )
    assert is_silent_after("mute")
    player.page.mouse.click(*player.centre(SPEAKER))
    assert (player.attribute(SPEAKER, "aria-pressed"), player.stored("settings-3")) == (
        "true",
        None,
    )
    assert not is_silent_after("unmute")
    player.press("mute")
    assert is_silent_after("mute", "unmute")


def test_an_update_waits_for_a_break_and_keeps_the_hosts_orders(embed, host):
    # On the same site, since a private window gives another site's frame no service worker.
    player = embed("", site_name="127.0.0.1")
    player.expect(OFFLINE_READY)
    command(player, "breaks", "mute")
    command(player, "language", lang="es")
    player.press("play")
    host.put(next_release(), host.folder)
    player.run(UPDATE)
    command(player, "continue")
    player.skip_to_the_end()
    command(player, "pause")
    player.page.mouse.click(*player.centre('[data-action="again"]'))
    assert (heard(player), player.state) == ("ready break start pause resume end", "over")

    with player.frame.expect_navigation():
        player.press("leave")
    player.ready().page.mouse.click(*player.centre('[data-action="play"]'))
    assert (player.run("isNew"), heard(player)) == (True, "ready")
    assert player.attribute(SPEAKER, "aria-pressed") == "true"
    assert player.attribute('[data-action="play"]', "aria-disabled") == "true"
    assert player.attribute("html", "lang") == "es"
    command(player, "resume", "unmute")
    player.press("play")
    command(player, "continue")
    player.expect(PLAYING)
    assert (heard(player), player.attribute(SPEAKER, "aria-pressed")) == ("break start", "false")


def test_it_runs_under_the_content_security_policy_in_the_docs(new_player, host):
    docs = (SITE / "docs/hosting.md").read_text("utf-8")
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", docs, re.M)
    host.headers = {"Content-Security-Policy": policy}
    player = new_player(ONE_WAR).visit(host.address + "?start=1")
    player.expect(OFFLINE_READY)
    player.turn(), player.turn()
    from_the_menu(player, "record", "close", "share-table", "close", "skip", "confirm")
    player.wait()
    assert player.state == "over"
    from_the_menu(player, "report", "lab", "close")
    assert player.download("backup").startswith(b'{"kind":"war-backup"')
