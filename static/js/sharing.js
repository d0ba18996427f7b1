// For war/web/screens/share.py: the calls that a browser may refuse, or answers late.
"use strict";

(function (host) {
  const tell = (action, done) => void action().then(() => done(true), () => done(false));

  host.canCopy = () => Boolean(navigator.clipboard) && host.isAllowed("clipboard-write");
  host.copy = (text, done) => tell(async () => navigator.clipboard.writeText(text), done);

  host.canSend = () => Boolean(navigator.share) && (!host.isEmbedded || host.isAllowed("web-share"));
  host.send = (url) => host.call(navigator, "share", { title: document.title, url });

  host.drawQr = (canvas, text, done) =>
    tell(async () => {
      // Made from text, since import() is newer than ES2017.
      const load = Function("address", "return import(address)");
      const { generate, correction } = await load(new URL(canvas.closest("[data-qr]").dataset.qr, location.href).href);
      generate(text, { minCorrectionLevel: correction.M }).toCanvas(canvas, { off: [255, 255, 255] });
    }, done);
})(window.warHost);
