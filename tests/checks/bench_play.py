"""Answering taps on a slow CPU, resting when idle, and not growing."""

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host
from tests.support.player import PHONE, Player, rig
from war.tools.build import build_site
from war.tools.bundles import RUNTIMES

TAPS = 100
# The browser's own figures. It reports no answer quicker than 16 ms, and no task under 50 ms.
WATCH = """() => {
  window.answers = [];
  window.longTasks = [];
  const keep = (list, isWanted) => new PerformanceObserver((found) =>
    list.push(...found.getEntries().filter(isWanted).map((entry) => entry.duration)));
  keep(answers, (entry) => entry.name === "pointerdown" && entry.target?.dataset.deck)
    .observe({ type: "event", durationThreshold: 16 });
  keep(longTasks, () => true).observe({ type: "longtask" });
}"""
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


def metrics(devtools):
    found = devtools.send("Performance.getMetrics")["metrics"]
    return {metric["name"]: metric["value"] for metric in found}


def open_table(browser, address, is_held):
    context = browser.new_context(viewport=PHONE)
    if is_held:
        rig(context)
    player = Player(context.new_page()).visit(address)
    player.expect("#offline-ready:not([hidden])")
    devtools = context.new_cdp_session(player.page)
    devtools.send("Performance.enable")
    return player, devtools


def measure_taps(verdicts, name, browser, host):
    player, devtools = open_table(browser, host.address + "?start=1&length=full", False)
    page, deck = player.page, player.centre('[data-deck="0"]')
    page.wait_for_timeout(2000)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.run(WATCH)
    taps = 0
    while taps < TAPS:
        page.wait_for_timeout(700)
        if player.run("""document.querySelector('[data-deck="0"]').ariaDisabled""") == "false":
            page.mouse.click(*deck)
            taps += 1
        elif player.run("war.dataset.state") == "over":
            player.press("again")
    page.wait_for_timeout(9000)
    answers = sorted([16] * TAPS + player.run("answers"))[-TAPS:]
    tasks = player.run("longTasks")
    detail = f"median {answers[TAPS // 2]:.0f} ms, slowest {answers[-1]:.0f} ms"
    verdicts.report(f"{name}: ms to answer 95 taps in 100", answers[94], detail, most=100)
    verdicts.report(f"{name}: tasks over 50 ms", len(tasks), f"{tasks or ''}", most=0)

    before = metrics(devtools)
    page.wait_for_timeout(5000)
    after = metrics(devtools)
    work = sum(after[key] != before[key] for key in ("ScriptDuration", "RecalcStyleCount"))
    work += player.run("document.getAnimations().length")
    verdicts.report(f"{name}: scripts, restyles and animations when idle", work, most=0)
    page.context.close()


def footprint(player, devtools):
    for _ in range(3):
        player.page.wait_for_timeout(700)
        devtools.send("HeapProfiler.collectGarbage")
    kind = devtools.send("Runtime.evaluate", {"expression": "WebAssembly.Memory.prototype"})
    found = devtools.send("Runtime.queryObjects", {"prototypeObjectId": kind["result"]["objectId"]})
    add_up = "function () { return this.reduce((sum, it) => sum + it.buffer.byteLength, 0) }"
    call = {"objectId": found["objects"]["objectId"], "functionDeclaration": add_up}
    python_heap = devtools.send("Runtime.callFunctionOn", call)["result"]["value"]
    now = metrics(devtools)
    return {
        "DOM nodes": now["Nodes"],
        "listeners": now["JSEventListeners"],
        "memory": now["JSHeapUsedSize"] + python_heap,
    }, f" (JavaScript {now['JSHeapUsedSize'] / 1e6:.1f} MB, Python {python_heap / 1e6:.1f} MB)"


def measure_growth(verdicts, name, browser, host):
    player, devtools = open_table(browser, host.address + "?start=1", True)
    player.tap()
    player.run(PLAY_ON, 200)
    early, early_parts = footprint(player, devtools)
    player.run(PLAY_ON, 2000)
    late, late_parts = footprint(player, devtools)
    for key in early:
        detail = f"{early[key]:,.0f} to {late[key]:,.0f}"
        detail += early_parts + late_parts if key == "memory" else ""
        label = f"{name}: {key} at 2,000 battles / at 200"
        verdicts.report(label, late[key] / early[key], detail, most=1.1)
    player.page.context.close()


def measure(verdicts):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in RUNTIMES:
            host = Host(build_site(name))
            measure_taps(verdicts, name, browser, host)
            measure_growth(verdicts, name, browser, host)
            host.stop()
