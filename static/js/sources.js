// Holds the source of the modules that a first common game can do without. `war build` adds this
// script. They are fetched while the interpreter starts.
"use strict";

(function (host) {
  const address = JSON.parse(document.getElementById("downloads").text).later;
  // By path.
  let sources = null;

  const take = async (cache) => (sources = await (await fetch(address, { cache })).json());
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

  host.source = (path) => {
    sources = sources || host.attempt(fetchAtOnce);
    if (!sources) host.fail("missing");
    return sources[path];
  };
})(window.warHost);
