"""Resting when idle, and not growing."""

import time
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import PHONE, Player, rig
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

# By then, the cue for an idle player has come and gone.
CUE_SECONDS = 12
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


def idle_table(browser, host):
    player, devtools = open_table(browser, host.address + "?start=1", False)
    player.page.touchscreen.tap(*player.centre('[data-deck="0"]'))
    return player, devtools


def work_at(tables):
    """By runtime, what is done in five seconds."""
    # Or the browser would collect when it likes, and the runtime's finalizers would count as work.
    for _, devtools in tables.values():
        devtools.send("HeapProfiler.collectGarbage")
    time.sleep(1)
    before = {name: metrics(devtools) for name, (_, devtools) in tables.items()}
    time.sleep(5)
    work = {}
    for name, (player, devtools) in tables.items():
        after = metrics(devtools)
        work[name] = player.run("document.getAnimations().length")
        for key in ("ScriptDuration", "RecalcStyleCount"):
            work[name] += after[key] != before[name][key]
    return work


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


def footprints_after(battles, tables):
    for player, _ in tables.values():
        player.run(f"void (window.playing = ({PLAY_ON})({battles}))")
    for player, _ in tables.values():
        player.run("playing")
    return {name: footprint(*table) for name, table in tables.items()}


def usual_footprints(battles, tables):
    """Medians over three games running, since each leaves a different end screen in the page."""
    taken = [footprints_after(battles + more, tables) for more in (0, 26, 52)]
    return {
        name: {key: median(each[name][key] for each in taken) for key in taken[0][name]}
        for name in tables
    }


def measure(verdicts):
    """Nothing here is timed, so the runtimes play side by side."""
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = launch(playwright)
        sites = {it: with_python(build_site(it, offline=False), PYTHON_MEMORY) for it in RUNTIMES}
        hosts = {name: stack.enter_context(Host(site)) for name, site in sites.items()}
        idle = {name: idle_table(browser, host) for name, host in hosts.items()}
        settled_at = time.monotonic() + CUE_SECONDS
        busy = {it: open_table(browser, hosts[it].address + "?start=1", True) for it in hosts}
        for player, _ in busy.values():
            player.tap()
        early = usual_footprints(200, busy)
        time.sleep(max(0, settled_at - time.monotonic()))
        for name, work in work_at(idle).items():
            verdicts.report(f"{name}: work when idle", work, most=0)
        late = usual_footprints(2000, busy)
        for name in RUNTIMES:
            for key, figure in early[name].items():
                label = f"{name}: {key} at 2,000 battles / at 200"
                detail = f"{figure:,.0f} to {late[name][key]:,.0f}"
                verdicts.report(label, late[name][key] / figure, detail, most=1.1)
