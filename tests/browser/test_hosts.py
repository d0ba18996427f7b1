"""Other people's hosts and scripts. These tests use the page's public hooks alone."""

import re
from collections import Counter

import pytest

from tests.support.player import OFFLINE_READY
from tests.support.releases import (
    FAILED,
    FOLDER,
    PLAYING,
    UPDATE,
    empty_the_browsers_cache,
    next_release,
    play_to_the_end,
    press,
    published,
    unplug,
)

pytestmark = pytest.mark.still

POLICY = "Content-Security-Policy"
EMPTY_CACHES = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"

# It does all that it can while the game loads, and keeps what it finds for the test.
NEIGHBOUR = b"""
window.found = { fetch, indexedDB, open: indexedDB.open };
found.instantiate = WebAssembly.instantiateStreaming;
window.Module = "ours";
window.answers = new Set();
window.stored = () => new Promise((resolve) => {
  indexedDB.open("scores").onsuccess = ({ target }) => resolve(target.result.name);
});
const meddle = setInterval(async () => {
  if (document.getElementById("war").dataset.state !== "loading") return clearInterval(meddle);
  setTimeout(() => JSON.parse("<neighbour"));
  import("./missing.js");
  fetch("http://[neighbour");
  stored().then((name) => answers.add(name));
  answers.add((await fetch("/count", { method: "POST", body: "visit" })).status);
  const missing = await fetch("assets/missing.json");
  answers.add(missing.status);
  await missing.json();
}, 80);"""
GLOBALS_AS_FOUND = """() => [
  found.fetch === fetch, found.indexedDB === indexedDB, found.open === indexedDB.open,
  found.instantiate === WebAssembly.instantiateStreaming, Module === "ours",
]"""


def rewritten(site):
    """As a host that minifies, signs its work, marks addresses and adds a script leaves a site."""
    files = dict(site)
    for path, contents in site.items():
        if path.endswith((".js", ".css")):
            requoted = re.sub(rb'"(seal-\w+)"', rb"'\1'", contents)
            files[path] = b"/* served by us */\n" + requoted + b"\n/* in 3 ms */"
    page = site["index.html"].decode()
    page = re.sub(r'((?:src|href)="assets/(loader|style)-[^"]+)', r"\1?v=7", page)
    page = re.sub(r'( [\w-]+)="([\w-]+)"(?=[ >])', r"\1=\2", page)
    page = page.replace("</head>", '<script src="neighbour.js"></script>')
    page = re.sub(r"</(body|html)>", "", page)
    return files | {"index.html": page.encode(), "neighbour.js": NEIGHBOUR}


@pytest.mark.both_runtimes
def test_a_host_that_rewrites_adds_a_script_and_neither_redirects_nor_knows_its_types(
    new_player, serve, site, runtime, errors
):
    host = serve(rewritten(site), FOLDER)
    # Its first answers are worse still, and the browser is told to keep them for good.
    host.cached = (".css?v=7", ".js", ".wasm")
    host.types = {".css": "text/plain", f"/{runtime}.js": "text/plain", ".wasm": "text/html"}
    player = new_player().visit(host.address)
    assert player.state == "failed"
    player.page.wait_for_load_state("networkidle")

    host.types = dict.fromkeys([".mjs", ".wasm", ".json", ".bin"], "application/octet-stream")
    player.page.goto(host.address.removesuffix("/") + "?start=1#top", wait_until="commit")
    player.page.wait_for_url(host.address + "?start=1#top")
    play_to_the_end(player)
    player.page.wait_for_function("answers.size === 3")
    assert set(player.run("[...answers]")) == {204, 404, "scores"}
    assert set(host.posted) == {b"visit"}
    assert player.run(GLOBALS_AS_FOUND) == [True] * 5
    assert player.run("stored()") == "scores"
    unplug(player, host)
    play_to_the_end(player.visit(host.address + "?start=1"))
    errors.clear()


