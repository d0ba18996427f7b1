// Runs a program in MicroPython, with an archive and sources where a build's page would have them.
// Usage: node micropython.mjs MICROPYTHON_FOLDER, with all three on stdin.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(join(process.argv[2], "micropython.mjs")));
const { program, archive, sources } = await json(process.stdin);
globalThis.warHost = { source: (path) => sources[path] };
try {
  const python = await loadMicroPython({ url: join(process.argv[2], "micropython.wasm") });
  python.FS.writeFile("war.data", Buffer.from(archive, "hex"));
  python.runPython(program);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
