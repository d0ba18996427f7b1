// Keeps one whole release for offline play. `war build` puts `RELEASE` above this:
// its `id`, and `files`, the SHA-256 of each file by address. Those addresses hold a hash of
// their contents, so releases share a cache, and an unchanged file is never fetched again.
"use strict";

const SCOPE = new URL(registration.scope);
const CACHE = `war:${SCOPE.pathname}:files`;
const PAGE = new URL(`index.html?release=${RELEASE.id}`, SCOPE).href;
const FILES = new Map(
  Object.entries(RELEASE.files).map(([path, hash]) => [new URL(path, SCOPE).href, hash]),
);

const isPage = ({ pathname }) => [SCOPE.pathname, `${SCOPE.pathname}index.html`].includes(pathname);

async function isGenuine(address, response) {
  if (!response || !response.ok) return false;
  if (address === PAGE) {
    // Not by hash, since hosts such as itch.io add a line of their own to the page.
    const text = await response.clone().text();
    return text.includes(RELEASE.id) && text.includes("</html>");
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === FILES.get(address);
}

// Where to look, cheapest first: the browser's own cache holds what the page has just loaded.
async function sourcesOf(address) {
  if (address !== PAGE) return [[address, "force-cache"], [address, "reload"]];
  const pages = (await clients.matchAll({ includeUncontrolled: true }))
    .filter((client) => isPage(new URL(client.url)))
    .map((client) => [client.url, "only-if-cached"]);
  return [...pages, [new URL("index.html", SCOPE).href, "reload"]];
}

async function obtain(cache, address) {
  for (const [source, mode] of await sourcesOf(address)) {
    const response = await fetch(source, { cache: mode, mode: "same-origin" }).catch(() => null);
    if (await isGenuine(address, response).catch(() => false)) {
      // A response that came through a redirect may not answer a navigation; a copy of it may.
      return cache.put(address, response.redirected ? new Response(response.body, response) : response);
    }
  }
  throw new Error(`could not get ${address}`);
}

async function complete(isPresent) {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [PAGE, ...FILES.keys()].map(async (address) => {
      const kept = await cache.match(address, { ignoreVary: true });
      if (await isPresent(address, kept)) return;
      await cache.delete(address, { ignoreVary: true });
      await obtain(cache, address);
    }),
  );
}

async function dropOtherReleases() {
  // A newer release that is on its way shares this cache.
  if (registration.installing || registration.waiting) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (request.url !== PAGE && !FILES.has(request.url)) await cache.delete(request);
  }
}

async function answer(address, request) {
  // The browser's own cache, while it lasts, also holds the code compiled on the first visit.
  if (address.endsWith(".wasm") && request.cache !== "reload") {
    const held = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (held && held.ok) return held;
  }
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept || fetch(request);
}

// If any file fails, so does the install, and the release before goes on serving.
addEventListener("install", (event) => event.waitUntil(complete(isGenuine)));

addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurPage = request.mode === "navigate" && isPage(new URL(request.url));
  if (request.method === "GET" && (isOurPage || FILES.has(request.url))) {
    event.respondWith(answer(isOurPage ? PAGE : request.url, request));
  }
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  if (event.data === "check") {
    // The browser, or another game on the origin, may have emptied the cache.
    const verdict = complete((address, kept) => Boolean(kept)).then(() => "whole", () => "partial");
    event.waitUntil(verdict.then((word) => event.source.postMessage(word)));
  }
});
