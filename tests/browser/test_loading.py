"""Before Python runs, and when it never does."""

import pytest

from tests.support.host import Line
from war.tools.output import write_site

# The loader counts seconds with an interval. This makes a second of its patience last 50 ms.
IMPATIENT = "{ const real = setInterval; window.setInterval = (tick) => real(tick, 50) }"


def failure(player):
    player.expect('[data-state="failed"]')
    player.press("help")
    assert player.sees("#help :text('A tie means war')")
    player.press("close")
    return player.text("#failure-text"), player.sees('[data-action="retry"]')


def test_the_start_screen_works_before_python_and_an_early_play_is_kept(new_player, host):
    player = new_player()
    held = []
    player.page.route("**/{pyodide.asm,micropython}.wasm", lambda route: held.append(route))
    player.page.goto(host.address)
    player.press("help"), player.press("close")
    player.choose("mode", "two"), player.press("play")
    assert (player.state, player.text("#loading-text")) == (
        "loading",
        "Your game starts in a moment…",
    )
    assert player.spoken == [player.text("#loading-text")]
    assert player.each("#start .panel", "it.scrollWidth - it.clientWidth") == [0]
    player.page.wait_for_function("progress.value > 0.1")
    assert player.run("progress.value") < 0.6
    held[0].continue_()
    assert (player.ready().state, player.attribute("#war", "data-mode")) == ("playing", "two")
    assert player.run("progress.value") == 1


def test_a_file_that_is_cut_short_or_missing_is_named_as_that(new_player, host, site, errors):
    player = new_player()
    runtime_files = [path for path in site if path.count("/") == 2 or "/war-" in path]
    faults = [(path, "short", "cut short") for path in runtime_files]
    # The loader fetches scripts one way and data another.
    (script,) = [path for path in site if path.endswith(("/pyodide.js", "/micropython.js"))]
    faults += [(end, "missing", "is missing") for end in (script, ".wasm", runtime_files[-1])]
    for path, fault, words in faults:
        host.faults = {path: fault}
        player.page.goto(host.address)
        player.expect('[data-state="failed"]')
        assert words in player.text("#failure-text"), path
    assert failure(player)[1]
    host.faults = {}
    with player.page.expect_navigation():
        player.press("retry")
    assert player.ready().state == "setup"
    errors.clear()


def test_a_stalled_download_fails(new_player, host):
    host.faults = {".wasm": "stalled"}
    player = new_player(script=IMPATIENT)
    player.page.goto(host.address)
    assert failure(player) == ("The download has stalled. Check your connection.", True)


def test_a_slow_line_that_still_delivers_does_not(new_player, serve, site):
    host = serve(site, line=Line(bits_a_second=400_000, latency=0))
    player = new_player(script=IMPATIENT)
    player.page.goto(host.address, wait_until="domcontentloaded")
    player.page.wait_for_timeout(3000)
    assert (player.state, player.spoken) == ("loading", [])
    assert 0 < player.run("progress.value") < 1


@pytest.mark.parametrize(
    ("script", "words"),
    [("delete window.WebAssembly", "needs WebAssembly"), ("delete WebAssembly.Tag", "too old")],
)
def test_a_browser_that_cannot_run_it(visit, script, words):
    sentence, can_retry = failure(visit(script=script))
    assert (words in sentence, can_retry) == (True, False)


def test_opened_from_a_file(new_player, site, tmp_path, errors):
    write_site(site, tmp_path / "site", None)
    sentence, can_retry = failure(new_player().visit((tmp_path / "site/index.html").as_uri()))
    assert ("file on disk" in sentence, can_retry) == (True, False)
    errors.clear()


def test_with_no_javascript_the_help_still_reads(new_player, host):
    page = new_player(java_script_enabled=False).page
    page.goto(host.address)
    text = page.inner_text("body")
    assert "War needs JavaScript" in text
    assert "A tie means war" in text
    assert "Getting ready" not in text
