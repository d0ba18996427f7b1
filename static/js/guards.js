// Guards round browser calls that throw, since MicroPython cannot catch a JavaScript exception.
"use strict";

(function (host) {
  const { attempt } = host;

  host.call = (target, method, ...values) => void attempt(() => target[method](...values));

  // Half a surrogate pair is not text that either Python can be trusted with.
  host.asText = (text, longest) => text.slice(0, longest).replace(/[\ud800-\udfff]/gu, "\ufffd");

  host.typedIn = (field, longest) => host.asText(field.value, longest).normalize("NFC");

  // The same for two spellings of one name. MicroPython knows the case of no letter past Z.
  host.nameKey = (name) =>
    name
      .replace(RegExp("[\\p{Cf}\\p{Default_Ignorable_Code_Point}]", "gu"), "")
      .normalize("NFKC")
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .normalize("NFKD")
      .replace(/i\u0307/g, "i")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[\u2010-\u2015]/g, "-")
      .replace(/\u0640/g, "")
      .replace(/\s+/g, " ")
      .trim();

  // The local date, some days ago.
  host.day = (ago) => {
    const now = new Date();
    return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago)).toISOString().slice(0, 10);
  };

  // As hex, which crosses into both Pythons in one piece. Empty if there is no secure source.
  host.randomHex = (count) =>
    attempt(() => {
      const bytes = new Uint8Array(count);
      crypto.getRandomValues(bytes);
      return Array.from(bytes, (byte) => (256 + byte).toString(16).slice(1)).join("");
    }, "");

  host.newAudioContext = () => attempt(() => new AudioContext(), null);
  host.voices = () => attempt(() => speechSynthesis.getVoices(), []);
  // Android may call a voice's language "en_US" or "eng-USA-f000".
  host.plainTag = (tag) =>
    attempt(() => Intl.getCanonicalLocales(tag.split(/[-_]/)[0])[0], "") + (/[-_](\w\w)\b/.exec(tag.replace(/_/g, "-")) || [""])[0].toLowerCase();
  host.onVoices = (listener) => void attempt(() => speechSynthesis.addEventListener("voiceschanged", listener));

  // Asking in a frame that may not have a feature would log an error in the host's console.
  host.isAllowed = (feature) => attempt(() => document.featurePolicy.allowsFeature(feature), true);

  let wakeLock = null;
  host.keepAwake = (isWanted) => {
    if (wakeLock) attempt(() => wakeLock.then((lock) => lock.release()));
    const isAsked = isWanted && host.isAllowed("screen-wake-lock");
    wakeLock = isAsked ? attempt(() => navigator.wakeLock.request("screen")) : null;
  };

  // Every entry into Python goes through this. One that Python itself sets off waits its turn.
  // After one failure none runs, so the save stays whole.
  let isBusy = false;
  let hasCrashed = false;
  host.guard = (callback) =>
    function enter(...values) {
      if (isBusy) return queueMicrotask(() => enter(...values));
      if (hasCrashed) return;
      isBusy = true;
      try {
        callback(...values);
      } catch (error) {
        hasCrashed = true;
        console.error(error);
        host.keepAwake(false);
        host.fail(/NoSecureRandom/.test(String(error)) ? "no-entropy" : "crash");
      }
      isBusy = false;
    };
})(window.warHost);
