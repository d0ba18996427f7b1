// The page while Python is not running: it holds the choices and an early Play, opens the help
// and the languages, and says why loading failed.
"use strict";

(function (host) {
  const root = document.getElementById("war");
  const start = document.getElementById("start");
  const form = document.getElementById("choices");
  const announcer = document.getElementById("announcer");
  const isWaiting = () => root.dataset.state === "loading" || root.dataset.state === "failed";
  let hasRun = false;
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

  // A first guess, for the eye alone: war/app/setup/links.py says what the fields really mean.
  function showChoices(fields) {
    for (const radio of form.querySelectorAll("input")) {
      if (String(fields[radio.name]).toLowerCase() === radio.value) radio.checked = true;
    }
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
  // The choices made while waiting, and the buttons whose page or sheet is open.
  host.picks = Object.assign({}, carried && carried.picks);
  host.carry("picks", () => (hasRun ? {} : host.picks));
  host.presses = () => {
    hasRun = true;
    const sheets = Array.from(root.querySelectorAll("dialog[open]"), ({ id }) => id);
    return JSON.stringify((["first", "invitation"].includes(start.dataset.page) ? [] : [`page-${start.dataset.page}`]).concat(sheets));
  };
  const brand = JSON.parse(document.getElementById("brand").text);
  host.hidden = brand.hide || [];
  root.classList.add(...host.hidden.map((part) => `no-${part}`));
  host.firstChoices = host.fieldsOf(brand.choices || "");
  const remembered = host.read("choices", 1000);
  [remembered ? host.fieldsOf(remembered) : host.firstChoices, host.link, host.picks].forEach(showChoices);
  if (["lesson", "deal", "today", "who"].some((name) => host.link[name])) start.dataset.page = "invitation";
  if (carried && carried.action) wish(String(carried.action));
  else if (/^(1|true|yes|on)$/i.test(String(host.link.start).trim()) && (!carried || carried.isRetry)) wish("start");
  // On the way straight to the table, the start screen is drawn only if there is a wait.
  if (host.wish) {
    root.classList.add("passing");
    setTimeout(() => root.classList.remove("passing"), LONGEST_BLANK);
  }
  root.querySelector('[data-action="continue"]').hidden = !host.names("save-3:").some((name) => !name.includes("aside") && host.read(name, 1));

  form.addEventListener("change", ({ target }) => {
    if (isWaiting()) host.picks[target.name] = target.value;
  });

  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    if (!button || !isWaiting()) return;
    const { action } = button.dataset;
    if (action === "play" || action === "continue") wish(action, true);
    else if (action === "help" || action === "language") host.call(document.getElementById(action), "showModal");
    else if (action === "close") button.closest("dialog").close();
    else if (action === "back") start.dataset.page = "first";
    else if (action.startsWith("page-")) start.dataset.page = action.slice("page-".length);
    else if (action === "retry") host.reload("", true);
  });

  // Enter on a choice must not submit the form, which would load the page again.
  form.addEventListener("submit", (event) => event.preventDefault());
})(window.warHost);
