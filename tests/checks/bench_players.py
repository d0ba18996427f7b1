"""A device with a whole school year on it, against an empty one."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.fakes import Chance, Storage
from tests.support.host import Host
from tests.support.player import PHONE
from war.learn.plan import NAMES
from war.model.marks import Run
from war.store import storage
from war.store.marks import MarkBook
from war.store.players import Naming, RosterBook
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

PLAYERS, LESSONS, TRIES, ANSWERS, REPORTS = 40, 400, 15, 40, 5
AS_QUICK, LONGEST_TASK = 1.2, 50
FORMS = {
    "adding": "{0}+{1}",
    "taking": "1{0}-{1}",
    "times": "{0}*{1}",
    "bonds": "{0}+?=10",
    "tens": "{0}{1},{2}{3}",
    "fractions": "{0}/10,{1}/9",
}
HELPERS = """
window.find = (selector) => document.querySelector(selector);
window.when = (selector) => new Promise((resolve) => {
  if (find(selector)) return resolve(find(selector));
  const look = (_, observer) => find(selector) && (observer.disconnect(), resolve(find(selector)));
  new MutationObserver(look).observe(document, { subtree: true, attributes: true });
});
window.frame = () => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
window.firstCard = (async () => {
  if (location.search.includes("who")) {
    (await when("[data-player]")).click();
    find('[data-action="play"]').click();
    if (find("#confirm[open]")) find('[data-action="confirm"]').click();
  }
  (await when('[data-state="playing"] [data-deck="0"]')).click();
  await when("[data-card]");
  return frame();
})();
"""
# Wrong or right, a first answer is stored within the key's own handler.
ANSWER = """async () => {
  while (!war.dataset.asking) {
    find(war.dataset.state === "over" ? '[data-action="again"]' : '[data-deck="0"]').click();
    await frame();
  }
  const key = (key) => war.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const [first, second] = war.dataset.question.split("*");
  [...String(first * second)].forEach(key);
  await frame();
  const start = performance.now();
  key("Enter");
  const taken = performance.now() - start;
  const [own, other] = war.dataset.question.split(",").map(Number);
  find(own === other ? '[data-action="same"]' : `[data-answer="${+(other > own)}"]`).click();
  return taken;
}"""
OPEN_REPORT = """async () => {
  find('[data-action="menu"]').click();
  find('[data-action="report"]').click();
  await when('#report-results[aria-busy="false"]');
}"""
# A message that passes between tasks tells how long the longest held the page.
REPORT = """async () => {
  await frame(), await frame();
  const progress = new Set();
  let [last, gap, isDone] = [performance.now(), 0, false];
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    gap = Math.max(gap, performance.now() - last);
    last = performance.now();
    progress.add(report.querySelector("progress").value);
    if (!isDone) channel.port2.postMessage(0);
  };
  channel.port2.postMessage(0);
  find('[value="period:month"]').click();
  const start = await frame();
  find('[value="period:all"]').click();
  for (const busy of [true, false]) await when(`#report-results[aria-busy="${busy}"]`);
  isDone = true;
  const rows = report.querySelectorAll("tbody tr").length;
  return [performance.now() - start, gap, progress.size, rows];
}"""


def documents(players, lessons):
    """Half of the lessons are times tables, and one answer in seven is wrong."""
    device, chance = Storage(), Chance(1)
    safe = storage.Storage(device)
    roster = RosterBook(safe, Naming(str.lower, chance.bytes))
    for number in range(players):
        who, runs = roster.add(f"Child {number:02}", "").id, []
        for at in range(lessons):
            name = "times" if at % 2 else NAMES[at // 2 % len(NAMES)]
            questions = [
                "!" * (not chance.below(7))
                + FORMS.get(name, "{0},{1}").format(*[1 + chance.below(9) for _ in range(4)])
                for _ in range(20 if "," in FORMS.get(name, ",") else 10)
            ]
            day = f"2026-{1 + at // 40:02}-{1 + at % 40 // 2:02}"
            game = f"{day}T09:{at % 40:02}:{number:02}.000Z#0"
            runs.append(Run(day=day, game=game, first=0, lesson=name, text=" ".join(questions)))
        MarkBook(safe, who).merge(runs)
    roster.change(seated=(roster.read().players[0].id,))
    return device.texts


def device_with(browser, host, texts):
    context = browser.new_context(viewport=PHONE)
    context.add_init_script(HELPERS)
    page = context.new_page()
    page.goto(host.address)
    page.wait_for_selector("#offline-ready:not([hidden])", state="attached")
    page.evaluate(
        "all => Object.entries(all).forEach((it) => warHost.write(...it))",
        texts,
    )
    return page


def first_card(page, address):
    page.goto("about:blank")
    page.wait_for_timeout(300)
    page.goto(address, wait_until="commit")
    taken = page.evaluate("firstCard")
    page.evaluate("warHost.names('save-3').forEach(warHost.remove)")
    return taken


def compare(verdicts, name, pages, measure_one, tries):
    times = [[measure_one(page) for page in pages] for _ in range(tries)]
    empty, full = (median(each) for each in zip(*times, strict=True))
    verdicts.report(name, full / empty, f"{full:.1f} ms; empty {empty:.1f} ms", most=AS_QUICK)


def reports_on(*pages):
    for page in pages:
        page.evaluate(OPEN_REPORT)
    # In turns, so that a change in the machine's load falls on both alike.
    tries = [[page.evaluate(REPORT) for page in pages] for _ in range(REPORTS)]
    return [list(map(median, zip(*each, strict=True))) for each in zip(*tries, strict=True)]


def measure(verdicts):
    devices = [documents(1, 0), documents(PLAYERS, LESSONS), documents(PLAYERS // 2, LESSONS)]
    print(
        f"(a full device holds {sum(map(len, devices[1].values())) / 1e6:.1f} million characters)"
    )
    for runtime in RUNTIMES:
        with sync_playwright() as playwright, Host(build_site(runtime)) as host:
            browser = launch(playwright)
            empty, full, half = (device_with(browser, host, texts) for texts in devices)
            for game, query in (("a game", "down=3&start=1"), ("a lesson", "lesson=times&who=1")):
                address = f"{host.address}?{query}"
                name = f"{runtime}: first card of {game}, full / empty"
                compare(
                    verdicts,
                    name,
                    (empty, full),
                    lambda page, to=address: first_card(page, to),
                    TRIES,
                )
            name = f"{runtime}: an answer stored, full / empty"
            compare(verdicts, name, (empty, full), lambda page: page.evaluate(ANSWER), ANSWERS)
            half.reload(), half.wait_for_selector('[data-state="setup"]')
            (small, *_), (large, gap, steps, rows) = reports_on(half, full)
            detail = f"{large:.0f} ms for {rows} rows"
            verdicts.report(f"{runtime}: report, twice the rows", large / small, detail, most=2.2)
            verdicts.report(f"{runtime}: report, longest task in ms", gap, most=LONGEST_TASK)
            verdicts.report(f"{runtime}: report, steps of progress shown", steps, least=5)
