"""The scripts for Poki and CrazyGames, against mocks of their SDKs on loopback."""

import re
from urllib.parse import parse_qsl

import pytest

from tests.support.releases import play_a_battle, published
from war.tools.folders import SITE
from war.tools.kit.publisher import PORTALS

pytestmark = pytest.mark.still

# `log` takes the SDK's calls and the script's commands, in order. `sdk` holds what the SDK is
# waiting to do, for a test to set off.
COMMON = """
const logged = (...names) =>
  Object.fromEntries(names.map((name) => [name, () => void log.push(name)]));
const init = () => new Promise((connect, refuse) => Object.assign(sdk, { connect, refuse }));
"""
MOCKS = {
    "poki": """window.PokiSDK = {
      init,
      ...logged("gameLoadingFinished", "gameplayStart", "gameplayStop"),
      getURLParam: (name) => sdk.carried[name] ?? "",
      shareableURL: async (fields) => (sdk.shared = fields) && "https://portal.example/link",
      getLanguage: () => "fr",
      commercialBreak: (show) => new Promise((finish, fail) => {
        log.push("advert");
        Object.assign(sdk, { show, finish, fail });
      }),
    };""",
    "crazygames": """window.CrazyGames = { SDK: {
      init,
      environment: "local",
      user: { systemInfo: { locale: "fr-FR" } },
      game: {
        ...logged("loadingStart", "loadingStop", "gameplayStart", "gameplayStop"),
        inviteParams: Object.keys(sdk.carried).length ? sdk.carried : null,
        inviteLink: (fields) => (sdk.shared = fields) && "https://portal.example/link",
        settings: { muteAudio: false, disableChat: false },
        addSettingsChangeListener: (listener) => void (sdk.changeSettings = listener),
      },
      ad: {
        requestAd(type, { adStarted: show, adFinished: finish, adError: fail }) {
          log.push(type === "midgame" ? "advert" : type);
          Object.assign(sdk, { show, finish, fail });
        },
      },
    } };""",
}
LISTEN = """window.log = []; window.sdk = { carried: {} }; window.early = [];
addEventListener("war:command", ({ detail }) => {
  if (["private", "share", "open"].includes(detail.command)) early.push(detail);
  else log.push(Object.values(detail).join(" "));
});"""
NO_GAME = b'<!doctype html><link rel="icon" href="data:,"><script src="portal.js"></script>'
PLAYED = ["gameplayStart", "gameplayStop"]
each_portal = pytest.mark.parametrize("portal", MOCKS)


def script_for(portal):
    """Our script, with the mock's address for the SDK's."""
    text = (SITE / f"static/portals/{portal}.js").read_text("utf-8")
    text, count = re.subn(r'"https://[^"]+"', '"/sdk.js"', text)
    assert count == 1
    return text.encode()


@pytest.fixture
def open_portal(new_player, serve, portal):
    """Opens a site beside the mock. By default there is no game, and the test speaks for it."""

    def open_site(site=None, script=""):
        site = site or {"index.html": NO_GAME, "portal.js": script_for(portal)}
        host = serve(site | {"sdk.js": f"{{{COMMON}{MOCKS[portal]}}}".encode()})
        player = new_player(script=LISTEN + script)
        player.page.goto(host.address)
        player.page.wait_for_function("sdk.connect !== undefined")
        return player

    return open_site


def after(player, script):
    """What is logged once this has run."""
    player.run(f"void ({script})")
    return player.run("log.splice(0)")


def on(player, *events):
    """What is logged for these events of the game's."""
    tell = "event => dispatchEvent(new CustomEvent('war', { detail: { event } }))"
    return after(player, f"{list(events)}.forEach({tell})")


@pytest.mark.parametrize(
    ("portal", "expected"),
    [
        ("poki", "gameLoadingFinished, breaks, gameplayStart, language fr"),
        ("crazygames", "loadingStart, unmute, loadingStop, breaks, gameplayStart, language fr-FR"),
    ],
)
def test_a_late_sdk_is_told_how_things_stand_and_then_each_start_and_stop(open_portal, expected):
    player = open_portal()
    assert on(player, "ready", "start", "stop", "start") == []
    assert after(player, "sdk.connect()") == expected.split(", ")
    assert on(player, "end") == ["gameplayStop"]
    for events in ("start, pause", "resume, end", "start, pause, resume stop", "start, stop"):
        calls = [call for at_once in events.split(", ") for call in on(player, *at_once.split())]
        assert [call for call in calls if call != "breaks"] == PLAYED, events


@each_portal
def test_no_break_is_asked_for_before_the_first_game(open_portal):
    player = open_portal()
    assert "breaks" not in after(player, "sdk.connect()") + on(player, "ready")


