// The page's address and history: the one reader of what people send and type, and the one writer.
"use strict";

(function (host) {
  const LONGEST_VALUE = 1000;
  // Mail and chat escape the separator, some of them twice over. A tracker may add a second "?".
  const SEPARATOR = /&(?:amp(?:;|%3b)|(?:#|%23)0*38(?:;|%3b))*|\?(?=\w+=)/i;
  // What the sentence round a link leaves on its end.
  const LEFTOVERS = /[\s)\]}>.,;:!?'"*’”»…。،؟]+$/;

  // Digits run from 0 to 9 in every script, and so do the runs that lie side by side.
  function asDigit(digit, isDigit) {
    let first = digit.codePointAt(0);
    while (isDigit.test(String.fromCodePoint(first - 1))) first -= 1;
    return (digit.codePointAt(0) - first) % 10;
  }

  // Wide letters and any script's digits become plain ones, and invisible marks go.
  host.fold = (text) => {
    if (/^[ -~]*$/.test(text)) return text;
    // Made from text, since \p is newer than ES2017.
    const plain = (name, change) => (text = text.replace(RegExp(`\\p{${name}}`, "gu"), change));
    text = host.asText(text, Infinity).normalize("NFKC");
    host.attempt(() => {
      plain("Cc", " ");
      plain("Cf", "");
      plain("Nd", (digit) => asDigit(digit, RegExp("\\p{Nd}", "u")));
    });
    return text;
  };

  function pairOf(part) {
    const [[name, value] = ["", ""]] = new URLSearchParams(part);
    // A value past the limit is refused whole: no name takes this one.
    const usable = value.length > LONGEST_VALUE ? "…" : host.fold(value);
    return [host.fold(name).trim().toLowerCase(), usable.replace(LEFTOVERS, (all, at) => (at ? "" : all))];
  }

  const partsOf = (query) => query.replace(/^\?/, "").split(SEPARATOR).filter(Boolean);

  // Of a repeated name, the last counts.
  host.fieldsOf = (query) => {
    const fields = Object.create(null);
    for (const [name, value] of partsOf(query).map(pairOf)) fields[name] = value;
    return fields;
  };

  // "&#38;" in a link starts the fragment, and so takes the rest of the query with it.
  let opened = /^#0*38;/.test(location.hash) ? location.search + location.hash : location.search;
  let wanted = "";
  host.link = host.fieldsOf(opened);
  host.isReload = performance.getEntriesByType("navigation").some(({ type }) => type !== "navigate");
  host.open = (query) => (host.link = host.fieldsOf((opened += `&${query.replace(/^\?/, "")}`)));

  const entry = () => (history.state && history.state.warDepth) || 0;
  const write = (how, warDepth) => host.attempt(() => history[how]({ warDepth }, "", wanted || location.href));

  // `edits` are by name, and an empty one removes it.
  host.editAddress = (json) => {
    const edits = JSON.parse(json);
    const kept = partsOf(opened).filter((part) => !Object.keys(edits).includes(pairOf(part)[0]));
    const parts = Object.entries(edits).filter(([, value]) => value).map((pair) => pair.join("="));
    const query = parts.concat(kept).join("&");
    wanted = location.pathname + (query && `?${query}`) + (opened.includes("#") ? "" : location.hash);
    write("replaceState", entry());
  };

  // Each page or sheet that is open has an entry for Back to take. A frame leaves its host's history alone.
  // Entries are never taken back, since that would race with the player: Back passes over spent ones.
  let depth = 0;
  let last = entry();
  host.setDepth = (open) => {
    depth = open;
    for (; !host.isEmbedded && last < depth; last += 1) write("pushState", last + 1);
  };
  host.onBack = () => {};
  addEventListener("popstate", () => {
    const isBack = entry() < last;
    last = entry();
    write("replaceState", last);
    if (isBack && depth) host.onBack();
    else if (isBack) history.go(-last - 1);
  });
})(window.warHost);
