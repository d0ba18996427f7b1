// Holds the source of the modules that Python imports from the page. `war build` adds this script.
// Those that a first common game needs come first, and the rest while the interpreter starts.
"use strict";

(function (host) {
  const address = JSON.parse(document.getElementById("downloads").text).sources.later;
  // Each by path. `first` lists the later ones too, with null.
  let first = {};
  let later = null;

  // If the download fails, the loader says why, and this never ends.
  host.takeSources = async (download) => {
    first = await (await download).json().catch(() => new Promise(() => {}));
  };

  const take = async (cache) => (later = await (await fetch(address, { cache })).json());
  let taking = null;
  host.fetchLaterSources = () => (taking = taking || take("default").catch(() => take("reload")).catch(() => {}));

  // In WebKit, `fetchAtOnce` goes past the service worker. So the offline copy is read before Python starts.
  host.takeKeptSources = async () => (await host.isKept(address)) && host.fetchLaterSources();

  // An import cannot wait for a promise. So one that outruns the download holds the page.
  function fetchAtOnce() {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return JSON.parse(request.responseText);
  }

  host.sourcePaths = () => Object.keys(first).join(" ");
  host.source = (path) => {
    if (typeof first[path] === "string") return first[path];
    later = later || host.attempt(fetchAtOnce);
    if (!later) host.fail("missing");
    return later[path];
  };
})(window.warHost);
