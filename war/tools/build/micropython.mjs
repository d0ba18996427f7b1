// Runs a program in MicroPython, with `warHost` holding its modules as static/js/sources.js would.
// Usage: node micropython.mjs MICROPYTHON_FOLDER, with the program and the sources on stdin.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(join(process.argv[2], "micropython.mjs")));
const { program, sources } = await json(process.stdin);
globalThis.warHost = { sourcePaths: () => Object.keys(sources).join(" "), source: (path) => sources[path] };
try {
  (await loadMicroPython({ url: join(process.argv[2], "micropython.wasm") })).runPython(program);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
