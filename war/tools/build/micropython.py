"""MicroPython as it is published, the game's bytecode, and a check that it can run the game."""

import json
from collections.abc import Iterable
from pathlib import Path

from war.tools import runtime
from war.tools.build.cache import cached
from war.tools.build.sources import inside, outside_imports
from war.tools.build.transform import for_browser
from war.tools.errors import ToolError

_RUNNER, _COMPILER = (
    Path(__file__).with_name(f"{name}.mjs") for name in ("micropython", "mpy_cross")
)
_CHECK = """
import empty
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
    return for_browser(inside("boot_micropython"), "boot_micropython.py")


def archive(sources: dict[str, str], later: Iterable[str]) -> bytes:
    """A line of paths and sizes, and then each module's bytecode."""
    job = json.dumps(sources).encode()

    def compile_it() -> bytes:
        return runtime.run_node("mpy-cross", [_COMPILER, runtime.fetch(runtime.MPY_CROSS)], job)

    compiled = cached(job + _COMPILER.read_bytes() + runtime.MPY_CROSS.sha512.encode(), compile_it)
    modules = {
        path.removesuffix("py") + "mpy": bytes.fromhex(code)
        for path, code in json.loads(compiled).items()
    } | dict.fromkeys(later, b"")
    index = json.dumps([(path, len(code)) for path, code in modules.items()])
    return b"".join([index.encode(), b"\n", *modules.values()])


def check(sources: dict[str, str]) -> None:
    """A player would otherwise be the first to find what only a late import needs."""
    imports = sorted(outside_imports(sources, with_members=True))
    program = _CHECK.format(imports=imports, paths=list(sources))
    key = repr((program, sources, runtime.MICROPYTHON, runtime.MPY_CROSS)).encode()
    # Even an empty module shows whether the interpreter reads the compiler's bytecode.
    if faults := cached(key, lambda: run(program, {"empty.py": ""}, sources)).decode():
        raise ToolError(faults.splitlines()[0])


def run(program: str, first: dict[str, str], later: dict[str, str]) -> bytes:
    """What the program prints. It can import these modules, as a page would."""
    packed = archive(first, later).hex()
    job = json.dumps({"program": f"{boot()}\n{program}", "archive": packed, "sources": later})
    folder = runtime.fetch(runtime.MICROPYTHON)
    return runtime.run_node("MicroPython", [_RUNNER, folder], job.encode())
