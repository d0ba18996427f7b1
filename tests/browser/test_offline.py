"""Offline play, installing, and new releases."""

import re
from collections import Counter
from functools import cache

import pytest

from tests.support.chromium import launch_with_profile
from tests.support.player import OFFLINE_READY, Player
from war.tools.build import bundles, sources
from war.tools.build.publisher import Publisher
from war.tools.build.site import build_site

CACHES = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
# Resolves once a look for an update has either installed one or given it up.
UPDATE = """async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (worker?.state === "installing") await new Promise(requestAnimationFrame);
}"""


@cache
def next_release(runtime):
    """A release whose Python and page both differ."""

    def reworded():
        return {
            path: text.replace("Tap your deck", "Tap away")
            for path, text in sources.game_sources().items()
        }

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "game_sources", reworded)
        return build_site(runtime, publisher=Publisher(title="New"))


def release_seen(player):
    """Whether the page, and the Python at a fresh table, are the new ones."""
    return player.page.title().startswith("New"), player.text(".near .caption") == "Tap away"


def test_after_one_visit_with_no_play_it_all_works_with_the_server_gone(visit, host):
    player = visit("")
    player.expect(OFFLINE_READY)
    assert player.sees(OFFLINE_READY)
    assert [path for path, n in Counter(path for path, _ in host.sent).items() if n > 1] == []
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.visit(host.address + "index.html?mode=two&utm=x")
    player.press("help")
    assert player.each("#help img", "it.naturalWidth > 0") == [True]
    player.visit(host.address + "?start=1")
    player.turn()
    player.skip_to_the_end()
    assert player.state == "over"


def test_it_installs_as_an_app(playwright, host, tmp_path):
    with launch_with_profile(playwright, tmp_path) as context:
        player = Player(context.new_page()).visit(host.address)
        devtools = context.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = devtools.send("Page.getAppManifest")
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.address
        assert re.search("theme_color.*maskable", found["data"])


def test_a_release_is_fetched_in_mid_game_and_taken_up_after_it(visit, host, site, runtime):
    player = visit()
    player.expect(OFFLINE_READY)
    others = ["other-game", "war:/games/war/copy/:files"]
    player.run(
        "names => Promise.all(names.map(async n => (await caches.open(n)).add('sw.js')))", others
    )
    host.put(next_release(runtime), "/games/war/")
    host.sent.clear()
    player.run(UPDATE)
    changed = {
        path for path, contents in next_release(runtime).items() if site.get(path) != contents
    }
    assert {path.removeprefix("/games/war/") for path, _ in host.sent} == changed
    assert (player.state, release_seen(player)) == ("playing", (False, False))

    player.skip_to_the_end()
    host.stop()
    with player.page.expect_navigation():
        player.press("again")
    assert (player.ready().state, release_seen(player)) == ("playing", (True, True))
    kept = player.run(CACHES)
    assert [len(kept.pop(name)) for name in others] == [1, 1]
    assert list(kept) == ["war:/games/war/:files"]
    assert len(kept["war:/games/war/:files"]) == len(site.keys() - {"sw.js", "NOTICES.txt"})
    assert all(
        key.startswith("war:/games/war/:") for key in player.run("Object.keys(localStorage)")
    )


def test_an_update_cut_short_leaves_the_old_release_and_a_whole_one_comes_by_itself(
    visit, host, site, runtime
):
    player = visit()
    player.expect(OFFLINE_READY)
    player.turn()
    host.put(next_release(runtime), "/games/war/")
    host.faults = dict.fromkeys(next_release(runtime).keys() - site.keys(), "short")
    player.run(UPDATE)
    player.visit(host.address), player.run(UPDATE), player.press("continue")
    assert (player.battles, release_seen(player)) == (1, (False, False))

    host.faults = {}
    player.page.goto(host.address)
    player.expect("xpath=//title[starts-with(., 'New')]")
    player.ready().press("continue")
    assert (player.battles, release_seen(player)) == (1, (True, True))
