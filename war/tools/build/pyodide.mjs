// Bytecode must come from Pyodide's own Python, so this runs inside/compile_for_pyodide.py in it.
// Usage: node pyodide.mjs PYODIDE_FOLDER, with the job on stdin. A zip goes to stdout: of the job's
// `sources`, or of the part of the library that its `imports` need.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const { script, sources, imports } = await json(process.stdin);

async function start(options) {
  // The seed keeps the bytes the same, and bytecode without column numbers is a fifth smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  // Without indexURL, Pyodide takes its folder from a stack trace, and trips on brackets.
  const python = await loadPyodide({ env, indexURL: folder, ...options });
  // As a coroutine, since PyScript may run one.
  await python.runPythonAsync(`${script}\nuse_library(${JSON.stringify(imports ?? [])})`);
  return python;
}

const scratch = mkdtempSync(join(tmpdir(), "war-"));
try {
  const python = await start();
  python.globals.set("sources", python.toPy(sources));
  python.runPython("write_bytecode(sources or library_in_use(), 'result.zip')");
  const result = python.FS.readFile("result.zip");
  if (imports) {
    // The proof: a Pyodide that has only the cut library does all the same things.
    writeFileSync(join(scratch, "library.zip"), result);
    await start({ stdLibURL: join(scratch, "library.zip") });
  }
  process.stdout.write(result);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
