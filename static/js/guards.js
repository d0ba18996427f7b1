// Guards round browser calls that throw, since MicroPython cannot catch a JavaScript exception.
// The page's scripts keep to ES2017, so that an old browser can still say that it is too old.
"use strict";

// What the scripts share with each other and with war/web/browser.py. Not a public interface.
window.warHost = {};

(function (host) {
  function attempt(action, otherwise) {
    try {
      const result = action();
      if (result instanceof Promise) result.catch(() => {});
      return result;
    } catch (refusal) {
      return otherwise;
    }
  }

  host.attempt = attempt;
  host.call = (target, method, ...values) => void attempt(() => target[method](...values));

  // Games sites put many games on one origin, so every key and cache name starts with this.
  host.prefix = `war:${location.pathname.replace(/[^/]*$/, "")}:`;
  host.read = (name) => attempt(() => localStorage.getItem(host.prefix + name), null);
  host.write = (name, text) =>
    attempt(() => localStorage.setItem(host.prefix + name, text) || true, false);

  // As hex, which crosses into both Pythons in one piece. Empty if there is no secure source.
  host.randomHex = (count) =>
    attempt(() => {
      const bytes = new Uint8Array(count);
      crypto.getRandomValues(bytes);
      return Array.from(bytes, (byte) => (256 + byte).toString(16).slice(1)).join("");
    }, "");

  host.newAudioContext = () => attempt(() => new AudioContext(), null);
  host.voices = () => attempt(() => speechSynthesis.getVoices(), []);
  host.isEmbedded = parent !== window;
  host.post = (json) => void attempt(() => parent.postMessage(JSON.parse(json), "*"));

  let wakeLock = null;
  host.keepAwake = (isWanted) => {
    if (wakeLock) attempt(() => wakeLock.then((lock) => lock.release()));
    // Asking in a frame that may not have it would log an error in the host's console.
    const isAllowed = attempt(() => document.featurePolicy.allowsFeature("screen-wake-lock"), true);
    wakeLock = isWanted && isAllowed ? attempt(() => navigator.wakeLock.request("screen")) : null;
  };

  // Every entry into Python goes through this. After one failure none runs, so the save stays whole.
  let hasCrashed = false;
  host.guard = (callback) => (...values) => {
    if (hasCrashed) return;
    try {
      callback(...values);
    } catch (error) {
      hasCrashed = true;
      console.error(error);
      host.keepAwake(false);
      host.fail(/NoSecureRandom/.test(String(error)) ? "no-entropy" : "crash");
    }
  };

  // PyScript waits for IndexedDB, and hangs in frames that refuse it. The game keeps nothing there.
  const answer = (result) => {
    const request = { result };
    Promise.resolve().then(() => request.onsuccess({ target: request }));
    return request;
  };
  const emptyStore = { getAllKeys: () => answer([]), clear: () => answer() };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
  attempt(() =>
    Object.defineProperty(window, "indexedDB", {
      value: { open: () => answer(emptyDatabase) },
      configurable: true,
    })
  );
})(window.warHost);
