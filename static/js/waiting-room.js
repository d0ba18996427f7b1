// The page while Python is not running: it holds the choices and an early Play, opens the help
// and the languages, and says why loading failed.
"use strict";

(function (host) {
  const root = document.getElementById("war");
  const start = document.getElementById("start");
  const form = document.getElementById("choices");
  const announcer = document.getElementById("announcer");
  const isWaiting = () => root.dataset.state === "loading" || root.dataset.state === "failed";
  const LONGEST_BLANK = 700;
  const BEYOND_RETRY = ["file", "no-wasm", "old", "policy", "no-entropy"];

  // By its key, so that the sentence follows a change of language.
  function say(id, key, isAnnounced) {
    const element = document.getElementById(id);
    element.dataset.t = key;
    element.textContent = host.word(key);
    if (isAnnounced) host.worded.then(() => (announcer.textContent = host.word(key)));
  }

  function wish(action, isAnnounced) {
    host.wish = action;
    say("loading-text", "loader.wish", isAnnounced);
  }

  // A first guess, for the eye alone: war/app/address.py says what a query really means.
  function showChoices(query) {
    const fields = JSON.parse(host.fieldsOf(query || ""));
    for (const radio of form.querySelectorAll("input")) {
      if (String(fields[radio.name]).toLowerCase() === radio.value) radio.checked = true;
    }
    return fields;
  }

  host.fail = (cause) => {
    if (root.dataset.state === "failed") return;
    for (const dialog of root.querySelectorAll("dialog[open]:not(#help)")) dialog.close();
    root.dataset.state = "failed";
    root.dataset.screen = "start";
    start.dataset.page = "first";
    say("failure-text", `loader.failure.${cause}`, true);
    root.querySelector('[data-action="retry"]').hidden = BEYOND_RETRY.includes(cause);
    host.tellStopped();
    host.worded.then(() => document.hasFocus() && document.getElementById("failure").focus());
  };

  document.documentElement.classList.add("scripted");
  const { carried } = host;
  host.wish = "";
  // The choices made on this visit, as a query. Python keeps it up to date.
  host.picked = carried ? String(carried.choices || "") : "";
  host.carry("choices", () => host.picked);
  showChoices(host.read("choices", 1000));
  const address = showChoices(location.search);
  showChoices(host.picked);
  if (carried && carried.action) wish(String(carried.action));
  else if (String(address.start).trim() === "1" && (!carried || carried.isRetry)) wish("start");
  // On the way straight to the table, the start screen is drawn only if there is a wait.
  if (host.wish) {
    root.classList.add("passing");
    setTimeout(() => root.classList.remove("passing"), LONGEST_BLANK);
  }
  root.querySelector('[data-action="continue"]').hidden = !(host.read("save-2", 1) || host.read("save", 1));

  form.addEventListener("change", ({ target }) => {
    if (isWaiting()) host.picked += `&${target.name}=${target.value}&${target.name === "length" ? "limit=none" : ""}`;
  });

  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    if (!button || !isWaiting()) return;
    const { action } = button.dataset;
    if (action === "play" || action === "continue") wish(action, true);
    else if (action === "help" || action === "language") host.call(document.getElementById(action), "showModal");
    else if (action === "close") button.closest("dialog").close();
    else if (action.startsWith("page-")) start.dataset.page = action.slice("page-".length);
    else if (action === "retry") host.reload("", true);
  });

  // Space on no control would scroll the page that embeds the game.
  document.addEventListener("keydown", (event) => {
    const isOnControl = event.target.closest && event.target.closest("button, input, summary, a");
    if (isWaiting() && event.key === " " && !isOnControl && host.isEmbedded) event.preventDefault();
  });
  // Enter on a choice must not submit the form, which would load the page again.
  form.addEventListener("submit", (event) => event.preventDefault());
})(window.warHost);
