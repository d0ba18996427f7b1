"""How much is sent and how long the start takes, against a stock PyScript page."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_with_profile
from tests.support.host import Host, Line
from tests.support.player import OFFLINE_READY, PHONE
from war.tools import runtime
from war.tools.build.precompress import compressed_copies
from war.tools.build.release import NOTICES
from war.tools.build.site import build_site
from war.tools.serve import compressed

TRIES = 5
# Kilobytes sent, and the first and repeat visit's share of the baseline's.
TARGETS = {"pyodide": (5250, 0.65, 0.45), "micropython": (600, 0.12, 0.17)}
PRECOMPRESSED_MEGABYTES = 4.1
STOCK_PAGE = b"""<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>print("Hello")</script>"""

# The baseline stops the watch when its line has run; the game, on the frame after a card turns.
STOPWATCH = """
window.stopped = new Promise((resolve, reject) => {
  setTimeout(reject, 60000, Error("the page did not start"));
  addEventListener("py:done", () => document.title === "Stock" && resolve(performance.now()));
  const when = (selector, then) => {
    if (document.querySelector(selector)) return then();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      then();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  };
  when('#war[data-state="playing"]', () => {
    const press = new PointerEvent("pointerdown", { bubbles: true });
    document.querySelector('[data-deck="0"]').dispatchEvent(press);
    when("[data-card]", () => requestAnimationFrame(() => resolve(performance.now())));
  });
});
"""


def stock_site():
    files = {"index.html": STOCK_PAGE}
    folders = {
        "pyscript": runtime.fetch(runtime.PYSCRIPT) / "dist",
        "pyodide": runtime.fetch(runtime.PYODIDE),
    }
    for name, folder in folders.items():
        files |= {f"{name}/{path.name}": path.read_bytes() for path in folder.glob("*.*")}
    return files


def visit_twice(playwright, files):
    """Kilobytes sent on the first visit, and both visits' seconds."""
    for contents in files.values():
        compressed(contents)
    host = Host(files, headers={"Cache-Control": "max-age=600"}, line=Line(9e6, 0.06), gzip=True)
    host.types[".mjs"] = "text/javascript"
    seconds, sent = [], []
    with tempfile.TemporaryDirectory() as profile:
        context = launch_with_profile(playwright, profile, viewport=PHONE)
        context.add_init_script(STOPWATCH)
        for _ in range(2):
            page = context.new_page()
            page.wait_for_timeout(1000)
            page.goto(host.address + "?start=1", wait_until="commit")
            seconds.append(page.evaluate("stopped") / 1000)
            if "sw.js" in files:
                page.wait_for_selector(OFFLINE_READY, state="attached")
            page.wait_for_timeout(1000)
            sent.append(list(host.sent))
            page.close()
        context.close()
    host.stop()
    return sum(size for _, size in sent[0]) / 1000, *seconds


def precompressed_size(name):
    """What a server that has the Brotli copies sends: a first visit fetches all but the notices."""
    files = build_site(name, is_precompressed=True)
    copies = compressed_copies(files)
    return sum(len(copies.get(f"{path}.br", files[path])) for path in files.keys() - {NOTICES})


def measure(verdicts):
    sites = {"stock": stock_site()} | {name: build_site(name) for name in TARGETS}
    with sync_playwright() as playwright:
        # In turns, so that a change in the machine's load falls on all three alike.
        tries = [{n: visit_twice(playwright, sites[n]) for n in sites} for _ in range(TRIES)]
    medians = {n: [median(each[n][at] for each in tries) for at in range(3)] for n in sites}
    stock = medians["stock"]
    for name, targets in TARGETS.items():
        sent = medians[name][0]
        detail = f"{sent:,.0f} KB; stock {stock[0]:,.0f} KB"
        verdicts.report(f"{name}: MB sent", sent / 1000, detail, most=targets[0] / 1000)
        for at, visit in ((1, "first"), (2, "repeat")):
            own = medians[name][at]
            detail = f"{own:.2f} s; stock {stock[at]:.2f} s"
            verdicts.report(
                f"{name}: {visit} visit / stock", own / stock[at], detail, most=targets[at]
            )
    sent = precompressed_size("pyodide")
    verdicts.report(
        "pyodide: MB sent, precompressed",
        sent / 1e6,
        f"{sent / 1000:,.0f} KB",
        most=PRECOMPRESSED_MEGABYTES,
    )
