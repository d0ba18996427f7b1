"""Press to card turning on a slow CPU, against a bare page that saves and turns two cards."""

from statistics import median, median_grouped

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.host import Host
from tests.support.player import PHONE, Player
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site

ROUNDS, SLOWDOWN, TARGET = 3, 4, 1.5
# One steady pace would meet the same moment of every battle. These meet all, up to the collecting.
PAUSES = [500 + 40 * (tap * 7 % 25) for tap in range(25)]
# With this deal, the person is in the game for longer than a round.
GAME = "?start=1&length=full&deal=kiwi"
BARE_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><style>
body { margin: 0; background: #11695e; touch-action: none }
button { position: absolute; top: 520px; left: 20px; width: 72px; height: 100px }
div { position: absolute; top: 210px; width: 150px; height: 210px; border-radius: 15px;
  background: #fff; font: bold 60px/210px sans-serif; text-align: center }
</style><body id="war" data-state="playing">
<button data-deck="0" data-count="26" aria-disabled="false">26</button><script>
const deck = document.querySelector("button");
const pack = [..."♣♦♥♠"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const save = { battles: 0, decks: [pack.slice(0, 26), pack.slice(26)] };
deck.onpointerdown = () => {
  const turned = save.decks.map((cards) => (cards.push(cards.shift()), cards.at(-1)));
  save.battles++;
  localStorage.setItem("save", JSON.stringify(save));
  deck.dataset.count = deck.textContent = 26 - save.battles;
  for (const old of document.querySelectorAll("div")) old.remove();
  turned.forEach((name, seat) => {
    const card = document.body.appendChild(document.createElement("div"));
    card.textContent = name;
    card.style.left = `${20 + 170 * seat}px`;
    card.animate({ transform: [`translateY(${250 - 400 * seat}px) scaleX(0.1)`, "none"] }, 280);
  });
};
</script>""".encode()
# Two clocks run from the press to the frame in which the deck has given up its card.
# `drawn` stops at the first task after that frame, which Chromium holds back while a finger is
# down. `shown` is the browser's own figure, up to the screen: in steps of 8 ms, none under 16.
WATCH = """() => {
  Object.assign(window, { drawn: [], shown: [] });
  new PerformanceObserver((found) => {
    for (const { name, target, duration } of found.getEntries()) {
      if (name === "pointerdown" && target?.closest("[data-deck]")) shown.push(duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
  let pressed = 0;
  addEventListener("pointerdown", ({ timeStamp }) => {
    pressed = timeStamp;
    // A card that is not off the deck by the press's own frame is not counted, and fails the run.
    requestAnimationFrame(() => (pressed = 0));
  }, true);
  new MutationObserver(() => {
    const since = pressed;
    pressed = 0;
    if (since) requestAnimationFrame(() => setTimeout(() => drawn.push(performance.now() - since)));
  }).observe(document.querySelector('[data-deck="0"]'), { attributeFilter: ["data-count"] });
}"""
CLOCKS = {"drawn": "card turning", "shown": "card on screen"}
DECK = 'button[data-deck="0"]'


def touch(player, x, y):
    """By the path of a real finger.

    Input.dispatchTouchEvent stamps a touch and then holds it until the page's next frame, which
    adds a frame to any page that is in motion, even a bare one.
    """
    tap = {"x": x, "y": y, "duration": 50, "gestureSourceType": "touch"}
    player.devtools.send("Input.synthesizeTapGesture", tap)


def tap_a_round(browser, address):
    """The milliseconds of each tap, by both clocks."""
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
    drawn, shown = player.run("[drawn, shown]")
    assert len(drawn) == taps, "a press turned no card in its own frame"
    context.close()
    return {"drawn": drawn, "shown": shown + [16] * (taps - len(shown))}


def median_of(rounds, clock):
    times = [time for each in rounds for time in each[clock]]
    return median_grouped(times, 8) if clock == "shown" else median(times)


def measure(verdicts):
    host = Host({"index.html": BARE_PAGE}, "/bare/")
    addresses = {"bare": host.address}
    for name in RUNTIMES:
        host.put(build_site(name, offline=False), f"/{name}/")
        addresses[name] = host.address.replace("bare", name) + GAME
    rounds = {page: [] for page in addresses}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        # In turns, so that a change in the machine's load falls on all alike.
        for _ in range(ROUNDS):
            for page, address in addresses.items():
                rounds[page].append(tap_a_round(browser, address))
    host.stop()
    bare = rounds.pop("bare")
    for name, taps in rounds.items():
        for clock, end in CLOCKS.items():
            own, floor = median_of(taps, clock), median_of(bare, clock)
            label, detail = (
                f"{name}: press to {end} / bare page",
                f"{own:.0f} ms; bare {floor:.0f} ms",
            )
            verdicts.report(label, own / floor, detail, most=TARGET)
