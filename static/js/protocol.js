// Carries events and commands between the game and its host: a parent frame, or a script in the page.
"use strict";

(function (host) {
  // The commands that last, by what they are about. They outlive a reload for an update.
  const LASTING = { pause: "pause", resume: "pause", mute: "mute", unmute: "mute", breaks: "breaks" };
  const orders = Object.assign({}, host.carried && host.carried.orders);
  let obey = () => {};
  let isLeaving = false;

  host.carry("orders", () => orders);

  function post(fields) {
    const detail = Object.assign({ source: "war" }, fields);
    if (host.isEmbedded) host.attempt(() => parent.postMessage(detail, "*"));
    dispatchEvent(new CustomEvent("war", { detail }));
  }

  host.tell = (json) => void (isLeaving || post(JSON.parse(json)));

  // Python says whether a game is on the table. Its `stop` is told here only when Python cannot.
  host.isAtTable = false;
  host.tellStopped = () => {
    if (host.isAtTable && !isLeaving) post({ event: "stop" });
    host.isAtTable = false;
  };

  function setLeaving(isNow) {
    if (host.isAtTable && isNow !== isLeaving) post({ event: isNow ? "stop" : "start" });
    isLeaving = isNow;
  }

  // By `pagehide`, a frame's message would reach its parent with no source.
  if (host.isEmbedded) addEventListener("beforeunload", () => setLeaving(true));
  addEventListener("pagehide", ({ persisted }) => persisted || setLeaving(true));
  for (const type of ["pageshow", "pointerdown", "keydown"]) addEventListener(type, () => setLeaving(false), true);

  function take({ command, lang }) {
    if (command === "language") {
      if (typeof lang === "string") host.suggestLanguage(lang);
    } else if (Object.keys(LASTING).includes(command)) {
      orders[LASTING[command]] = command;
      obey(command);
    } else if (command === "continue") obey(command);
  }

  addEventListener("message", ({ source, data }) => {
    if (host.isEmbedded && source === parent && data && data.target === "war") take(data);
  });
  addEventListener("war:command", ({ detail }) => {
    if (!detail) return;
    // These three are for a script in the page alone.
    if (detail.command === "share") host.shareBy(detail.link);
    else if (detail.command === "private") host.keepPrivate(detail.prefix);
    else if (detail.command === "open") host.open(String(detail.query));
    else take(detail);
  });

  // Returns the commands that came before Python was running.
  host.onCommand = (listener) => {
    obey = listener;
    return JSON.stringify(Object.values(orders).map(String));
  };
})(window.warHost);
