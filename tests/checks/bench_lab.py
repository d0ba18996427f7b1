"""The odds lab at full CPU speed: its longest task, what a game costs, and its memory."""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.checks.bench_memory import KEEP_HEAPS, PYTHON_MEMORY
from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import Player
from war import Rules, simulate
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

TRIES = 5
MOST_COST = {"pyodide": 4, "micropython": None}
GAMES = {"quick": 10_000, "full": 1000}
# Times a run in the page itself. The browser reports no task under 50 ms, so a second stream of
# messages, which gets its turn between any two of the lab's tasks, times the shorter ones.
RUN = """async (isWatched) => {
  const lab = document.getElementById("lab");
  const waits = [];
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  port1.onmessage = () => {
    const now = performance.now();
    waits.push(now - last);
    last = now;
    port2.postMessage(0);
  };
  const tasks = [];
  const observer = new PerformanceObserver((found) => tasks.push(...found.getEntries()));
  observer.observe({ type: "longtask" });
  if (isWatched) port2.postMessage(0);
  const start = performance.now();
  lab.querySelector('[data-action="run"]').click();
  await new Promise((resolve) => {
    const check = () => lab.dataset.stage === "over" && resolve();
    new MutationObserver(check).observe(lab, { attributeFilter: ["data-stage"] });
  });
  const seconds = (performance.now() - start) / 1000;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  port1.close();
  observer.disconnect();
  const battles = lab.dataset.games * lab.dataset.mean;
  return { seconds, battles, waits, tasks: tasks.map((task) => task.duration) };
}"""


def open_lab(browser, host, query):
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.add_init_script(KEEP_HEAPS)
    player = Player(context.new_page()).visit(f"{host.address}?lab=1&{query}")
    devtools = context.new_cdp_session(player.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    return player, devtools


def run(player, games, is_watched=False):
    player.frame.check(f'[name="lab-games"][value="{games}"]')
    return player.run(RUN, is_watched)


def thread_seconds(devtools):
    found = devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in found if metric["name"] == "ThreadTime")


def cpython_seconds_a_battle(length, games):
    start = time.process_time()
    battles = sum(game.battles for game in simulate(Rules(length=length), games))
    return (time.process_time() - start) / battles


def measure_cost(verdicts, name, browser, host, length):
    """By battle, so that the luck of the deals does not count, and with all the drawing."""
    player, devtools = open_lab(browser, host, "length=" + length)
    games = GAMES[length] // (1 if MOST_COST[name] else 10)
    ratios, rates = [], []
    for _ in range(TRIES):
        start = thread_seconds(devtools)
        result = run(player, games)
        cost = (thread_seconds(devtools) - start) / result["battles"]
        ratios.append(cost / cpython_seconds_a_battle(length, GAMES[length]))
        rates.append(games / result["seconds"])
    detail = f"{min(ratios):.1f} to {max(ratios):.1f}; {median(rates):,.0f} games a second"
    label = f"lab, {name}: a {length} game / in CPython"
    verdicts.report(label, median(ratios), detail, most=MOST_COST[name])
    player.page.context.close()


def measure_tasks(verdicts, name, browser, host):
    """From a page's first run, with the most to draw: two sets of rules, for four seats."""
    player, _ = open_lab(browser, host, "players=person,person,person,person&length=full")
    player.frame.check('[name="lab-compare"]')
    result = run(player, 1000, is_watched=True)
    waits = sorted(result["waits"])
    detail = f"longest wait for a turn {waits[-1]:.0f} ms, of {len(waits):,}"
    verdicts.report(f"lab, {name}: tasks over 50 ms", len(result["tasks"]), detail, most=0)
    player.page.context.close()


def footprint(player, devtools):
    for _ in range(3):
        player.page.wait_for_timeout(300)
        devtools.send("HeapProfiler.collectGarbage")
        in_use = player.run("pythonMemory()")
    return {
        "live Python data": in_use,
        "Python's heap": player.run("heaps[0].buffer.byteLength"),
        "JavaScript's heap": devtools.send("Runtime.getHeapUsage")["usedSize"],
    }


def csv_bytes(player):
    with player.page.expect_download() as started:
        player.frame.click('[data-action="download"]')
    return started.value.path().stat().st_size


def measure_growth(verdicts, name, browser, host):
    player, devtools = open_lab(browser, host, "length=quick")
    sizes = []
    for games in (10_000, 100_000):
        run(player, games)
        sizes.append(footprint(player, devtools))
        sizes[-1]["JavaScript's heap"] -= csv_bytes(player)
    for key in sizes[0]:
        small, large = (size[key] for size in sizes)
        label = f"lab, {name}: {key}, 100,000 games / 10,000"
        detail = f"{small:,} to {large:,}" + ", less the CSV" * key.startswith("JavaScript")
        verdicts.report(label, large / small, detail, most=1.1)
    player.page.context.close()


def measure(verdicts):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in RUNTIMES:
            host = Host(with_python(build_site(name, offline=False), PYTHON_MEMORY))
            measure_tasks(verdicts, name, browser, host)
            for length in GAMES:
                measure_cost(verdicts, name, browser, host, length)
            measure_growth(verdicts, name, browser, host)
            host.stop()
