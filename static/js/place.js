// Where this copy of the game lives: the names it stores things under, and what outlives a reload.
// The page's scripts keep to ES2017, so that an old browser can still say that it is too old.
"use strict";

// What the scripts share with each other and with war/web/browser.py. Not a public interface.
window.warHost = {};

(function (host) {
  host.attempt = (action, otherwise) => {
    try {
      const result = action();
      if (result instanceof Promise) result.catch(() => {});
      return result;
    } catch (refusal) {
      return otherwise;
    }
  };

  // Games sites put many games on one origin, so every key and cache name starts with this.
  host.prefix = `war:${location.pathname.replace(/[^/]*$/, "")}:`;

  const CARRIED = host.prefix + "carried";
  const luggage = new Map();

  // After `reload`, `host.carried[name]` is what `pack` returned, through JSON.
  host.carry = (name, pack) => void luggage.set(name, pack);

  host.reload = (action, isRetry) => {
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
