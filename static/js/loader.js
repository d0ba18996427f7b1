// Fetches the runtime side by side, shows the real bytes, and notices every way that can fail.
"use strict";

(function (host) {
  // Seconds with no sign of life. A line that still delivers is never a failure.
  const DOWNLOAD_PATIENCE = 20;
  const START_PATIENCE = 40;
  const RETRY_PATIENCE = 3;

  const root = document.getElementById("war");
  const progress = document.getElementById("progress");
  // `files` are data and `modules` are scripts, each by address with its size in bytes, or 0 if
  // that is not known.
  // `tagged` are the styles and scripts that the page itself names.
  // `last` is a file that the interpreter starts without, and `later` one that the game does.
  const downloads = JSON.parse(document.getElementById("downloads").text);
  const { core, interpreter, files, modules, last, later, tagged = [], worker } = downloads;
  const absolute = (address) => new URL(address, location.href).href;
  const realFetch = window.fetch;
  const isRetry = Boolean(host.carried && host.carried.isRetry);
  const runtimeFolders = [core, interpreter].map((address) => new URL(".", absolute(address)).href);
  const isMicroPython = Boolean(document.querySelector('script[type="mpy"]'));
  const suspects = new Set(tagged.concat(Object.keys(modules)));
  const total = Object.values(files).concat(Object.values(modules)).reduce((a, b) => a + b, 0);
  let received = 0;
  let pending = 0;
  let silence = 0;
  let isOnlyLate = false;
  let isRunning = false;
  let restoreGlobals = () => {};
  // The line is idle while the interpreter starts.
  let freeTheLine;
  const freeLine = new Promise((resolve) => (freeTheLine = resolve));

  function obstacle() {
    if (location.protocol === "file:") return "file";
    const supports = (property, value) => window.CSS && CSS.supports(property, value);
    if (!window.HTMLDialogElement || !supports("width", "1cqw") || !Array.prototype.at) return "old";
    if (!window.WebAssembly) return "no-wasm";
    if (!WebAssembly.Tag || !window.DecompressionStream) return "old";
    // PyScript makes functions from text, which only a Content Security Policy forbids.
    return host.attempt(() => Function("return true")()) ? "" : "policy";
  }

  function fail(cause) {
    if (isRunning) return;
    if (isOnlyLate) root.dataset.state = "loading";
    isOnlyLate = false;
    restoreGlobals();
    host.fail(cause);
  }

  function heard(bytes) {
    silence = 0;
    received += bytes;
    if (total) progress.value = received / total;
    if (received >= total - (files[last] || 0)) freeTheLine();
    if (isOnlyLate) root.dataset.state = "loading";
    isOnlyLate = false;
  }

  // Counts ticks rather than time, so that a busy or sleeping device is not taken for a stall.
  function checkPulse() {
    silence += 1;
    if (root.dataset.state !== "loading") return;
    if (silence >= (pending ? DOWNLOAD_PATIENCE : START_PATIENCE)) {
      host.fail(pending ? "stalled" : "no-start");
      isOnlyLate = true;
    }
  }

  async function readThrough(response, size) {
    const reader = response.body.getReader();
    const chunks = [];
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      length += part.value.length;
      heard(size ? part.value.length : 0);
    }
    if (size && length !== size) throw new Error("wrong size");
    return chunks;
  }

  // Before Try again: a reload alone would leave a bad answer in the browser's cache.
  host.fetchAfresh = () => {
    const ask = (address) => realFetch(address, { cache: "reload" }).catch(() => {});
    const patience = new Promise((resolve) => setTimeout(resolve, RETRY_PATIENCE * 1000));
    return Promise.race([Promise.all(Array.from(suspects, ask)), patience]);
  };

  // The type that a file is served as; empty if it is not served.
  async function typeOf(address, cache) {
    const response = await realFetch(address, { cache }).catch(() => null);
    return (response && response.ok && response.headers.get("content-type")) || "";
  }

  // The browser refused a script or style. It may have kept an answer that the host has since mended.
  async function refused(address) {
    const kept = await typeOf(address, "force-cache");
    const fresh = await typeOf(address, "reload");
    if (fresh && fresh !== kept && !isRetry) host.reload("", true);
    else fail("missing");
  }

  async function request(address, cache) {
    const response = await realFetch(address, { cache }).catch(() => null);
    // Some hosts answer a missing file with their front page.
    if (response && response.ok && !/html/.test(response.headers.get("content-type"))) return response;
    return cache === "reload" ? null : request(address, "reload");
  }

  // Reads a copy, since only the browser's own response lets it cache compiled WebAssembly.
  async function download(address, size) {
    pending += 1;
    const isKept = host.isKept(address);
    const response = await request(address, isRetry ? "reload" : "default");
    if (!response) {
      fail("missing");
      return new Promise(() => {});
    }
    const type = address.endsWith(".wasm") ? "application/wasm" : response.headers.get("content-type");
    const headers = { "content-type": type };
    if (await isKept) {
      pending -= 1;
      heard(size);
    } else {
      readThrough(response.clone(), size).then(
        (chunks) => {
          pending -= 1;
          if (worker) host.keepForOffline(address, chunks, headers);
        },
        () => {
          suspects.add(address);
          fail("short");
        }
      );
    }
    // The build has compressed these, as few hosts would.
    if (address.endsWith(".bin")) return new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
    // A host that mislabels WebAssembly would otherwise stop it compiling.
    const isLabelled = response.headers.get("content-type") === type;
    const labelled = isLabelled ? response : new Response(response.body, { headers });
    if (address === absolute(interpreter)) host.compileEarly(labelled);
    return labelled;
  }

  // Resolves once a tag has its file. It never does if the browser refuses the file.
  function addTag(name, properties) {
    pending += 1;
    const tag = Object.assign(document.createElement(name), properties);
    tag.onerror = () => refused(tag.src || tag.href);
    document.head.append(tag);
    return new Promise((resolve) => (tag.onload = resolve)).then(() => (pending -= 1));
  }

  async function preload(address, size) {
    const rel = "modulepreload";
    if (document.createElement("link").relList.supports(rel)) await addTag("link", { rel, href: address });
    heard(size);
  }

  // For the root of the repository: a build has its art in the page already.
  async function drawArt(holder) {
    const response = await download(absolute(holder.dataset.art), 0);
    holder.innerHTML = await response.text();
  }

  // WebKit may run a deferred script before the styles have come. A publisher's script comes after
  // this one and must hear every event, though the game can do without it.
  async function settled(tag) {
    if (!tagged.includes((tag.getAttribute("src") || tag.getAttribute("href")).split("?")[0])) return;
    const hasRules = () => tag.sheet && host.attempt(() => tag.sheet.cssRules.length, true);
    await new Promise((resolve) => {
      if (hasRules() || document.readyState === "complete") resolve();
      for (const target of [tag, window]) target.addEventListener("load", resolve);
      tag.addEventListener("error", resolve);
    });
    if (tag.href && !hasRules()) await new Promise(() => refused(tag.href));
  }

  // Only the runtime's errors count: the host's scripts and the browser's extensions throw here too.
  function onError(event) {
    const error = event.reason || event.error;
    const [origin] = /\w+:\/\/\S+/.exec(event.filename || (error && error.stack)) || [""];
    if (!runtimeFolders.some((folder) => origin.startsWith(folder))) return;
    const isCutShort = error instanceof SyntaxError;
    fail(isCutShort ? "short" : /fetch|import|load/i.test(String(error && error.message)) ? "missing" : "no-start");
  }

  async function load() {
    if (isMicroPython) host.shareModuleName(runtimeFolders[1]);
    if (!total) progress.removeAttribute("value");
    const pulse = setInterval(checkPulse, 1000);
    addEventListener("error", onError);
    addEventListener("unhandledrejection", onError);
    // PyScript only logs an error in the main script, and then calls it done.
    for (const type of ["py:done", "mpy:done"]) addEventListener(type, () => fail("no-start"));

    host.running = () => {
      isRunning = true;
      clearInterval(pulse);
      restoreGlobals();
      if (worker) host.goOffline(worker);
    };

    for (const [address, size] of Object.entries(modules)) preload(address, size);
    const started = new Map();
    for (const [address, size] of Object.entries(files)) {
      const begin = () => download(absolute(address), size);
      // Pyodide asks for its library by the name that it has once inflated.
      started.set(absolute(address.replace("stdlib.bin", "stdlib.zip")), address === last ? freeLine.then(begin) : begin());
    }
    // PyScript starts meanwhile, and waits for the sources by waiting for its interpreter.
    if (later) {
      freeLine.then(host.fetchLaterSources);
      const wasm = started.get(absolute(interpreter));
      started.set(absolute(interpreter), host.takeKeptSources().then(() => wasm));
    }
    await Promise.all([
      host.worded,
      ...Array.from(root.querySelectorAll("[data-art]"), drawArt),
      ...Array.from(document.querySelectorAll('link[rel="stylesheet"][href], script[data-publisher]'), settled),
    ]);
    // A publisher's script may have moved what is stored, and Python reads that first.
    await host.stored;

    // The runtime gets the downloads that are under way.
    restoreGlobals = host.standInForGlobals(started);
    // A tag for each module, since only then does the error of one that is cut short name its file.
    for (const src of new Set([core, ...Object.keys(modules)])) addTag("script", { type: "module", src });
  }

  const cause = obstacle();
  if (!window.HTMLDialogElement) document.documentElement.classList.add("no-dialogs");
  if (cause) host.fail(cause);
  else load();
})(window.warHost);
