// Runs tune_inside.py in Pyodide, since bytecode must come from Pyodide's own Python.
// Usage: node tune.mjs PYODIDE_FOLDER WORK_FOLDER. The latter holds job.json, and gets the zips.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const script = readFileSync(new URL("tune_inside.py", import.meta.url), "utf8");

async function run(call, options) {
  // The seed keeps the bytes the same, and bytecode without column numbers is a fifth smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  // Without indexURL, Pyodide takes its folder from a stack trace, and trips on brackets.
  const python = await loadPyodide({ env, indexURL: pyodideFolder, ...options });
  python.FS.writeFile("job.json", readFileSync(join(workFolder, "job.json")));
  python.runPython(`${script}\n${call}`);
  return python;
}

try {
  const python = await run("cut_and_compile()", { stdLibURL: join(workFolder, "sources.zip") });
  for (const name of ["python_stdlib.zip", "war.zip"]) {
    writeFileSync(join(workFolder, name), python.FS.readFile(name));
  }
  // The proof: a Pyodide that has only the cut library does all the same things.
  await run("use_library()", { stdLibURL: join(workFolder, "python_stdlib.zip") });
} catch (error) {
  console.error(String(error.message).trim());
  process.exit(1);
}
