// Carries events and commands between the game and its host: a parent frame, or a script in the page.
"use strict";

(function (host) {
  // The commands that last, by what they are about. They outlive a reload for an update.
  const LASTING = { pause: "pause", resume: "pause", mute: "mute", unmute: "mute", breaks: "breaks" };
  const orders = Object.assign({}, host.carried && host.carried.orders);
  let obey = () => {};
  let isStarted = false;

  host.isEmbedded = parent !== window;
  host.carry("orders", () => orders);

  host.tell = (json) => {
    const detail = Object.assign({ source: "war" }, JSON.parse(json));
    // Python may still speak of a game whose stop has been told for it.
    if (!isStarted && !["ready", "start", "break"].includes(detail.event)) return;
    isStarted = detail.event === "start" || (isStarted && !["end", "stop"].includes(detail.event));
    if (host.isEmbedded) host.attempt(() => parent.postMessage(detail, "*"));
    dispatchEvent(new CustomEvent("war", { detail }));
  };

  // For when Python cannot say so itself.
  host.tellStopped = () => isStarted && host.tell('{"event": "stop"}');
  addEventListener("pagehide", ({ persisted }) => persisted || host.tellStopped());

  function take({ command, lang }) {
    if (command === "language") {
      if (typeof lang === "string") host.setLanguage(lang);
    } else if (Object.keys(LASTING).includes(command)) {
      orders[LASTING[command]] = command;
      obey(command);
    } else if (command === "continue") obey(command);
  }

  addEventListener("message", ({ source, data }) => {
    if (host.isEmbedded && source === parent && data && data.target === "war") take(data);
  });
  addEventListener("war:command", ({ detail }) => detail && take(detail));

  // Returns the commands that came before Python was running.
  host.onCommand = (listener) => {
    obey = listener;
    return JSON.stringify(Object.values(orders).map(String));
  };
})(window.warHost);
