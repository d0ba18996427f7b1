"""Offline play, installing, and new releases."""

import re
from collections import Counter
from functools import cache

import pytest

from tests.support.chromium import launch_with_profile
from tests.support.player import OFFLINE_READY, Player
from tests.support.releases import (
    FOLDER,
    PLAYING,
    UPDATE,
    first_release,
    play_a_battle,
    play_to_the_end,
    press,
    unplug,
)
from tests.support.stacking import ONE_WAR
from war.tools.build import bundles, sources
from war.tools.build.site import build_site
from war.tools.kit.brand import Brand
from war.tools.kit.publisher import Publisher

pytestmark = pytest.mark.still

CACHES = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""


@pytest.fixture
def next_release(runtime):
    return changed_release(runtime)


@cache
def changed_release(runtime):
    """A release whose Python and page both differ."""
    changed = sources.game_sources()
    changed["war/web/main.py"] += "\nimport js\njs.isNewPython = True\n"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "game_sources", lambda: changed)
        return build_site(runtime, publisher=Publisher(brand=Brand(name="New")))


def release_seen(player):
    """Whether the page, and the Python, are the new ones."""
    return player.page.title() == "New", player.run("'isNewPython' in window")


# As in WebKit, where a request that holds the page goes past the worker. The copy is slow to read.
WEBKIT = """delete window.XMLHttpRequest;
const realFetch = fetch;
window.fetch = async (...values) => {
  if (/later-/.test(values[0])) await new Promise((done) => setTimeout(done, 3000));
  return realFetch(...values);
};"""


def test_offline_a_lesson_waits_for_its_modules_and_asks_no_server_for_them(visit, host):
    player = visit("")
    unplug(player, host)
    player.page.add_init_script(WEBKIT)
    assert player.visit(host.address + "?lesson=adding&start=1").state == "playing"


@pytest.mark.both_runtimes
def test_one_visit_with_no_play_fetches_everything_once_and_is_enough(visit, host, site):
    player = visit("")
    unplug(player, host)
    sent = Counter(path.removeprefix(FOLDER) for path, _ in host.sent)
    assert sent == dict.fromkeys(site.keys() - {"NOTICES.txt"}, 1)
    play_a_battle(player.visit(host.address + "index.html?start=1&utm=x"))


@pytest.mark.parametrize("ending", ["sw.js", "-512"])
def test_an_offline_copy_that_was_cut_short_is_tried_again(new_player, host, site, ending, errors):
    host.faults = {path: "short" for path in site if ending in path}
    player = new_player().visit(host.address)
    while not any(ending in path for path, _ in host.sent):
        player.page.wait_for_timeout(50)
    player.page.wait_for_timeout(500)
    assert not player.sees(OFFLINE_READY)
    host.faults = {}
    unplug(player, host)
    assert player.reload().state == "setup"
    errors.clear()


def test_it_installs_as_an_app(playwright, host, tmp_path):
    with launch_with_profile(playwright, tmp_path) as context:
        player = Player(context.new_page()).visit(host.address)
        devtools = context.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = devtools.send("Page.getAppManifest")
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.address
        assert re.search("theme_color.*maskable", found["data"])


def test_a_release_is_fetched_in_mid_game_and_taken_up_after_it(visit, host, site, next_release):
    player = visit()
    player.expect(OFFLINE_READY)
    others = ["other-game", "war:/games/war/copy/:files"]
    player.run(
        "names => Promise.all(names.map(async n => (await caches.open(n)).add('sw.js')))", others
    )
    host.put(next_release, FOLDER)
    host.sent.clear()
    player.run(UPDATE)
    changed = {path for path, contents in next_release.items() if site.get(path) != contents}
    assert {path.removeprefix(FOLDER) for path, _ in host.sent} == changed
    assert (player.state, release_seen(player)) == ("playing", (False, False))

    play_to_the_end(player)
    host.stop()
    with player.page.expect_navigation():
        press(player, "Play again")
    player.expect(PLAYING)
    assert release_seen(player) == (True, True)
    kept = player.run(CACHES)
    assert [len(kept.pop(name)) for name in others] == [1, 1]
    assert list(kept) == ["war:/games/war/:files"]
    assert len(kept["war:/games/war/:files"]) == len(site.keys() - {"sw.js", "NOTICES.txt"})
    assert {key.split(":")[1] for key in player.run("Object.keys(localStorage)")} == {FOLDER}


def test_an_update_cut_short_leaves_the_old_release_and_a_whole_one_comes_by_itself(
    visit, host, site, next_release
):
    player = visit()
    player.expect(OFFLINE_READY)
    play_a_battle(player)
    host.put(next_release, FOLDER)
    host.faults = dict.fromkeys(next_release.keys() - site.keys(), "short")
    player.run(UPDATE)
    player.visit(host.address + "?start=1").run(UPDATE)
    assert (player.battles, release_seen(player)) == (1, (False, False))

    host.faults = {}
    player.page.goto(host.address)
    player.expect("xpath=//title[. = 'New']")
    press(player.ready(), "Continue")
    player.expect(PLAYING)
    assert (player.battles, release_seen(player)) == (1, (True, True))


def test_version_1_is_updated_in_mid_war_with_its_tab_still_open(new_player, serve, site):
    host = serve(first_release(), FOLDER)
    host.types = {".mjs": "text/javascript"}
    link = host.address + "?mode=two&start=1"
    old_tab = new_player(ONE_WAR).visit(link)
    old_tab.expect(OFFLINE_READY)
    # One game for the record, two settings, and a second game that stops at a tie.
    old_tab.press("menu"), old_tab.press("skip"), old_tab.wait()
    old_tab.press("mute"), old_tab.press("menu")
    old_tab.frame.fill('[name="name0"]', "Zoë")
    old_tab.press("close")
    press(old_tab, "Play again")
    old_tab.turn(0, 1)
    assert (old_tab.faces, old_tab.stored("save-2")) == (["7H", "7S"], None)

    host.put(site, FOLDER)
    (loader,) = (path for path in site if "/loader-" in path)
    player = Player(old_tab.page.context.new_page())
    player.page.goto(host.address)
    player.expect(f'script[src="{loader}"]')
    assert player.ready().state == "setup"
    unplug(player, host)
    player.press("continue"), player.wait()
    assert (player.decks, sorted(player.faces)) == ([25, 25], ["7H", "7S"])
    assert player.attribute('[data-action="mute"]', "aria-pressed") == "true"
    play_to_the_end(player)
    assert (player.battles, player.text("#result")) == (22, "Zoë wins!")

    old_tab.page.close()
    player.reload()
    assert not player.sees('[data-action="continue"]')
    player.press("menu"), player.press("record")
    assert player.each('[data-record="two-quick"] td', "it.textContent") == ["1", "0", "0"]
    # The first game was played with no names, so it is the guests'.
    player.press("record:guest")
    player.expect('[data-action="record:guest"][aria-pressed="true"]')
    assert player.each('[data-record="two-quick"] td', "it.textContent") == ["1", "0", "0"]
    assert [key for key in player.run("Object.keys(localStorage)") if "aside" in key] == []
