"""Runs Python on the real MicroPython, under Node, as a build would send it."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from war.tools import runtime
from war.tools.build import micropython
from war.tools.build.bundles import for_runtime


def printed_on_micropython(program, modules=None):
    """`modules` are sources by path, such as `game_sources()`."""
    sources = for_runtime({**(modules or {}), "main.py": program}, "micropython")
    stock = runtime.fetch(runtime.MICROPYTHON)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(stock / "micropython.mjs", Path(folder, "interpreter.mjs"))
        Path(folder, "micropython.wasm").write_bytes(micropython.interpreter(stock))
        Path(folder, "war.archive").write_bytes(micropython.archive(sources, {}))
        node = [runtime.find_program("node"), Path(__file__).with_suffix(".mjs")]
        code = f"{micropython.MOUNT}\nimport main"
        run = subprocess.run([*node, folder, code], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return run.stdout
