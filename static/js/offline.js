// The page's side of the service worker: offline play, and taking up a release between games.
"use strict";

(function (host) {
  const CACHE = host.folderPrefix + "files";
  const LONGEST_DELAY = 30 * 60 * 1000;
  const root = document.getElementById("war");
  const handedOver = [];
  let registration = null;
  let isOutOfDate = false;
  let leave = null;
  let workerAddress = "";
  let retry = 0;
  let retryDelay = 2000;

  host.isKept = async (address) => {
    const look = async () =>
      navigator.serviceWorker.controller && caches.match(address, { cacheName: CACHE, ignoreVary: true });
    return Boolean(await look().catch(() => null));
  };

  // The worker checks these bytes and keeps them, so that nothing is downloaded twice.
  host.keepForOffline = (address, chunks, headers) => {
    const keep = async () => {
      const cache = await caches.open(CACHE);
      if (!(await cache.match(address))) {
        await cache.put(address, new Response(new Blob(chunks), { headers }));
      }
    };
    handedOver.push(keep().catch(() => {}));
  };

  // Reloads into a newer release if one is whole and waiting, and then does `action`.
  host.takeUpdate = (action) => {
    const waiting = registration && registration.active && registration.waiting;
    if (!waiting && !isOutOfDate) return false;
    // A worker that is slow to take over must not keep the player from a game.
    const patience = setTimeout(() => leave(), 3000);
    leave = () => {
      clearTimeout(patience);
      leave = () => {};
      host.reload(action, root.dataset.state === "failed");
    };
    if (waiting) waiting.postMessage("take-over");
    else leave();
    return true;
  };

  function takeUpdateIfIdle() {
    const isIdle = ["setup", "failed"].includes(root.dataset.state);
    // A reload would cut the host's break short, and forget the deal that waits for it.
    const isCovered = root.querySelector("dialog[open], #break:not([hidden])");
    if (isIdle && !isCovered && !leave) host.takeUpdate("");
  }

  function watch(worker) {
    const isUpdate = Boolean(registration.active);
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) tryAgainLater();
      if (worker.state === "activated" && !isUpdate) worker.postMessage("check");
      if (worker.state === "activated" && isUpdate) {
        isOutOfDate = true;
        if (leave) leave();
      }
      if (isUpdate && (worker.state === "installed" || isOutOfDate)) takeUpdateIfIdle();
    });
  }

  const lookForUpdate = () => host.attempt(() => registration.update());

  function follow(found) {
    const isFollowed = registration === found;
    registration = found;
    if (!isFollowed) {
      registration.onupdatefound = () => watch(registration.installing);
      for (const worker of [registration.installing, registration.waiting]) if (worker) watch(worker);
    }
    takeUpdateIfIdle();
    lookForUpdate();
  }

  // For a copy that was cut short: ever more rarely, but at once when the line comes back.
  function tryAgainLater() {
    clearTimeout(retry);
    retry = setTimeout(tryNow, retryDelay);
    retryDelay = Math.min(2 * retryDelay, LONGEST_DELAY);
    addEventListener("online", tryNow);
  }

  // A browser that refuses workers throws another kind of error, and would do so again.
  function tryNow() {
    clearTimeout(retry);
    removeEventListener("online", tryNow);
    register(workerAddress).catch((error) => error instanceof TypeError && tryAgainLater());
  }

  async function register(address) {
    const workers = navigator.serviceWorker;
    await Promise.all(handedOver.splice(0));
    follow(await workers.register(address, { updateViaCache: "none" }));
    workers.onmessage = ({ data }) => {
      document.getElementById("offline-ready").hidden = data !== "whole";
      if (data === "partial") tryAgainLater();
    };
    if (registration.active) registration.active.postMessage("check");
  }

  // The cure for a page that failed may be a newer release, or the host's mended headers.
  async function seekCure() {
    const found = await navigator.serviceWorker.getRegistration();
    if (!found || found.scope !== new URL(".", location.href).href) return;
    follow(found);
    found.active.postMessage("renew-page");
  }

  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  new MutationObserver(() => {
    if (root.dataset.state === "over") lookForUpdate();
    if (root.dataset.state === "failed") host.attempt(seekCure);
    takeUpdateIfIdle();
  }).observe(root, { attributeFilter: ["data-state"] });

  // Sandboxed frames, private windows and plain HTTP refuse all this. The game then plays online.
  host.goOffline = (address) => {
    workerAddress = address;
    if (host.attempt(() => navigator.serviceWorker)) tryNow();
  };
})(window.warHost);
