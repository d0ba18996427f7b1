// Usage: node micropython.mjs FOLDER CODE. The folder holds a build's interpreter and archive.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, code] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(join(folder, "interpreter.mjs")));
const python = await loadMicroPython({ url: join(folder, "micropython.wasm") });
python.FS.writeFile("war.archive", readFileSync(join(folder, "war.archive")));
try {
  python.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
