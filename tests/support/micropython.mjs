// Runs the module `main` on MicroPython. Usage: node micropython.mjs FOLDER < {path: source} as JSON
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(join(process.argv[2], "micropython.mjs")));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  python.FS.mkdirTree(dirname(`/${path}`));
  python.FS.writeFile(`/${path}`, source);
}
try {
  python.runPython("import main");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
