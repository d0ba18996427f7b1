"""Pyodide as it is published, with its library cut to the modules in use, and compiled."""

import json
from pathlib import Path

from war.tools import runtime
from war.tools.build.cache import cached
from war.tools.build.sources import inside

_RUNNER = Path(__file__).with_suffix(".mjs")


def interpreter(imports: set[str]) -> dict[str, bytes]:
    """By name. Scripts end in .js: many servers do not know .mjs, and a browser then refuses it."""
    folder = runtime.fetch(runtime.PYODIDE)
    files = {"python_stdlib.zip": _compiled({"imports": sorted(imports)})}
    for path in [folder / "pyodide.mjs", folder / "pyodide-lock.json", *folder.glob("*.asm.*")]:
        files[path.name.replace(".mjs", ".js")] = path.read_bytes()
    files["pyodide.js"] = files["pyodide.js"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    return dict(sorted(files.items()))


def archive(sources: dict[str, str]) -> bytes:
    """A zip of bytecode, for `sys.path`."""
    return _compiled({"sources": sources})


def _compiled(job: dict[str, object]) -> bytes:
    text = json.dumps({**job, "script": inside("compile_for_pyodide")}, sort_keys=True).encode()

    def compile_it() -> bytes:
        runtime.note("Compiling Python for Pyodide...")
        folder = runtime.fetch(runtime.PYODIDE)
        return runtime.run_node("compiling for Pyodide", [_RUNNER, folder], text)

    return cached(text + _RUNNER.read_bytes() + runtime.PYODIDE.sha512.encode(), compile_it)
