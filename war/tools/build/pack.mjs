// Runs pack_inside.py in MicroPython, since bytecode should come from the version that will run it.
// Usage: node pack.mjs MICROPYTHON_FOLDER, with the job on stdin. The image goes to stdout.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadMicroPython } = await import(pathToFileURL(join(folder, "micropython.mjs")));
const url = join(folder, "micropython-settrace.wasm");
const python = await loadMicroPython({ url, pystack: 1 << 14, heapsize: 1 << 26 });
const job = await text(process.stdin);

python.runPython(JSON.parse(job).script);
const obstacle = python.globals.get("pack")(job);
if (obstacle) {
  console.error(obstacle);
  process.exitCode = 2;
} else {
  process.stdout.write(python.FS.readFile("war.rom"));
}
