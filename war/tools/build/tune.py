"""Tunes Pyodide for the game, under Node, and caches the result."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from war.tools import runtime
from war.tools.build.pyodide import stubbed_library
from war.tools.errors import ToolError

_SCRIPT = Path(__file__).with_name("tune.mjs")
_RECIPE = ("tune.mjs", "tune_inside.py", "pyodide.py")
_PRODUCTS = ("python_stdlib.zip", "war.zip")
_RESULTS_KEPT = 4


def tune(pyodide: Path, sources: dict[str, str], imports: set[str]) -> tuple[bytes, bytes]:
    """Return the cut standard library and the game, each a zip of bytecode."""
    job = json.dumps(
        {"imports": sorted(imports | {"pyodide.ffi"}), "sources": sources}, sort_keys=True
    ).encode()
    recipe = b"".join(_SCRIPT.with_name(name).read_bytes() for name in _RECIPE)
    key = hashlib.sha256(job + recipe + runtime.PYODIDE.sha512.encode()).hexdigest()[:16]
    result = pyodide.parent / f"tuned-{key}"
    if not all((result / name).is_file() for name in _PRODUCTS):
        _run_node(pyodide, job, result)
        results = sorted(result.parent.glob("tuned-*"), key=lambda path: path.stat().st_mtime)
        for stale in results[:-_RESULTS_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)
    library, game = ((result / name).read_bytes() for name in _PRODUCTS)
    return library, game


def _run_node(pyodide: Path, job: bytes, result: Path) -> None:
    node = runtime.find_program("node")
    runtime.note("Compiling the game's Python...")
    with tempfile.TemporaryDirectory(dir=result.parent, prefix=".tuning-") as scratch:
        work = Path(scratch, "work")
        work.mkdir()
        (work / "job.json").write_bytes(job)
        (work / "sources.zip").write_bytes(stubbed_library(pyodide))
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
