"""The odds lab at full CPU speed: its longest task, what a game costs, and its memory."""

import json
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.checks.bench_memory import KEEP_HEAPS, PYTHON_MEMORY, live_python_data
from tests.support.chromium import launch
from tests.support.host import Host, with_python
from tests.support.player import Player
from war import Rules, simulate
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

TRIES = 5
MOST_COST = {"pyodide": 4, "micropython": None}
GAMES = {"quick": 10_000, "full": 1000}
# MicroPython plays a tenth as many, or it would take minutes.
DIVISOR = {"pyodide": 1, "micropython": 10}
RUN = """async () => {
  const lab = document.getElementById("lab");
  lab.querySelector('[data-action="run"]').click();
  await new Promise((resolve) => {
    const check = () => lab.dataset.stage === "over" && resolve();
    new MutationObserver(check).observe(lab, { attributeFilter: ["data-stage"] });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return lab.dataset.games * lab.dataset.mean;
}"""


def open_lab(browser, host, query):
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.add_init_script(KEEP_HEAPS)
    player = Player(context.new_page()).visit(f"{host.address}?lab=1&{query}")
    devtools = context.new_cdp_session(player.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    return player, devtools


def choose(player, games):
    player.frame.check(f'[name="lab-games"][value="{games}"]')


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
    games = GAMES[length] // DIVISOR[name]
    choose(player, games)
    ratios, rates = [], []
    for _ in range(TRIES):
        start = thread_seconds(devtools)
        battles = player.run(RUN)
        seconds = thread_seconds(devtools) - start
        ratios.append(seconds / battles / cpython_seconds_a_battle(length, GAMES[length] // 2))
        rates.append(games / seconds)
    detail = f"{min(ratios):.1f} to {max(ratios):.1f}; {median(rates):,.0f} games a second"
    label = f"lab, {name}: a {length} game / in CPython"
    verdicts.report(label, median(ratios), detail, most=MOST_COST[name])
    player.page.context.close()


def measure_tasks(verdicts, name, browser, host):
    """From a page's first run, with the most to draw: two sets of rules, for four seats."""
    player, _ = open_lab(browser, host, "players=person,person,person,person&length=full")
    player.frame.check('[name="lab-compare"]')
    choose(player, GAMES["full"] // DIVISOR[name])
    browser.start_tracing(page=player.page, categories=["toplevel", "__metadata"])
    player.run(RUN)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    names = [event for event in events if event["name"] == "thread_name"]
    pages = {(it["pid"], it["tid"]) for it in names if it["args"]["name"] == "CrRendererMain"}
    tasks = [it for it in events if "tdur" in it and (it["pid"], it["tid"]) in pages]
    # Time on the CPU, which other programs on the machine do not add to.
    times = sorted(task["tdur"] / 1000 for task in tasks)
    detail = f"next {times[-2]:.0f}; by the clock, {max(task['dur'] for task in tasks) / 1000:.0f}"
    verdicts.report(f"lab, {name}: ms in the longest task", times[-1], detail, most=50)
    player.page.context.close()


def footprint(player, devtools):
    """The CSV's rows, about 35 bytes a game, are in blobs outside these heaps."""
    return {
        "live Python data": live_python_data(player, devtools),
        "Python's heap": player.run("heaps[0].buffer.byteLength"),
        "JavaScript's heap": devtools.send("Runtime.getHeapUsage")["usedSize"],
    }


def measure_growth(verdicts, name, browser, host):
    # Not in English, whose plurals never go through the browser.
    player, devtools = open_lab(browser, host, "length=quick&lang=fr")
    sizes, few = [], GAMES["quick"] // DIVISOR[name]
    for games in (few, 10 * few):
        choose(player, games)
        player.run(RUN)
        sizes.append(footprint(player, devtools))
    for key in sizes[0]:
        small, large = (size[key] for size in sizes)
        label = f"lab, {name}: {key}, {10 * few:,} games / {few:,}"
        detail = f"{small:,} to {large:,}"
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