@each_portal
def test_names_stay_on_the_device_and_links_are_the_portals_own(open_portal, portal):
    fields = {"deal": "PANDA 7", "players": "person,computer"}
    player = open_portal(script=f"sdk.carried = {fields}")
    private = {"command": "private"} | ({"prefix": "poki_ignore"} if portal == "poki" else {})
    assert player.run("early.splice(0, 2)") == [private, {"command": "share", "link": None}]
    after(player, "sdk.connect()")
    assert dict(parse_qsl(player.run("early[0].query"))) == fields
    assert player.run("early[1].link('?' + early[0].query)") == "https://portal.example/link"
    assert player.run("sdk.shared") == fields


@pytest.mark.parametrize("portal", PORTALS)
@pytest.mark.parametrize("link", [b"", b'<link rel="canonical" href="https://example.org/">'])
def test_share_is_hidden_unless_the_game_has_an_address_of_its_own(
    new_player, serve, portal, link, errors
):
    script = (
        script_for(portal) if portal in MOCKS else (SITE / "static/portals/itch.js").read_bytes()
    )
    page = NO_GAME.replace(b"<script", link + b"<script")
    player = new_player(script=LISTEN)
    player.page.goto(serve({"index.html": page, "portal.js": script}).address)
    assert ({"command": "share", "link": None} in player.run("early")) == (not link)
    errors.clear()


@each_portal
def test_a_break_is_silent_and_always_ends(open_portal):
    player = open_portal()
    after(player, "sdk.connect(), window.setTimeout = (giveUp) => sdk.hang = giveUp")
    for ending in ("sdk.finish()", "sdk.fail({ code: 'unfilled' })", "sdk.hang()"):
        assert on(player, "break") == ["advert"]
        assert after(player, "sdk.show()") == ["mute", "pause"]
        assert after(player, ending) == ["unmute", "resume", "continue"]
        assert after(player, "sdk.finish()") == []


@pytest.mark.parametrize("portal", ["poki"])
def test_poki_is_still_told_of_play_under_an_advert_blocker(open_portal):
    player = open_portal()
    after(player, "sdk.refuse()")
    assert on(player, "ready", "start") == ["gameLoadingFinished", "breaks", "gameplayStart"]


@pytest.mark.parametrize("portal", ["crazygames"])
def test_crazygames_mute_outlasts_an_advert_and_a_hidden_tab_is_not_reported(open_portal):
    player = open_portal()
    after(player, "sdk.connect()")
    assert after(player, "sdk.changeSettings({ muteAudio: true })") == ["mute"]
    on(player, "break")
    assert "unmute" not in after(player, "sdk.show(), sdk.finish()")
    assert after(player, "sdk.changeSettings({ muteAudio: false })") == ["unmute"]
    on(player, "start")
    player.run("probe.hide(true)")
    assert on(player, "pause", "resume") == []


@pytest.mark.parametrize("portal", ["crazygames"])
def test_crazygames_is_left_alone_on_another_site(open_portal):
    player = open_portal()
    assert after(player, "CrazyGames.SDK.environment = 'disabled', sdk.connect()") == []
    assert on(player, "ready", "start", "end") == []


@each_portal
def test_two_real_games_with_an_advert_between(open_portal, portal):
    def calls():
        return [call for call in player.run("log.splice(0)") if re.match("game|advert", call)]

    player = open_portal(published(offline=False, scripts=(script_for(portal),))).ready()
    player.run("sdk.connect()")
    player.expect('html[lang="fr"]')
    player.press("play")
    if portal == "poki":
        assert player.run("log.splice(0, 1)") == ["gameLoadingFinished"]
    player.skip_to_the_end()
    assert calls() == PLAYED * 2
    player.press("again")
    player.run("sdk.show()")
    player.wait(90_000)
    assert (calls(), player.state, player.sees("#break")) == (["advert"], "over", True)
    player.run("sdk.finish()")
    play_a_battle(player)
    assert calls() == ["gameplayStart"]
    assert player.attribute('[data-action="mute"]', "aria-pressed") == "false"


def test_the_game_plays_on_where_the_sdks_are_blocked(new_player, serve, errors):
    host = serve(published(offline=False, scripts=tuple(map(script_for, MOCKS))))
    play_a_battle(new_player().visit(host.address + "?start=1"))
    assert {"404" in error for error in errors} == {True}
    errors.clear()


@pytest.mark.parametrize("prefix", ["poki_ignore", ""])
def test_names_are_kept_from_a_portals_copy_even_those_stored_before(new_player, serve, prefix):
    host = serve(published(offline=False))
    player = new_player().visit(host.address + "?who=1")
    player.add_player("Mia"), player.press("play"), play_a_battle(player)
    detail = {"command": "private", "prefix": prefix}
    script = f'dispatchEvent(new CustomEvent("war:command", {{ detail: {detail} }}))'
    host.put(published(offline=False, scripts=(script.encode(),)))
    player.visit(host.address + "?who=1").add_player("Leo")
    player.reload()
    assert player.each("[data-player]", "it.dataset.player") == ["Leo", "Mia"]
    copied = [it for it in player.run("Object.entries(localStorage)") if it[0].startswith("war:")]
    assert not re.search("Mia|Leo|save-3", str(copied))
    player.click('[data-player="Mia"]'), player.press("continue")
    assert player.battles == 1
