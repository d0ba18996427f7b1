// A deck's pressed look, since :active comes late for a finger. The top card lifts, and Python, which
// decides what the touch means, hears of it once that has been painted.
"use strict";

(function (host) {
  const root = document.getElementById("war");
  const waiting = [];

  function cardUnder({ pointerType, target }) {
    const place = pointerType === "touch" && target.closest("[data-deck], [data-slot]");
    const seat = place && (place.dataset.deck || place.dataset.slot);
    const isOpen = seat && root.querySelector(`[data-deck="${seat}"]`).getAttribute("aria-disabled") === "false";
    return isOpen && root.querySelector(`.colour-${seat} > .spare`);
  }

  host.onPointerDown = (listener) => {
    function passOn() {
      for (const [event, card] of waiting.splice(0)) {
        listener(event);
        card.classList.remove("lifted");
      }
    }
    root.addEventListener("pointerdown", (event) => {
      const card = cardUnder(event);
      if (!card) {
        passOn();
        return listener(event);
      }
      card.classList.add("lifted");
      waiting.push([event, card]);
      requestAnimationFrame(() => setTimeout(passOn));
    });
    for (const type of ["pointerup", "pointercancel"]) root.addEventListener(type, passOn, true);
  };
})(window.warHost);
