// Runs before the page's own scripts. It stacks the deck, holds the game's timer, and listens.
window.probe = { deal: null, draws: [], spoken: [], isHeld: false, timers: new Map() };

{
  // The deal is the one draw of 51 bytes. Other draws are seeded, so that a game repeats.
  const realRandom = crypto.getRandomValues.bind(crypto);
  let seed = 1;
  crypto.getRandomValues = (array) => {
    if (!probe.deal) return realRandom(array);
    probe.draws.push(array.length);
    if (array.length === 51) array.set(probe.deal), (seed = 1);
    else for (const at of array.keys()) array[at] = (seed = (seed * 48271) % 2147483647) % 200;
    return array;
  };

  const { setTimeout: realSet, clearTimeout: realClear } = window;
  let lastId = 1e6;
  let now = 0;
  // The ways into Python. The runtime and the loader have timers of their own.
  const entries = new Set();
  window.setTimeout = (callback, delay, ...values) => {
    if (!probe.isHeld || !entries.has(callback) || !delay) return realSet(callback, delay, ...values);
    probe.timers.set(++lastId, { callback, at: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => probe.timers.delete(id) || realClear(id);

  const realNow = performance.now.bind(performance);
  performance.now = () => (probe.isHeld ? now : realNow());

  // Lets up to `time` ms pass, or less once `selector` matches. Returns the time that passed.
  probe.pass = async (time = Infinity, selector = null) => {
    const start = now;
    for (let fired = 1; !(selector && document.querySelector(selector)); fired++) {
      const [id, timer] = [...probe.timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      if (!timer || timer.at > start + time) {
        if (time < Infinity) now = start + time;
        break;
      }
      now = timer.at;
      probe.timers.delete(id);
      timer.callback();
      await (fired % 50 ? null : new Promise(realSet));
    }
    return now - start;
  };

  // While time is held, presses come at one moment, as a double tap's do, until this parts them.
  let pressedAt = 0;
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      return pressedAt + (probe.isHeld ? now : realStamp.call(this));
    },
  });
  probe.forgetClick = () => void (pressedAt += 1000);

  probe.hide = (isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };

  addEventListener("DOMContentLoaded", () => {
    const { guard } = window.warHost ?? {};
    if (guard) warHost.guard = (callback) => [...entries.add(guard(callback))].at(-1);
    const region = document.getElementById("announcer");
    const hear = (changes) => {
      for (const { addedNodes } of changes) probe.spoken.push(addedNodes[0].data.trim());
    };
    if (region) new MutationObserver(hear).observe(region, { childList: true });
  });
}
