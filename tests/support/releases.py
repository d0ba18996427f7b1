"""Releases to update from and to, and a whole game through the page's public hooks alone."""

import zipfile
from functools import cache

import pytest

from tests.support.player import OFFLINE_READY
from war.tools import runtime
from war.tools.build import site
from war.tools.build.bundles import make_bundle
from war.tools.folders import SITE
from war.tools.kit.brand import Brand
from war.tools.kit.publisher import Publisher

FOLDER = "/games/war/"
FAILED = '#war[data-state="failed"]'
PLAYING = '#war[data-state="playing"]'
# Resolves once a look for an update has either installed one or given it up.
UPDATE = """async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (worker?.state === "installing") await new Promise(requestAnimationFrame);
}"""

# A browser test sets this to its own.
usual_runtime = "micropython"
_bundle = cache(make_bundle)

# What version 1 ran on, whatever today's pins are.
_PYSCRIPT_1 = runtime.Pin(
    "pyscript-of-version-1",
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
_MICROPYTHON_1 = runtime.Pin(
    "micropython-of-version-1",
    "@micropython/micropython-webassembly-pyscript",
    "1.29.0-6",
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA==",
)


def published(runtime_name=None, offline=True, title=None, **options):
    """A build with these of a publisher's options. The game's Python is bundled only once."""
    if title:
        options["brand"] = Brand(name=title)
    return _published(runtime_name or usual_runtime, offline, **options)


@cache
def _published(runtime_name, offline, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "make_bundle", _bundle)
        return site.build_site(runtime_name, offline, publisher=Publisher(**options))


@cache
def first_release():
    """The MicroPython build of commit 1589977. In the sample, the runtime's files are empty."""
    folders = {
        "assets/pyscript": runtime.fetch(_PYSCRIPT_1) / "dist",
        "assets/micropython": runtime.fetch(_MICROPYTHON_1),
    }
    with zipfile.ZipFile(SITE / "tests/samples/build-1.zip") as archive:
        return {
            path: archive.read(path)
            or (folders[path.partition("-")[0]] / path.rpartition("/")[2]).read_bytes()
            for path in archive.namelist()
        }


def empty_the_browsers_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def unplug(player, host):
    player.expect(OFFLINE_READY)
    host.stop()
    empty_the_browsers_cache(player)


def next_release():
    return published(scripts=(b"window.isNew = true",))


def press(player, words):
    player.run("probe.forgetClick()")
    player.frame.get_by_role("button", name=words).click()


def play_a_battle(player):
    before = player.battles
    player.expect(PLAYING)
    # The deal is shown first.
    player.wait(5000)
    player.tap()
    player.wait(5000)
    assert player.battles == before + 1


def play_to_the_end(player):
    player.expect(PLAYING)
    player.wait(), player.turn()
    player.skip_to_the_end()
    assert (player.state, player.battles > 10) == ("over", True)
