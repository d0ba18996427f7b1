// In a frame, a key or a wheel that the game has no use for must not scroll the host's page.
"use strict";

(function (host) {
  const KEYS = { " ": 1, ArrowDown: 1, PageDown: 1, End: 1, ArrowUp: -1, PageUp: -1, Home: -1, ArrowLeft: 0, ArrowRight: 0 };

  function canScroll(element, way) {
    if (!(element instanceof Element) || !way) return false;
    const room = way < 0 ? element.scrollTop : element.scrollHeight - element.clientHeight - element.scrollTop;
    return (room >= 1 && /auto|scroll/.test(getComputedStyle(element).overflowY)) || canScroll(element.parentElement, way);
  }

  function onKey(event) {
    const { key, target } = event;
    const takers = key === " " ? "button, input, textarea, select, summary" : /^Page/.test(key) ? "textarea" : "input:not([type=checkbox]), textarea, select";
    const isTaken = event.altKey || event.metaKey || (target.closest && target.closest(takers));
    if (key in KEYS && !isTaken && !canScroll(target, KEYS[key])) event.preventDefault();
  }

  if (host.isEmbedded) {
    addEventListener("keydown", onKey);
    addEventListener("wheel", (event) => event.ctrlKey || canScroll(event.target, event.deltaY) || event.preventDefault(), { passive: false });
  }
})(window.warHost);
