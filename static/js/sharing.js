// Whatever leaves the page, or enters it, at a player's wish: a link, a file or a sheet of paper.
// A browser may refuse each of these, or answer late.
"use strict";

(function (host) {
  const tell = (action, done) => void action().then(() => done(true), () => done(false));

  const canonical = document.querySelector('link[rel="canonical"]');
  let linkTo = async (query) => `${(canonical || location).href.split(/[?#]/)[0]}?${query}`;
  // A portal makes the links itself, or with null has none.
  host.shareBy = (maker) => {
    linkTo = maker;
    document.getElementById("war").classList.toggle("no-share", !maker);
  };
  host.makeLink = (query, done) =>
    void (async () => linkTo(query))().then((link) => done(query, String(link)), () => done(query, ""));

  host.canCopy = () => Boolean(navigator.clipboard) && host.isAllowed("clipboard-write");
  host.copy = (text, done) => tell(async () => navigator.clipboard.writeText(text), done);

  host.canSend = () =>
    Boolean(navigator.share) &&
    (!host.isEmbedded || host.isAllowed("web-share")) &&
    (!navigator.canShare || navigator.canShare({ url: location.href }));
  host.send = (url, done) =>
    tell(() => navigator.share({ title: document.title, url }).catch((error) => error.name === "AbortError" || Promise.reject(error)), done);

  host.drawQr = (canvas, text, done) =>
    tell(async () => {
      // Made from text, since import() is newer than ES2017.
      const load = Function("address", "return import(address)");
      const { generate, correction } = await load(new URL(canvas.closest("[data-qr]").dataset.qr, location.href).href);
      generate(text, { minCorrectionLevel: correction.M }).toCanvas(canvas, { off: [255, 255, 255] });
    }, done);

  // A sandboxed frame drops the request in silence.
  host.print = (onRefusal) => {
    const patience = host.isEmbedded && setTimeout(() => onRefusal(), 1000);
    addEventListener("beforeprint", () => clearTimeout(patience), { once: true });
    host.call(window, "print");
  };

  // A file grows in blobs, outside both heaps: a string from Pyodide takes 32 bytes a letter.
  host.newFile = (type) => {
    const blobs = [];
    // A backup is plain ASCII, which no mail program or editor can spoil.
    const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const add = (text) => void blobs.push(new Blob([type === "application/json" ? text.replace(/[^\0-~]/g, escaped) : text]));
    function download(name) {
      const href = URL.createObjectURL(new Blob(blobs, { type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      // Safari reads the file only once the player has agreed to the download.
      setTimeout(URL.revokeObjectURL, 60000, href);
    }
    return { add, download };
  };

  // Python is handed only JSON that is of a size and depth that it can take.
  const LARGEST_BACKUP = 10 * 1000 * 1000;
  const DEEPEST_BACKUP = 12;
  const isTooDeep = (value, room) =>
    value instanceof Object && (!room || Object.values(value).some((part) => isTooDeep(part, room - 1)));

  async function readBackup(file) {
    const result = (fault, text = "") => ({ name: host.asText(file.name, 255), fault, text });
    if (file.size > LARGEST_BACKUP) return result("large");
    const reader = new FileReader();
    await new Promise((done) => ((reader.onloadend = done), reader.readAsText(file)));
    const parsed = host.attempt(() => JSON.parse(reader.result));
    if (parsed === undefined || reader.error) return result(/war-backup/.test(reader.result) || reader.error ? "damaged" : "foreign");
    return isTooDeep(parsed, DEEPEST_BACKUP) ? result("deep") : result("", JSON.stringify(parsed));
  }

  host.readBackups = (input) => {
    const files = Array.from(input.files);
    // Or picking the same file again would be no change.
    input.value = "";
    if (files.length) Promise.all(files.map(readBackup)).then(host.onBackups);
  };
})(window.warHost);
