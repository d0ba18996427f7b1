"""Answering taps on a slow CPU, resting when idle, and not growing."""

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import OFFLINE_READY, PHONE, Player, rig
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

TAPS = 100
# The browser's own figures. It reports no answer quicker than 16 ms, and no task under 50 ms.
WATCH = """() => {
  window.answers = [];
  window.longTasks = [];
  new PerformanceObserver((found) => {
    for (const { name, target, duration, processingStart, processingEnd } of found.getEntries()) {
      if (name !== "pointerdown" || !target?.dataset.deck) continue;
      answers.push({ whole: duration, withoutScript: duration - processingEnd + processingStart });
    }
  }).observe({ type: "event", durationThreshold: 16 });
  new PerformanceObserver((found) => longTasks.push(...found.getEntries().map((it) => it.duration)))
    .observe({ type: "longtask" });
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
KEEP_HEAPS = """{
  window.heaps = [];
  const { instantiateStreaming: real } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const made = await real(response, imports);
    const parts = Object.values({ ...imports.env, ...made.instance.exports });
    heaps.push(parts.find((part) => part instanceof WebAssembly.Memory));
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


def touch(page, devtools, x, y):
    """A finger stays down a moment. Playwright's tap lifts in the instant that it lands."""
    finger = [{"x": x, "y": y}]
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    page.wait_for_timeout(50)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def measure_taps(verdicts, name, browser, host, slowdown):
    player, devtools = open_table(browser, host.address + "?length=full", False)
    player.expect(OFFLINE_READY)
    player.press("play")
    page, deck = player.page, player.centre('[data-deck="0"]')
    page.wait_for_timeout(2000)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    player.run(WATCH)
    taps = 0
    while taps < TAPS:
        page.wait_for_timeout(700)
        if player.run("""document.querySelector('[data-deck="0"]').ariaDisabled""") == "false":
            touch(page, devtools, *deck)
            taps += 1
        elif player.run("war.dataset.state") == "over":
            player.press("again")
    page.wait_for_timeout(9000)
    answers, rests = (
        sorted([16] * TAPS + [entry[part] for entry in player.run("answers")])[-TAPS:]
        for part in ("whole", "withoutScript")
    )
    tasks = player.run("longTasks")
    name += f", CPU / {slowdown}"
    detail = f"median {answers[TAPS // 2]:.0f}; with no time in script, {rests[94]:.0f}"
    verdicts.report(f"{name}: ms to answer 95 taps in 100", answers[94], detail, most=100)
    detail = f"longest {max(tasks):.0f} ms" if tasks else ""
    verdicts.report(f"{name}: tasks over 50 ms", len(tasks), detail, most=0)

    before = metrics(devtools)
    page.wait_for_timeout(5000)
    after = metrics(devtools)
    work = sum(after[key] != before[key] for key in ("ScriptDuration", "RecalcStyleCount"))
    work += player.run("document.getAnimations().length")
    verdicts.report(f"{name}: work when idle", work, most=0)
    page.context.close()


def footprint(player, devtools):
    for _ in range(3):
        player.page.wait_for_timeout(700)
        devtools.send("HeapProfiler.collectGarbage")
        in_use = player.run("pythonMemory()")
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
            host = Host(build_site(name))
            for slowdown in (4, 1):
                measure_taps(verdicts, name, browser, host, slowdown)
            host.put(with_python(build_site(name, offline=False), PYTHON_MEMORY))
            measure_growth(verdicts, name, browser, host)
            host.stop()
