// Fetches the runtime side by side, shows the real bytes, and notices every way that can fail.
"use strict";

(function (host) {
  // Seconds with no sign of life. A line that still delivers is never a failure.
  const DOWNLOAD_PATIENCE = 20;
  const START_PATIENCE = 40;

  const root = document.getElementById("war");
  const progress = document.getElementById("progress");
  // `files` are data and `modules` are scripts, each by address with its size in bytes.
  const { core, files, modules, worker } = JSON.parse(document.getElementById("downloads").text);
  const absolute = (address) => new URL(address, location.href).href;
  const realFetch = window.fetch;
  const started = new Map();
  const total = Object.values(files).concat(Object.values(modules)).reduce((a, b) => a + b, 0);
  let received = 0;
  let pending = 0;
  let silence = 0;
  let isOnlyLate = false;
  let isRunning = false;

  function obstacle() {
    if (location.protocol === "file:") return "file";
    const supports = (property, value) => window.CSS && CSS.supports(property, value);
    if (!window.HTMLDialogElement || !supports("width", "1cqw") || !Array.prototype.at) return "old";
    if (!window.WebAssembly) return "no-wasm";
    return WebAssembly.Tag ? "" : "old";
  }

  function fail(cause) {
    if (isRunning) return;
    if (isOnlyLate) root.dataset.state = "loading";
    isOnlyLate = false;
    host.fail(cause);
  }

  function heard(bytes) {
    silence = 0;
    received += bytes;
    progress.value = received / total;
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

  // Reads a copy, since only the browser's own response lets it cache compiled WebAssembly.
  async function download(address, size) {
    pending += 1;
    const options = { cache: host.carried && host.carried.isRetry ? "reload" : "default" };
    const isKept = host.isKept(address);
    const response = await realFetch(address, options).catch(() => null);
    // Some hosts answer a missing file with their front page.
    if (!response || !response.ok || /html/.test(response.headers.get("content-type"))) {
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
        () => fail("short")
      );
    }
    // A host that mislabels WebAssembly would otherwise stop it compiling.
    const isLabelled = response.headers.get("content-type") === type;
    return isLabelled ? response : new Response(response.body, { headers });
  }

  function preload(address, size) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
    if (!link.relList.supports("modulepreload")) return heard(size);
    pending += 1;
    link.href = address;
    link.onload = () => {
      pending -= 1;
      heard(size);
    };
    link.onerror = () => fail("missing");
    document.head.append(link);
  }

  // For the root of the repository: a build has its art in the page already.
  async function drawArt(holder) {
    const response = await download(absolute(holder.dataset.art), 0);
    holder.innerHTML = await response.text();
  }

  function onError(event) {
    const error = event.reason || event.error;
    // Only the game's own scripts count: a browser extension may throw here too.
    const origin = event.filename || (error && error.stack) || "";
    if (/-extension:/.test(origin)) return;
    const isCutShort = error instanceof SyntaxError;
    fail(isCutShort ? "short" : /fetch|import|load/i.test(String(error && error.message)) ? "missing" : "no-start");
  }

  async function load() {
    const pulse = setInterval(checkPulse, 1000);
    addEventListener("error", onError);
    addEventListener("unhandledrejection", onError);
    // PyScript only logs an error in the main script, and then calls it done.
    for (const type of ["py:done", "mpy:done"]) addEventListener(type, () => fail("no-start"));

    host.running = () => {
      isRunning = true;
      clearInterval(pulse);
      window.fetch = realFetch;
      if (worker) host.goOffline(worker);
    };

    for (const [address, size] of Object.entries(modules)) preload(address, size);
    for (const [address, size] of Object.entries(files)) {
      started.set(absolute(address), download(absolute(address), size));
    }
    // The runtime gets the downloads that are under way, and its own are watched like them.
    window.fetch = (resource) => {
      const address = absolute(resource.url || resource);
      const response = started.get(address) || download(address, 0);
      started.delete(address);
      return response;
    };
    await Promise.all(Array.from(root.querySelectorAll("[data-art]"), drawArt));

    pending += 1;
    const script = Object.assign(document.createElement("script"), { type: "module", src: core });
    script.onload = () => (pending -= 1);
    script.onerror = () => fail("missing");
    document.head.append(script);
  }

  // PyScript waits for IndexedDB, and hangs in frames that refuse it. The game keeps nothing there.
  const answer = (result) => {
    const request = { result };
    Promise.resolve().then(() => request.onsuccess({ target: request }));
    return request;
  };
  const emptyStore = { getAllKeys: () => answer([]), clear: () => answer() };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
  host.attempt(() =>
    Object.defineProperty(window, "indexedDB", {
      value: { open: () => answer(emptyDatabase) },
      configurable: true,
    })
  );

  const cause = obstacle();
  if (!window.HTMLDialogElement) document.documentElement.classList.add("no-dialogs");
  if (cause) host.fail(cause);
  else load();
})(window.warHost);
