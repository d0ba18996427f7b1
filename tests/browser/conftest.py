"""Browser tests run in real Chromium: on the `--runtime` given, or on both where marked."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support import releases
from tests.support.chromium import launch_light
from tests.support.host import Host
from tests.support.player import PHONE, Player, rig
from tests.support.releases import published
from tests.support.stacking import PLAIN
from war.tools.build.bundles import RUNTIMES


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_light(playwright)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_runtimes"):
        metafunc.parametrize("runtime", RUNTIMES)


@pytest.fixture
def runtime(pytestconfig):
    return pytestconfig.getoption("runtime")


@pytest.fixture(autouse=True)
def _publish_for_this_runtime(runtime, monkeypatch):
    monkeypatch.setattr(releases, "usual_runtime", runtime)


@pytest.fixture
def site(runtime, request):
    return published(runtime, offline=not request.node.get_closest_marker("online_only"))


@pytest.fixture
def serve():
    hosts = []
    yield lambda *given, **named: hosts.append(Host(*given, **named)) or hosts[-1]
    for host in hosts:
        host.stop()


@pytest.fixture
def host(serve, site):
    return serve(site, "/games/war/")


@pytest.fixture
def errors():
    """The console's errors. A test that expects some clears them; any left over fail it."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def new_player(browser, errors, serve, request):
    """Makes a player with a private window, a stacked deck and a page that is still blank.

    It asks for `serve` so that its pages close before their hosts stop.
    """
    contexts = []
    motion = "reduce" if request.node.get_closest_marker("still") else "no-preference"

    def watch(page):
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(str(error)))

    def make(decks=PLAIN, script="", is_held=True, **options):
        context = browser.new_context(**{"viewport": PHONE, "reduced_motion": motion, **options})
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.on("page", watch)
        rig(context, decks, is_held)
        context.add_init_script(script)
        return Player(context.new_page())

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_player, host, errors):
    """Makes a player who has the game open. A request to any other site is an error."""

    def note(request):
        if not request.url.startswith(host.address):
            errors.append(f"request to {request.url}")

    def open_game(query="?start=1", *given, **named):
        player = new_player(*given, **named)
        player.page.context.on("request", note)
        return player.visit(host.address + query)

    return open_game
