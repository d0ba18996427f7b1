// Compiles modules to MicroPython's bytecode, with no asserts or line numbers.
// Usage: node mpy_cross.mjs PACKAGE_FOLDER, with the sources by path on stdin. They go to stdout as hex.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

// The compiler would otherwise take Node.js for a browser, and try to download itself.
delete globalThis.fetch;
process.setMaxListeners(0);
const { compile } = createRequire(import.meta.url)(process.argv[2]);
const compiled = {};
for (const [path, source] of Object.entries(await json(process.stdin))) {
  const { status, mpy, err } = await compile("module.py", source, ["-O3", "-s", path]);
  if (status) {
    console.error(`${path}: ${err.at(-1)}`);
    process.exit(1);
  }
  compiled[path] = Buffer.from(mpy).toString("hex");
}
process.stdout.write(JSON.stringify(compiled));
