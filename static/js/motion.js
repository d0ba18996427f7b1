// Starts an animation in one call from Python, and keeps it off the main thread.
"use strict";

(function (host) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const motions = new WeakMap();

  // Chromium composites a motion only if no other, even a finished one, is attached to its element.
  host.animate = (element, json) => {
    if (stillness.matches) return;
    if (motions.has(element)) motions.get(element).cancel();
    const motion = element.animate(...JSON.parse(json));
    motion.onfinish = () => motion.cancel();
    motions.set(element, motion);
  };
})(window.warHost);