def test_no_slash_where_a_missing_file_gets_the_front_page_and_then_offline(
    new_player, host, errors
):
    host.has_front_page = True
    # No service worker can answer for an address outside its folder, but the browser's cache can.
    host.cached = (FOLDER.removesuffix("/"),)
    player = new_player()
    for _ in ("online", "offline"):
        player.page.goto(host.address.removesuffix("/"), wait_until="commit")
        player.page.wait_for_url(host.address)
        assert player.ready().state == "setup"
        player.expect(OFFLINE_READY)
        host.stop()
    errors.clear()


def test_a_rewritten_release_is_refused_if_cut_short_or_mixed(new_player, serve, site, errors):
    host = serve(rewritten(site), FOLDER)
    player = new_player().visit(host.address + "?start=1")
    player.expect(OFFLINE_READY)
    times_sent = Counter(path for path, _ in host.sent)
    assert {times_sent[FOLDER + path] for path in site if path.count("/") == 2} == {1}

    whole = rewritten(next_release())
    script, loader, style = (
        next(path for path in whole if f"/{name}-" in path)
        for name in ("script", "loader", "style")
    )
    is_waiting = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
    for damage in (
        {script: whole[script][: whole[script].rindex(b")")]},
        {script: whole[loader]},
        {style: whole[style][: whole[style].rindex(b"}")]},
        {"index.html": whole["index.html"][:-60]},
        {"index.html": site["index.html"]},
        {"sw.js": whole["sw.js"][:-200]},
        {},
    ):
        # A good copy from the try before would be used in place of the bad one.
        player.run(EMPTY_CACHES)
        empty_the_browsers_cache(player)
        host.put(whole | damage, FOLDER)
        player.run(f"({UPDATE})().catch(() => {{}})")
        assert player.run(is_waiting) == (not damage), list(damage)
    errors.clear()


def test_a_policy_without_unsafe_eval_is_named(new_player, host, errors):
    host.headers = {POLICY: "script-src 'self' 'wasm-unsafe-eval'"}
    player = new_player().visit(host.address)
    assert player.state == "failed"
    assert re.search("Content Security Policy.*unsafe-eval", player.text("#war"))
    errors.clear()


def test_try_again_fetches_afresh_what_the_browser_kept_cut_short_or_refused(
    new_player, host, site, runtime, errors
):
    host.headers = {"X-Content-Type-Options": "nosniff"}
    host.cached = (".js", ".css", ".wasm")
    (loader,) = (path for path in site if "/loader-" in path)
    host.types, host.faults = {loader: "text/plain"}, {f"/{runtime}.js": "short"}
    player = new_player()
    player.page.goto(host.address, wait_until="networkidle")
    host.types = {}
    player.page.goto(host.address, wait_until="networkidle")
    player.page.reload()
    player.expect(FAILED)
    host.faults = {}
    press(player, "Try again")
    player.expect('#war[data-state="setup"]')
    errors.clear()


def test_a_release_that_came_with_wrong_types_starts_offline(new_player, host):
    player = new_player().visit(host.address)
    player.expect(OFFLINE_READY)
    player.run(EMPTY_CACHES)
    empty_the_browsers_cache(player)
    host.put(next_release(), FOLDER)
    wrong = dict.fromkeys([".html", ".css", ".js", ".svg", ".wasm"], "text/plain")
    host.types = {"sw.js": "text/javascript"} | wrong
    player.run(f"void ({UPDATE})()")
    player.expect("script[data-publisher]")
    unplug(player, host)
    assert player.reload().state == "setup"


def test_a_failed_page_takes_up_mended_headers_and_a_new_release(new_player, host, site, errors):
    player = new_player().visit(host.address)
    player.expect(OFFLINE_READY)
    host.headers = {POLICY: "script-src 'self'"}
    host.put(next_release(), FOLDER)
    player.run(f"void ({UPDATE})()")
    player.expect(FAILED)
    host.headers = {}
    player.reload().run(
        """async () => {
          const kept = () => caches.match("index.html", { ignoreSearch: true });
          while ((await kept()).headers.has("content-security-policy"));
        }"""
    )
    assert player.reload().state == "setup"

    host.put(published(scripts=(b"WebAssembly = {}",)), FOLDER)
    player.run(f"void ({UPDATE})()")
    player.expect(FAILED)
    host.put(site, FOLDER)
    player.page.goto(host.address + "?start=1")
    player.expect(PLAYING)
    errors.clear()
