"""Runs Python on the real MicroPython, under Node, as a build would send it."""

import json
import subprocess
from pathlib import Path

from war.tools import runtime
from war.tools.build.bundles import for_runtime


def printed_on_micropython(program, modules=None):
    """`modules` are sources by path, such as `game_sources()`."""
    sources = for_runtime({**(modules or {}), "main.py": program}, "micropython")
    script = Path(__file__).with_suffix(".mjs")
    command = [runtime.find_program("node"), script, runtime.fetch(runtime.MICROPYTHON)]
    run = subprocess.run(command, input=json.dumps(sources), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return run.stdout
