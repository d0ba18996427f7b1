// Chooses the language, fetches its catalogue and words the page, before Python is running.
"use strict";

(function (host) {
  const ENGLISH = "en";
  const PATIENCE = 8000;
  const page = document.documentElement;
  const languages = JSON.parse(document.getElementById("languages").text);
  const picker = document.querySelector("#language .sheet-body");
  let wanted = "";
  let grammar = {};
  let news = {};
  let picked = "";

  // The catalogue's code for a tag such as "pt-BR", "PT_br" or "pt"; empty if there is none.
  function codeFor(tag) {
    const parts = String(tag).slice(0, 35).trim().toLowerCase().split(/[-_ ]/);
    const codes = Object.keys(languages);
    const named = (name) => codes.find((code) => code.toLowerCase() === name);
    return named(parts.join("-")) || named(parts[0]) || "";
  }

  async function fetchWords(code) {
    const language = languages[code];
    if (!language.words) language.words = await (await fetch(language.file)).json();
  }

  const lookUp = (code, key) => key.split(".").reduce((group, name) => group && group[name], languages[code].words);
  host.word = (key) => lookUp(page.lang, key) || lookUp(ENGLISH, key) || "";

  function apply(code) {
    page.lang = code;
    page.dir = host.word("language.dir") || "ltr";
    document.title = host.word("about.title") || document.title;
    const { manifest } = languages[code];
    if (manifest) document.querySelector('link[rel="manifest"]').setAttribute("href", manifest);
    for (const element of document.querySelectorAll("[data-t]")) {
      const text = host.word(element.dataset.t);
      if (text && text !== element.textContent) element.textContent = text;
    }
    for (const name of ["aria-label", "alt", "content"]) {
      for (const element of document.querySelectorAll(`[data-t-${name}]`)) {
        element.setAttribute(name, host.word(element.getAttribute(`data-t-${name}`)));
      }
    }
    for (const button of picker.children) button.setAttribute("aria-pressed", button.lang === code);
    page.style.setProperty("--shout-letters", host.word("table.war").length);
    page.style.setProperty("--title-letters", host.word("start.title").length);
    grammar = {};
    page.classList.add("worded");
    host.onLanguage();
  }

  // A catalogue that does not come leaves the page in the language that it has.
  async function setLanguage(code, isPick) {
    wanted = code;
    const arrived = Promise.all([ENGLISH, code].map((each) => fetchWords(each).catch(() => {})));
    const show = () => {
      if (wanted !== code) return;
      const hasCome = Boolean(languages[code].words);
      if (hasCome && isPick) picked = news.picked = code;
      news.hasFailed = !hasCome;
      apply(hasCome ? code : page.lang);
    };
    const patience = setTimeout(show, PATIENCE);
    await arrived;
    clearTimeout(patience);
    show();
  }

  // A host's language, like a link's, is only a default.
  host.suggestLanguage = (tag) => picked || !codeFor(tag) || setLanguage(codeFor(tag));

  // The rest is for war/web/language.py.
  host.onLanguage = () => {};
  // The stored pick, where Python is the first to know of it.
  host.keepLanguage = (tag) => void (codeFor(tag) && codeFor(tag) !== picked && setLanguage((picked = codeFor(tag))));
  host.takeLanguageNews = () => {
    const { picked = "", hasFailed = false } = news;
    news = {};
    return JSON.stringify([picked, hasFailed]);
  };
  host.wordGroup = (code, name) => JSON.stringify(lookUp(code, name) || {});

  // Latin digits in every language, as on the cards. Asked for in the tag, they slow the start.
  const intl = (kind) =>
    grammar[kind] || (grammar[kind] = new Intl[kind]([page.lang, ENGLISH], { numberingSystem: "latn" }));
  host.plural = (count) => intl("PluralRules").select(count);
  host.number = (value) => intl("NumberFormat").format(value);
  host.date = (day) => {
    const year = day.slice(0, 4) === host.day(0).slice(0, 4) ? undefined : "numeric";
    const options = { day: "numeric", month: "short", year, numberingSystem: "latn", calendar: "gregory", timeZone: "UTC" };
    const format = grammar[year] || (grammar[year] = new Intl.DateTimeFormat([page.lang, ENGLISH], options));
    return host.attempt(() => format.format(new Date(day)), day);
  };
  host.listed = (json) => intl("ListFormat").format(JSON.parse(json));

  for (const [code, { name }] of Object.entries(languages)) {
    const button = picker.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "plain", lang: code, dir: "auto", textContent: name, translate: false });
    button.onclick = () => {
      setLanguage(code, true);
      picker.closest("dialog").close();
    };
  }

  host.otherLanguages = host.link.lang && !codeFor(host.link.lang) ? Object.keys(languages) : [];
  host.carry("lang", () => wanted);
  picked = codeFor(host.attempt(() => JSON.parse(host.read("settings-3", 2000)).lang));
  const tags = [picked, host.carried && host.carried.lang, host.link.lang, ...(navigator.languages || []), ENGLISH];
  host.worded = setLanguage(codeFor(tags.find(codeFor)));
})(window.warHost);
