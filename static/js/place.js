// Where this copy of the game lives: the names it stores things under, and what outlives a reload.
// The page's scripts keep to ES2017, so that an old browser can still say that it is too old.
"use strict";

// What the scripts share with each other and with war/web/browser.py. Not a public interface.
window.warHost = {};

(function (host) {
  host.isEmbedded = parent !== window;
  host.attempt = (action, otherwise) => {
    try {
      const result = action();
      if (result instanceof Promise) result.catch(() => {});
      return result;
    } catch (refusal) {
      return otherwise;
    }
  };

  // Games sites put many games on one origin, so every key and cache name starts with a prefix.
  // Caches go by the game's folder. So do saves, unless `war build --storage-name` names them.
  const storageName = document.querySelector('meta[name="war-storage"]');
  host.folderPrefix = `war:${location.pathname.replace(/[^/]*$/, "")}:`;
  host.prefix = storageName ? `war:${storageName.content}:` : host.folderPrefix;

  // Once only: a tab of the release before could write a game back after it has ended here.
  function takeOverFolderSaves() {
    const mark = host.folderPrefix + "taken-over";
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(host.folderPrefix));
    if (!keys.length || keys.includes(mark)) return;
    for (const key of keys) {
      const namedKey = host.prefix + key.slice(host.folderPrefix.length);
      if (localStorage.getItem(namedKey)) continue;
      localStorage.setItem(namedKey, localStorage.getItem(key));
      localStorage.removeItem(key);
    }
    localStorage.setItem(mark, storageName.content);
  }
  if (storageName) host.attempt(takeOverFolderSaves);

  const CARRIED = host.folderPrefix + "carried";
  const luggage = new Map();

  // After `reload`, `host.carried[name]` is what `pack` returned, through JSON.
  host.carry = (name, pack) => void luggage.set(name, pack);

  host.reload = async (action, isRetry) => {
    if (isRetry) await host.attempt(() => host.fetchAfresh());
    const carried = { action, isRetry };
    luggage.forEach((pack, name) => (carried[name] = host.attempt(pack)));
    host.attempt(() => sessionStorage.setItem(CARRIED, JSON.stringify(carried)));
    location.reload();
  };

  host.carried = host.attempt(() => {
    const text = sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    return JSON.parse(text);
  }, null);
})(window.warHost);
