// The calls behind war/store/storage.py. None throws, since MicroPython could not catch that.
"use strict";

(function (host) {
  const { attempt } = host;
  // These hold names and marks, which a portal must not copy to its cloud.
  const PRIVATE = /^(players|marks|save|record)-3/;

  const inLocalStorage = (prefix) => ({
    get: (name) => localStorage.getItem(prefix + name),
    set: (name, text) => (text === null ? localStorage.removeItem(prefix + name) : localStorage.setItem(prefix + name, text)),
    names: () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  });

  // For a portal that copies all of localStorage. Read once, before Python starts, and then kept in step.
  function inCache() {
    const texts = new Map();
    const note = (name, text) => (text === null ? texts.delete(name) : texts.set(name, text));
    const tabs = new BroadcastChannel(host.prefix);
    tabs.onmessage = ({ data }) => (note(...data), dispatchEvent(new Event("storage")));
    let cache = null;
    host.stored = (async () => {
      const opened = await caches.open(`${host.prefix}private`);
      for (const request of await opened.keys()) {
        texts.set(decodeURIComponent(request.url.split("?")[1]), await (await opened.match(request)).text());
      }
      cache = opened;
    })().catch(() => {});
    function set(name, text) {
      const address = `/?${encodeURIComponent(name)}`;
      // After one refusal, every write fails, so that the player is told.
      const writing = text === null ? cache.delete(address) : cache.put(address, new Response(text));
      writing.catch(() => (cache = null));
      note(name, text);
      tabs.postMessage([name, text]);
      return writing;
    }
    return { get: (name) => (texts.has(name) ? texts.get(name) : null), set, names: () => Array.from(texts.keys()) };
  }

  const open = inLocalStorage(host.prefix);
  let closed = open;
  const placeOf = (name) => (PRIVATE.test(name) ? closed : open);

  // What a build with no portal's script has left in the open.
  async function moveIn(name) {
    if (closed.get(name) !== null) return;
    await closed.set(name, open.get(name));
    open.set(name, null);
  }

  host.keepPrivate = (prefix) => {
    closed = prefix ? inLocalStorage(prefix + host.prefix) : inCache();
    const strays = attempt(open.names, []).filter((name) => PRIVATE.test(name));
    host.stored = Promise.resolve(host.stored).then(() => Promise.all(strays.map(moveIn))).catch(() => {});
  };

  host.read = (name, longest) => attempt(() => host.asText(placeOf(name).get(name), longest), null);
  host.write = (name, text) => attempt(() => (placeOf(name).set(name, text), true), false);
  host.remove = (name) => void host.write(name, null);
  host.duplicate = (name, copy) => attempt(() => host.write(copy, placeOf(name).get(name) || ""), false);
  host.names = (start) => attempt(() => placeOf(start).names().filter((name) => name.startsWith(start)), []);

  // Otherwise a browser may drop it all when it wants room.
  host.keepStorage = () => void attempt(() => navigator.storage.persist());
})(window.warHost);
