// Guards round browser calls that throw, since MicroPython cannot catch a JavaScript exception.
"use strict";

(function (host) {
  const { attempt } = host;

  host.call = (target, method, ...values) => void attempt(() => target[method](...values));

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
})(window.warHost);
