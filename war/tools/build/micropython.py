"""MicroPython without its library of Python modules, and the game as a file system for it."""

import struct
from pathlib import Path

from war.tools.build.patch import misfit

# Written in C, and so still there.
BUILT_IN = {"binascii", "collections", "hashlib", "json", "math", "os", "re", "sys", "time"}

# The first 17 bytes of the archive are its wrapping.
MOUNT = """import sys, vfs
with open("war.archive", "rb") as archive:
    archive.seek(17)
    vfs.mount(vfs.VfsRom(archive.read()), "/game")
sys.path[:] = ["/game"]"""

_FIRST_NAMES = b"asyncio/event.py\0asyncio/funcs.py\0"
# A data segment that is loaded at this address. Three bytes of length follow.
_SEGMENT, _ADDRESS = b"\x41\x80\x80\x04\x0b", 65536
_ROM, _DATA, _FOLDER, _FILE = 0x14A6B1, 2, 4, 5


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


def archive(sources: dict[str, str]) -> bytes:
    """These modules in MicroPython's ROMFS format, which MOUNT uses as it is.

    It is wrapped as the one section of an otherwise empty WebAssembly module, since hosts compress
    that type of file and few other binary ones.
    """
    files = {path: source.encode() for path, source in sources.items()}
    section = b"\3rom" + _record(_ROM, _entries(files))
    length = bytes(len(section) >> shift & 0x7F | 0x80 for shift in (0, 7, 14)) + b"\0"
    return b"\0asm\1\0\0\0" + b"\0" + length + section


def _entries(files: dict[str, bytes]) -> bytes:
    entries = b""
    for name in sorted({path.partition("/")[0] for path in files}):
        label = _number(len(name.encode())) + name.encode()
        if name in files:
            entries += _record(_FILE, label + _record(_DATA, files[name]))
        else:
            inside = {p[len(name) + 1 :]: files[p] for p in files if p.startswith(f"{name}/")}
            entries += _record(_FOLDER, label + _entries(inside))
    return entries


def _record(kind: int, payload: bytes) -> bytes:
    return _number(kind) + _number(len(payload)) + payload


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits to a byte, highest first. The top bit says that more follow."""
    return (_number(value >> 7, 0x80) if value > 0x7F else b"") + bytes([value & 0x7F | more])
