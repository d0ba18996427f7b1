"""Before Python runs, and when it never does."""

import re

import pytest

from tests.support.host import Line
from tests.support.releases import FAILED, PLAYING, published
from war.tools.output import write_site

pytestmark = pytest.mark.still

# The loader counts seconds with an interval. This makes a second of its patience last 50 ms.
IMPATIENT = "{ const real = setInterval; window.setInterval = (tick) => real(tick, 50) }"


def failure(player):
    """What the page says, and whether it offers to try again."""
    player.expect(FAILED)
    return player.text("#war"), player.page.get_by_role("button", name="Try again").is_visible()


def check_the_help_opens(player):
    player.press("help")
    assert "higher card" in player.text("dialog[open]").lower()
    player.page.keyboard.press("Escape")


def test_the_start_screen_works_before_python_and_an_early_play_is_kept(new_player, host):
    player = new_player()
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(host.address)
    check_the_help_opens(player)
    player.page.click('[data-action="play"]')
    assert player.state == "loading"
    assert "starts in a moment" in player.text("#war")
    player.page.wait_for_function("progress.value > 0.05")
    assert player.run("progress.value") < 0.7
    held[0].continue_()
    player.expect(PLAYING)
    assert player.run("progress.value") == 1


@pytest.mark.both_runtimes
def test_a_file_that_is_cut_short_or_missing_is_named_as_that(
    new_player, host, site, runtime, errors
):
    player = new_player()
    # The loader fetches scripts one way, and all data another.
    faults = [(path, "short", "cut short") for path in site if re.search(r"/pyodide.*\.js$", path)]
    if runtime == "micropython":
        faults = [(path, "short", "cut short") for path in site if path.count("/") == 2]
        faults += [(end, "missing", "is missing") for end in ("/micropython.js", ".wasm")]
    faults += [(path, "short", "cut short") for path in site if path.endswith(".bin")]
    for path, fault, words in faults:
        host.faults = {path: fault}
        player.page.goto(host.address)
        said, can_retry = failure(player)
        assert (words in said, can_retry) == (True, True), path
    check_the_help_opens(player)
    errors.clear()


def test_a_stalled_download_fails(new_player, host):
    host.faults = {".wasm": "stalled"}
    player = new_player(script=IMPATIENT)
    player.page.goto(host.address)
    said, can_retry = failure(player)
    assert ("stalled" in said, can_retry) == (True, True)


def test_the_game_leaves_the_line_to_pyodide_and_comes_once_that_has(new_player, serve):
    host, player, held = serve(published("pyodide", offline=False)), new_player(), []
    player.page.route("**/*.wasm", lambda route: held.append(route), times=1)
    player.page.goto(host.address)
    player.page.wait_for_function("progress.value > 0.15")
    assert [path for path, _ in host.sent if re.search("/(war|later)-", path)] == []
    held[0].continue_()
    assert player.ready().state == "setup"


def test_styles_that_come_after_the_script_has_run_are_not_taken_for_missing(new_player, host):
    # As WebKit does, Chromium runs deferred scripts without waiting for a style of another medium.
    page = host.files[host.folder + "index.html"]
    host.files[host.folder + "index.html"] = page.replace(
        b'"stylesheet"', b'"stylesheet" media="print"'
    )
    player, held = new_player(), []
    player.page.route("**/*.css", lambda route: held.append(route), times=1)
    player.page.goto(host.address, wait_until="domcontentloaded")
    player.page.wait_for_timeout(500)
    held[0].continue_()
    assert player.ready().state == "setup"


def test_a_slow_line_that_still_delivers_does_not(new_player, serve, site):
    host = serve(site, line=Line(bits_a_second=400_000, latency=0))
    player = new_player(script=IMPATIENT)
    player.page.goto(host.address, wait_until="domcontentloaded")
    player.page.wait_for_timeout(1500)
    assert (player.state, player.spoken) == ("loading", [])
    assert 0 < player.run("progress.value") < 1


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "too old"),
        ("delete window.DecompressionStream", "too old"),
    ],
)
def test_a_browser_that_cannot_run_it(visit, script, words):
    said, can_retry = failure(visit(script=script))
    assert (words in said, can_retry) == (True, False)


def test_opened_from_a_file(new_player, site, tmp_path, errors):
    write_site(site, tmp_path / "site", None)
    said, can_retry = failure(new_player().visit((tmp_path / "site/index.html").as_uri()))
    assert ("file on disk" in said, can_retry) == (True, False)
    errors.clear()


def test_with_no_javascript_the_help_still_reads(new_player, host):
    page = new_player(java_script_enabled=False).page
    page.goto(host.address)
    text = page.inner_text("body")
    assert "War needs JavaScript" in text
    assert "higher card" in text.lower()
    assert "Getting ready" not in text
