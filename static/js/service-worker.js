// Keeps one whole release for offline play. `war build` puts `RELEASE` above this: its `id`, and
// `files`, the proof of each file by address. Those addresses hold a hash of their contents, so
// releases share a cache, and an unchanged file is never fetched again.
"use strict";

const SCOPE = new URL(registration.scope);
const CACHE = `war:${SCOPE.pathname}:files`;
const PAGE = new URL(`index.html?release=${RELEASE.id}`, SCOPE).href;
const FILES = new Map(
  Object.entries(RELEASE.files).map(([path, proof]) => [new URL(path, SCOPE).href, proof]),
);
// Browsers refuse these under any other type.
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

const isPage = ({ pathname }) => [SCOPE.pathname, `${SCOPE.pathname}index.html`].includes(pathname);

// Hosts minify pages, styles and scripts, and add to them. So the proof of those is the mark that
// they end with (see war/tools/build/assets.py), and of any other file its SHA-256.
async function isGenuine(address, response) {
  if (!response || !response.ok) return false;
  if (address === PAGE) return (await response.clone().text()).includes(RELEASE.id);
  const proof = FILES.get(address);
  if (proof.startsWith("seal-")) return RegExp(`${proof}[^)}]*[)}]`).test(await response.clone().text());
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === proof;
}

const FRESH_PAGE = [new URL("index.html", SCOPE).href, "reload"];

// Where to look, cheapest first: the browser's own cache holds what the page has just loaded.
async function sourcesOf(address) {
  if (address !== PAGE) return [[address, "force-cache"], [address, "reload"]];
  const pages = (await clients.matchAll({ includeUncontrolled: true }))
    .filter((client) => isPage(new URL(client.url)))
    .map((client) => [client.url, "only-if-cached"]);
  return [...pages, FRESH_PAGE];
}

async function obtain(cache, address, sources) {
  for (const [source, mode] of sources) {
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
      await obtain(cache, address, await sourcesOf(address));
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

// A wrong type that the host once sent must not last as long as the file does.
function labelled(address, response) {
  const type = TYPES[new URL(address).pathname.split(".").pop()];
  if (!type || response.headers.get("content-type")?.includes(type.split("/")[1])) return response;
  // Chromium reads the type once, as a response is made.
  const headers = new Headers(response.headers);
  headers.set("content-type", type);
  return new Response(response.body, { headers });
}

async function answer(address, request) {
  // The browser's own cache, while it lasts, also holds the code compiled on the first visit.
  if (address.endsWith(".wasm") && request.cache !== "reload") {
    const held = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (held && held.ok) return held;
  }
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept ? labelled(address, kept) : fetch(request);
}

// If any file fails, so does the install, and the release before goes on serving.
addEventListener("install", (event) => event.waitUntil(complete(isGenuine)));

addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurPage = request.mode === "navigate" && isPage(new URL(request.url));
  // Some hosts add a query of their own to each address in the page.
  const address = isOurPage ? PAGE : request.url.split(/[?#]/)[0];
  if (request.method === "GET" && (isOurPage || FILES.has(address))) {
    event.respondWith(answer(address, request));
  }
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  if (event.data === "renew-page") {
    event.waitUntil(caches.open(CACHE).then((cache) => obtain(cache, PAGE, [FRESH_PAGE])).catch(() => {}));
  }
  if (event.data === "check") {
    // The browser, or another game on the origin, may have emptied the cache.
    const verdict = complete((address, kept) => Boolean(kept)).then(() => "whole", () => "partial");
    event.waitUntil(verdict.then((word) => event.source.postMessage(word)));
  }
});
