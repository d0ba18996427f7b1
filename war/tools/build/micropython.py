"""MicroPython as it is published, and a check that it can run the game's source."""

import json
from pathlib import Path

from war.tools import runtime
from war.tools.build.cache import cached
from war.tools.build.sources import inside, outside_imports
from war.tools.build.transform import for_browser
from war.tools.errors import ToolError

_CHECK = """
for name in {imports!r}:
    module, _, member = name.partition(".")
    try:
        getattr(__import__(module), member or "__name__")
    except (ImportError, AttributeError):
        print("the game imports", name + ", which MicroPython lacks")
for path in {paths!r}:
    try:
        compile(js.warHost.source(path), path, "exec")
    except SyntaxError as fault:
        print("MicroPython cannot compile", path + ":", fault)
"""


def interpreter() -> dict[str, bytes]:
    folder = runtime.fetch(runtime.MICROPYTHON)
    return {
        "micropython.js": (folder / "micropython.mjs").read_bytes(),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }


def boot() -> str:
    return for_browser(inside("mount_sources"), "mount_sources.py")


def check(sources: dict[str, str]) -> None:
    """A player would otherwise be the first to find what only a late import needs."""
    imports = sorted(outside_imports(sources, with_members=True))
    program = _CHECK.format(imports=imports, paths=list(sources))
    key = repr((program, sources, runtime.MICROPYTHON)).encode()
    if faults := cached(key, lambda: run(program, sources)).decode():
        raise ToolError(faults.splitlines()[0])


def run(program: str, sources: dict[str, str]) -> bytes:
    """What the program prints. It can import the sources."""
    job = json.dumps({"program": f"{boot()}\n{program}", "sources": sources}).encode()
    runner, folder = Path(__file__).with_suffix(".mjs"), runtime.fetch(runtime.MICROPYTHON)
    return runtime.run_node("MicroPython", [runner, folder], job)
