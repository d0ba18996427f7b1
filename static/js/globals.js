// Answers a few of the runtime's calls to the browser while it starts. Every other script's calls
// go through untouched, and all but the name `Module` is put back afterwards.
"use strict";

(function (host) {
  // Returns what undoes it. A script that has wrapped the replacement since keeps its wrapper.
  function replace(target, name, value) {
    const original = Object.getOwnPropertyDescriptor(target, name);
    Object.defineProperty(target, name, { value, configurable: true, writable: true, enumerable: true });
    return () => {
      if (target[name] !== value) return;
      if (original) Object.defineProperty(target, name, original);
      else delete target[name];
    };
  }

  function answerFetch(downloads) {
    const realFetch = window.fetch;
    return replace(window, "fetch", (...values) => {
      const address = host.attempt(() => new URL(values[0], location.href).href);
      const download = downloads.get(address);
      downloads.delete(address);
      return download || realFetch(...values);
    });
  }

  // PyScript waits for a database, and hangs in frames that refuse it. The game keeps nothing there.
  function answerDatabase() {
    const answer = (result) => {
      const request = { result };
      Promise.resolve().then(() => request.onsuccess({ target: request }));
      return request;
    };
    const emptyStore = { getAllKeys: () => answer([]), clear: () => answer() };
    const empty = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
    const real = host.attempt(() => window.indexedDB);
    if (!real) return replace(window, "indexedDB", { open: () => answer(empty) });
    const realOpen = real.open.bind(real);
    const isPyScripts = (name) => /^IDBMap\/(@pyscript|.*pyodide)/.test(name);
    return replace(real, "open", (...values) => (isPyScripts(values[0]) ? answer(empty) : realOpen(...values)));
  }

  // The interpreter compiles as it arrives, while its own scripts are still being read.
  const compiling = new WeakMap();
  host.compileEarly = (response) => {
    compiling.set(response, host.attempt(() => WebAssembly.compileStreaming(response)));
  };

  function answerCompiling() {
    const realInstantiate = WebAssembly.instantiateStreaming;
    return replace(WebAssembly, "instantiateStreaming", async (source, imports, ...rest) => {
      const module = await compiling.get(await source);
      if (!module) return realInstantiate(source, imports, ...rest);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
  }

  // MicroPython keeps itself in the global `Module`, where a games site's own Emscripten program
  // may live too. So that name means MicroPython to scripts in its `folder`, and the site's own
  // value to all others. Reading a stack is slow, so one look lasts until the script returns.
  host.shareModuleName = (folder) => {
    const values = { site: window.Module, runtime: undefined };
    let isInRuntime = false;
    function asker() {
      if (isInRuntime) return "runtime";
      const stack = String(new Error().stack);
      if (stack.includes("://") && !stack.includes(folder)) return "site";
      isInRuntime = true;
      queueMicrotask(() => (isInRuntime = false));
      return "runtime";
    }
    const both = { get: () => values[asker()], set: (value) => void (values[asker()] = value) };
    host.attempt(() => Object.defineProperty(window, "Module", Object.assign({ configurable: true }, both)));
  };

  // `downloads` are promises of responses, by address. Each is handed out once.
  host.standInForGlobals = (downloads) => {
    const undoes = [answerFetch(downloads), answerCompiling(), host.attempt(answerDatabase)];
    return () => undoes.forEach((undo) => host.attempt(undo));
  };
})(window.warHost);
