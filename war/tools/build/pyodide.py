"""Pyodide as it is published, with its library cut to the modules in use, and compiled."""

import io
import json
import zipfile
from pathlib import Path

from war.tools import runtime
from war.tools.build.cache import cached
from war.tools.build.sources import inside

_RUNNER = Path(__file__).with_suffix(".mjs")


def interpreter(imports: set[str], is_deflated: bool) -> dict[str, bytes]:
    """By name. Scripts end in .js: many servers do not know .mjs, and a browser then refuses it."""
    folder = runtime.fetch(runtime.PYODIDE)
    library = _compiled({"imports": sorted(imports)})
    files = {"python_stdlib.zip": _deflated(library) if is_deflated else library}
    for path in [folder / "pyodide.mjs", folder / "pyodide-lock.json", *folder.glob("*.asm.*")]:
        files[path.name.replace(".mjs", ".js")] = path.read_bytes()
    files["pyodide.js"] = files["pyodide.js"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    return dict(sorted(files.items()))


def archive(sources: dict[str, str], is_deflated: bool) -> bytes:
    """A zip of bytecode, for `sys.path`."""
    stored = _compiled({"sources": sources})
    return _deflated(stored) if is_deflated else stored


def _compiled(job: dict[str, object]) -> bytes:
    text = json.dumps({**job, "script": inside("compile_for_pyodide")}, sort_keys=True).encode()

    def compile_it() -> bytes:
        runtime.note("Compiling Python for Pyodide...")
        folder = runtime.fetch(runtime.PYODIDE)
        return runtime.run_node("compiling for Pyodide", [_RUNNER, folder], text)

    return cached(text + _RUNNER.read_bytes() + runtime.PYODIDE.sha512.encode(), compile_it)


def _deflated(stored: bytes) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(stored)) as old, zipfile.ZipFile(result, "w") as new:
        for entry in old.infolist():
            new.writestr(entry, old.read(entry), zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()
