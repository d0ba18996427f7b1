"""MicroPython cut down, and the game as a file system of bytecode for it."""

import json
import struct
import subprocess
from functools import lru_cache
from pathlib import Path

from war.tools import runtime
from war.tools.build.patch import misfit, patched
from war.tools.build.sources import outside_imports
from war.tools.errors import ToolError

# The first 17 bytes of the archive are its wrapping. Given no size, `read` takes 256 at a time.
MOUNT = """import sys, vfs
with open("war.archive", "rb") as archive:
    size = archive.seek(0, 2) - archive.seek(17)
    vfs.mount(vfs.VfsRom(archive.read(size)), "/game")
sys.path[:] = ["/game"]"""

_FIRST_NAMES = b"asyncio/event.py\0asyncio/funcs.py\0"
# A data segment that is loaded at this address. Three bytes of length follow.
_SEGMENT, _ADDRESS = b"\x41\x80\x80\x04\x0b", 65536
_PACKER = Path(__file__).with_name("pack.mjs")
_SCRIPT_PATCHES = [
    # Debugging checks that ran at every call of a Python function.
    ('assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),', ""),
    ("return assert(func),(...args)=>…}function findWasmBinary", "return func"),
    # A games site may have a `Module` of its own, as any Emscripten program does.
    ("globalThis.Module=Module", "keepModule(Module)"),
]


def script(folder: Path) -> str:
    stock = (folder / "micropython.mjs").read_text("utf-8")
    keeper = "let Module;const keepModule=it=>Module=it;"
    return keeper + patched(stock, "micropython.mjs", _SCRIPT_PATCHES)


def interpreter(folder: Path) -> bytes:
    """The WebAssembly, with zeros for its frozen modules, which are a sixth of it as sent.

    Their names lie first, then three addresses for each, and then their bytecode.
    """
    wasm = (folder / "micropython.wasm").read_bytes()
    if wasm.count(_FIRST_NAMES) != 1 or _SEGMENT not in wasm:
        raise misfit("micropython.wasm", "one list of frozen modules")
    start = wasm.index(_FIRST_NAMES)
    origin = wasm.rindex(_SEGMENT, 0, start) + len(_SEGMENT) + 3 - _ADDRESS
    names = wasm[start : wasm.index(b"\0\0", start) + 2]
    table = start + len(names) + (origin - start - len(names)) % 4
    end = origin + max(struct.unpack_from(f"<{3 * names.count(b'.py')}I", wasm, table))
    if not start < end < len(wasm):
        raise misfit("micropython.wasm", "the frozen modules after their names")
    return wasm[:start] + bytes(end - start) + wasm[end:]


def archive(sources: dict[str, str], package: dict[str, str]) -> bytes:
    """The game and PyScript's package, compiled, as a file system that MOUNT uses as it is.

    It is wrapped as the one section of an otherwise empty WebAssembly module, since hosts compress
    that type of file and few other binary ones.
    """
    imports = outside_imports(sources, with_members=True)
    packer = _PACKER.with_name("pack_inside.py").read_text("utf-8")
    job = {"script": packer, "imports": sorted(imports), "sources": sources | package}
    section = b"\3rom" + _pack(json.dumps(job, ensure_ascii=False))
    length = bytes(len(section) >> shift & 0x7F | 0x80 for shift in (0, 7, 14)) + b"\0"
    return b"\0asm\1\0\0\0" + b"\0" + length + section


@lru_cache(maxsize=1)
def _pack(job: str) -> bytes:
    node = [runtime.find_program("node"), "--liftoff-only", str(_PACKER)]
    folder = str(runtime.fetch(runtime.MICROPYTHON))
    run = subprocess.run([*node, folder], input=job.encode(), capture_output=True)
    report = run.stderr.decode(errors="replace").strip()
    if run.returncode == 2:
        raise ToolError(report)
    if run.returncode:
        raise ToolError(
            f"compiling for MicroPython failed ({report[-200:]}): "
            "check that Node.js is version 20 or later"
        )
    return run.stdout
