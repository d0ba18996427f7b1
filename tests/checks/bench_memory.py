"""Resting when idle, and not growing."""

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import PHONE, Player, rig
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

# Taps through whole quick games, and stops at an empty table once enough battles are over.
PLAY_ON = """async (wanted) => {
  const root = document.getElementById("war");
  window.played ??= 0;
  while (played + +root.dataset.battles < wanted || root.dataset.state === "over" ||
         document.querySelector("[data-card]")) {
    const isOver = root.dataset.state === "over";
    if (isOver) played += +root.dataset.battles;
    root.querySelector(isOver ? '[data-action="again"]' : '[data-deck="0"]').click();
    await probe.pass();
    await new Promise(requestAnimationFrame);
  }
  probe.spoken.length = 0;
}"""
KEEP_HEAPS = """{
  window.heaps = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    const parts = Object.values({ ...imports?.env, ...made.exports });
    heaps.push(...parts.filter((part) => part instanceof WebAssembly.Memory));
    return made;
  };
}"""
# A heap grows only in large steps, so this counts what lives in it: bytes or objects.
PYTHON_MEMORY = """
import gc, js
from pyscript.ffi import create_proxy

def memory():
    gc.collect()
    return gc.mem_alloc() if hasattr(gc, "mem_alloc") else len(gc.get_objects())

js.window.pythonMemory = create_proxy(memory)
"""


def metrics(devtools):
    found = devtools.send("Performance.getMetrics")["metrics"]
    return {metric["name"]: metric["value"] for metric in found}


def open_table(browser, address, is_held):
    context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
    if is_held:
        rig(context)
        context.add_init_script(KEEP_HEAPS)
    player = Player(context.new_page()).visit(address)
    devtools = context.new_cdp_session(player.page)
    devtools.send("Performance.enable")
    return player, devtools


def measure_rest(verdicts, name, browser, host):
    player, devtools = open_table(browser, host.address + "?start=1", False)
    player.page.touchscreen.tap(*player.centre('[data-deck="0"]'))
    # Until the cue for an idle player has come and gone.
    player.page.wait_for_timeout(12_000)
    before = metrics(devtools)
    player.page.wait_for_timeout(5000)
    after = metrics(devtools)
    work = sum(after[key] != before[key] for key in ("ScriptDuration", "RecalcStyleCount"))
    work += player.run("document.getAnimations().length")
    verdicts.report(f"{name}: work when idle", work, most=0)
    player.page.context.close()


def live_python_data(player, devtools):
    """Each side's garbage keeps some of the other's alive, so they take turns to collect."""
    for _ in range(3):
        player.page.wait_for_timeout(700)
        devtools.send("HeapProfiler.collectGarbage")
        in_use = player.run("pythonMemory()")
    return in_use


def footprint(player, devtools):
    in_use = live_python_data(player, devtools)
    now = metrics(devtools)
    return {
        "DOM nodes": now["Nodes"],
        "listeners": now["JSEventListeners"],
        "bytes of both heaps": now["JSHeapUsedSize"] + player.run("heaps[0].buffer.byteLength"),
        "live Python data": in_use,
    }


def measure_growth(verdicts, name, browser, host):
    player, devtools = open_table(browser, host.address + "?start=1", True)
    player.tap()
    player.run(PLAY_ON, 200)
    early = footprint(player, devtools)
    player.run(PLAY_ON, 2000)
    late = footprint(player, devtools)
    for key in early:
        detail = f"{early[key]:,.0f} to {late[key]:,.0f}"
        label = f"{name}: {key} at 2,000 battles / at 200"
        verdicts.report(label, late[key] / early[key], detail, most=1.1)
    player.page.context.close()


def measure(verdicts):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in RUNTIMES:
            host = Host(with_python(build_site(name, offline=False), PYTHON_MEMORY))
            measure_rest(verdicts, name, browser, host)
            measure_growth(verdicts, name, browser, host)
            host.stop()
