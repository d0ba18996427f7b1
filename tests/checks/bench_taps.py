"""Touch to frame on a slow CPU, against a bare page that moves two card-sized layers."""

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host
from tests.support.player import PHONE, Player
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

ROUNDS, SLOWDOWN = 4, 4
# One steady pace would meet the same moment of every battle. These meet all, up to the collecting.
PAUSES = [500 + 40 * (tap * 7 % 25) for tap in range(25)]
# The most that each table may cost, in times the bare page.
TABLES = {"two seats": ("person,computer", 2), "four seats": ("person" + ",computer" * 3, 3)}
BARE_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width"><style>
body { margin: 0; background: #11695e; touch-action: none }
div { position: absolute; top: 400px; width: 150px; height: 210px; background: #fff;
  will-change: transform; transition: transform 280ms }
.up div { transform: translateY(-200px) }
</style><body id="war" data-state="playing">
<div></div><div style="left: 180px"></div>
<button data-deck="0" aria-disabled="false" style="position: absolute; inset: 615px 0 0"></button>
<script>onpointerdown = () => war.classList.toggle("up")</script>"""
# `answers` are the browser's own figures, of which it reports none under 16 ms.
# `turns` run on to the end of the frame in which the deck has given up its card.
WATCH = """() => {
  Object.assign(window, { answers: [], turns: [] });
  new PerformanceObserver((found) => {
    for (const { name, target, duration } of found.getEntries()) {
      if (name === "pointerdown" && target?.closest("[data-deck]")) answers.push(duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
  let touched = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (touched = timeStamp), true);
  new MutationObserver(() => {
    const since = touched;
    touched = 0;
    if (since) requestAnimationFrame(() => setTimeout(() => turns.push(performance.now() - since)));
  }).observe(document.querySelector("[data-deck]"), { attributeFilter: ["data-count"] });
}"""
DECK = 'button[data-deck="0"]'


def touch(player, x, y):
    """By the path of a real finger.

    Input.dispatchTouchEvent stamps a touch and then holds it until the page's next frame, which
    adds a frame to any page that is in motion, even a bare one.
    """
    tap = {"x": x, "y": y, "duration": 50, "gestureSourceType": "touch"}
    player.devtools.send("Input.synthesizeTapGesture", tap)


def tap_a_round(browser, address):
    """The milliseconds to each answering frame, and to each turned card."""
    context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
    player = Player(context.new_page()).visit(address)
    player.page.wait_for_timeout(2000)
    deck, taps = player.centre(DECK), 0
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    player.run(WATCH)
    while taps < len(PAUSES):
        player.page.wait_for_timeout(PAUSES[taps])
        if player.run("it => document.querySelector(it).ariaDisabled", DECK) == "false":
            touch(player, *deck)
            taps += 1
    player.page.wait_for_timeout(1000)
    answers, turns = player.run("[answers, turns]")
    assert player.state == "playing", "the game stopped, so its later taps cost nothing"
    context.close()
    return answers + [16] * (taps - len(answers)), turns


def ninetieth(rounds, part):
    times = sorted(time for each in rounds for time in each[part])
    return times[len(times) * 9 // 10 - 1]


def measure(verdicts):
    host = Host({"index.html": BARE_PAGE}, "/bare/")
    addresses = {"bare": host.address}
    for name in RUNTIMES:
        host.put(build_site(name, offline=False), f"/{name}/")
        for table, (players, _) in TABLES.items():
            # With this deal, the person is in both games for longer than a round.
            query = f"?start=1&length=full&deal=kiwi&players={players}"
            addresses[name, table] = host.address.replace("bare", name) + query
    rounds = {page: [] for page in addresses}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        # In turns, so that a change in the machine's load falls on all alike.
        for _ in range(ROUNDS):
            for page, address in addresses.items():
                rounds[page].append(tap_a_round(browser, address))
    host.stop()
    bare = ninetieth(rounds.pop("bare"), 0)
    for (name, table), taps in rounds.items():
        own = ninetieth(taps, 0)
        detail = f"{own:.0f} ms; bare {bare:.0f} ms; card turning after {ninetieth(taps, 1):.0f} ms"
        label = f"{name}, {table}: touch to frame / bare page"
        verdicts.report(label, own / bare, detail, most=TABLES[table][1])
