"""Tunes Pyodide for the game, under Node, and caches the result."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from war.tools import runtime
from war.tools.build.sources import outside_imports
from war.tools.errors import ToolError

_SCRIPT = Path(__file__).with_name("tune.mjs")
_PRODUCTS = ("python_stdlib.zip", "war.zip")
_RESULTS_KEPT = 4


def tune(pyodide: Path, pyscript: Path, sources: dict[str, str]) -> tuple[bytes, bytes]:
    """Return the cut standard library and the game, each a zip of bytecode."""
    imports = sorted(outside_imports(sources) | _pyscript_imports(pyscript))
    job = json.dumps({"imports": imports, "sources": sources}, sort_keys=True).encode()
    recipe = _SCRIPT.read_bytes() + _SCRIPT.with_name("tune_inside.py").read_bytes()
    key = hashlib.sha256(job + recipe + runtime.PYODIDE.sha512.encode()).hexdigest()[:16]
    result = pyodide.parent / f"tuned-{key}"
    if not all((result / name).is_file() for name in _PRODUCTS):
        _run_node(pyodide, job, result)
        results = sorted(result.parent.glob("tuned-*"), key=lambda path: path.stat().st_mtime)
        for stale in results[:-_RESULTS_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)
    library, game = ((result / name).read_bytes() for name in _PRODUCTS)
    return library, game


def _pyscript_imports(pyscript: Path) -> set[str]:
    """What PyScript's own Python package, and the code that unpacks it, import."""
    script = (pyscript / "src" / "stdlib" / "pyscript.js").read_text("utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    known = {*sys.stdlib_module_names, "pyodide"}
    return {"pathlib"} | {name for name in outside_imports(package) if name.split(".")[0] in known}


def _run_node(pyodide: Path, job: bytes, result: Path) -> None:
    node = runtime.find_program("node")
    runtime.note("Compiling the game's Python...")
    with tempfile.TemporaryDirectory(dir=result.parent, prefix=".tuning-") as scratch:
        work = Path(scratch, "work")
        work.mkdir()
        (work / "job.json").write_bytes(job)
        run = subprocess.run(
            [node, _SCRIPT, pyodide, work], capture_output=True, text=True, errors="replace"
        )
        if run.returncode:
            cause = (run.stderr.strip().splitlines() or [f"status {run.returncode}"])[-1][:200]
            raise ToolError(
                f"compiling for Pyodide failed ({cause}): check the game's imports, "
                "and that Node.js is version 20 or later"
            )
        (work / "job.json").unlink()
        result.mkdir(exist_ok=True)
        for name in _PRODUCTS:
            (work / name).replace(result / name)
