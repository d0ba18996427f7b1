// Whatever leaves the page at a player's wish: a link, a file or a sheet of paper.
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

  host.download = (name, type, parts) => {
    const href = URL.createObjectURL(new Blob(parts, { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads the file only once the player has agreed to the download.
    setTimeout(URL.revokeObjectURL, 60000, href);
  };
})(window.warHost);
