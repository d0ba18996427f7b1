"""How much is sent and how long the start takes, against a stock PyScript page."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_with_profile
from tests.support.host import Host, Line
from tests.support.player import OFFLINE_READY, PHONE
from war.tools import runtime
from war.tools.build.site import build_site
from war.tools.serve import compressed

TRIES = 5
# Kilobytes sent, and the first and repeat visit's share of the baseline's.
TARGETS = {"pyodide": (5400, 0.65, 0.40), "micropython": (400, 0.15, 0.15)}
STOCK_PAGE = b"""<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>print("Hello")</script>"""

# The baseline stops the watch when its line has run; the game, on the frame after a card turns.
STOPWATCH = """
window.stopped = new Promise((resolve) => {
  addEventListener("py:done", () => document.title === "Stock" && resolve(performance.now()));
  new MutationObserver((_, observer) => {
    if (!document.querySelector('#war[data-state="playing"]')) return;
    observer.disconnect();
    const press = new PointerEvent("pointerdown", { bubbles: true });
    document.querySelector('[data-deck="0"]').dispatchEvent(press);
    if (!document.querySelector("[data-card]")) return;
    requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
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
    """Kilobytes sent on the first visit, and the seconds that it and the next one took."""
    for contents in files.values():
        compressed(contents)
    host = Host(files, headers={"Cache-Control": "max-age=600"}, line=Line(9e6, 0.06), gzip=True)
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
            sent.append(sum(size for _, size in host.sent) / 1000)
            page.close()
        context.close()
    host.stop()
    return sent[0], *seconds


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
