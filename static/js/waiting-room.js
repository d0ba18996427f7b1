// The page while Python is not running: it holds the choices, an early Play and a host's
// commands, opens the help, and says why loading failed.
"use strict";

(function (host) {
  const root = document.getElementById("war");
  const form = document.getElementById("choices");
  const help = document.getElementById("help");
  const announcer = document.getElementById("announcer");
  const isWaiting = () => root.dataset.state === "loading" || root.dataset.state === "failed";

  const WISH_HEARD = "Your game starts in a moment…";
  // By cause: the sentence, and whether trying again can help.
  const FAILURES = {
    file: ["War can’t run from a file on disk. Open it from a web server instead.", false],
    "no-wasm": ["War needs WebAssembly, which is missing or turned off in this browser.", false],
    old: ["This browser is too old for War. Update it, or try another one.", false],
    missing: ["One of the game’s files is missing or could not be reached.", true],
    short: ["One of the game’s files arrived cut short.", true],
    stalled: ["The download has stalled. Check your connection.", true],
    policy: ["This site’s Content Security Policy stops War from starting. It must allow 'unsafe-eval'.", false],
    "no-start": ["The game’s files arrived, but it could not start in this browser.", true],
    "no-entropy": ["This browser has no secure random numbers, so War can’t shuffle fairly.", false],
    crash: ["Something went wrong in the game. Any saved game is safe.", true],
  };

  function applyChoices(query) {
    const address = new URLSearchParams((query || "").toLowerCase());
    for (const radio of form.querySelectorAll("input")) {
      if (address.getAll(radio.name).includes(radio.value)) radio.checked = true;
    }
    return address;
  }

  function wish(action) {
    host.wish = action;
    document.getElementById("loading-text").textContent = WISH_HEARD;
  }

  host.carry("choices", () => new URLSearchParams(new FormData(form)).toString());

  host.fail = (cause) => {
    if (root.dataset.state === "failed") return;
    const [sentence, canRetry] = FAILURES[cause];
    for (const dialog of root.querySelectorAll("dialog[open]:not(#help)")) dialog.close();
    root.dataset.state = "failed";
    root.dataset.screen = "start";
    document.getElementById("failure-text").textContent = announcer.textContent = sentence;
    root.querySelector('[data-action="retry"]').hidden = !canRetry;
    if (document.hasFocus()) document.getElementById("failure").focus();
  };

  document.documentElement.classList.add("scripted");
  host.wish = "";
  applyChoices(host.read("choices"));
  const address = applyChoices(location.search);
  const { carried } = host;
  if (carried) applyChoices(String(carried.choices));
  if (carried && carried.action) wish(String(carried.action));
  else if (address.getAll("start").includes("1") && (!carried || carried.isRetry)) wish("start");
  document.getElementById("more-rules").open = form.elements.won.value === "under";
  root.querySelector('[data-action="continue"]').hidden = !host.read("save");

  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    if (!button || !isWaiting()) return;
    const action = button.dataset.action;
    if (action === "play" || action === "continue") {
      wish(action);
      announcer.textContent = WISH_HEARD;
    } else if (action === "help" && help.showModal) help.showModal();
    else if (action === "close") help.close();
    else if (action === "retry") host.reload("", true);
  });

  // Space on no control would scroll the page that embeds the game.
  document.addEventListener("keydown", (event) => {
    const isOnControl = event.target.closest && event.target.closest("button, input, summary, a");
    if (isWaiting() && event.key === " " && !isOnControl && host.isEmbedded) event.preventDefault();
  });
  // Enter on a choice must not submit the form, which would load the page again.
  form.addEventListener("submit", (event) => event.preventDefault());

  const held = [];
  let obey = (command) => held.push(command);
  addEventListener("message", ({ source, data }) => {
    const isForUs = host.isEmbedded && source === parent && data && data.target === "war";
    if (isForUs && typeof data.command === "string") obey(data.command);
  });
  host.onCommand = (listener) => {
    obey = listener;
  };
  host.heldCommands = () => JSON.stringify(held.splice(0));
})(window.warHost);
