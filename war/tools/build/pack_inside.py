"""Runs inside MicroPython at build time: compiles the game, and packs it as a ROMFS image.

MicroPython's makers publish no `mpy-cross` on npm, and their WebAssembly cannot save code. But its
settrace variant keeps all that a .mpy file holds, so this reads it from memory. The structures are
in MicroPython's py/emitglue.h and py/bc.h, and the formats in persistentcode.c and vfs_rom.c.
"""

import json
import struct
import sys

import micropython
import uctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Version 6, no machine code, and small integers of 31 bits.
_MPY_HEADER = b"M\x06\x00\x1f"
_LOAD_CONSTANT = 0x23
_SINGLETONS = {None: 1, False: 2, True: 3, Ellipsis: 4}
_KINDS = {str: 5, bytes: 6, int: 7, float: 8, complex: 9, tuple: 10}
_ROM, _DATA, _FOLDER, _FILE = 0x14A6B1, 2, 4, 5


def pack(job_text: str) -> str:
    """Write war.rom, or return what stands in the way."""
    job = json.loads(job_text)
    # Like the interpreter that is sent, this one now has only the modules that are written in C.
    sys.path.clear()
    for name in job["imports"]:
        module, _, member = name.partition(".")
        try:
            getattr(__import__(module), member or "__name__")
        except (ImportError, AttributeError):
            return f"the game imports {name}, which the MicroPython build lacks"
    # No line numbers, which would be those of the rewritten source, and no asserts.
    micropython.opt_level(3)
    files = {}
    for path, source in job["sources"].items():
        try:
            files[path[:-2] + "mpy"] = _mpy(compile(source, path, "exec"))
        except SyntaxError as fault:
            return f"MicroPython cannot compile {path}: {fault}"
    with open("war.rom", "wb") as image:
        image.write(_record(_ROM, _entries(files)))
    return ""


def _mpy(code: Any) -> bytes:
    context, raw_code = _words(id(code), 3)[1:]
    name_table, constant_table = _words(context, 4)[2:]
    size = constant_table - name_table
    numbers = struct.unpack(f"<{size // 2}H", uctypes.bytes_at(name_table, size))
    names = [_object(number << 3 | 2).encode() for number in numbers if number]
    constants = [_object(word) for word in _words(constant_table, _count_constants(code))]
    parts = [_MPY_HEADER, _number(len(names)), _number(len(constants))]
    parts += [_number(len(name) << 1) + name + b"\0" for name in names]
    parts += [_constant(constant) for constant in constants]
    return b"".join(parts) + _function(raw_code)


def _count_constants(code: Any) -> int:
    """Nothing records the table's length, so this finds the last entry that any function loads."""
    count = max([0] + [_count_constants(inner) for inner in code.co_consts if inner is not None])
    stream = iter(code.co_code)
    for opcode in stream:
        operand, group = 0, opcode >> 4
        if group == 4 and next(stream) & 0x80:  # A jump, of one byte or two.
            next(stream)
        while group in (1, 2, 3):  # A name or a number.
            byte = next(stream)
            operand = operand << 7 | byte & 0x7F
            if byte < 0x80:
                break
        if not opcode & 0x9E:  # These have one more byte.
            next(stream)
        if opcode == _LOAD_CONSTANT:
            count = max(count, operand + 1)
    return count


def _constant(value: Any) -> bytes:
    if type(value) not in _KINDS:
        return bytes([_SINGLETONS[value]])
    kind = bytes([_KINDS[type(value)]])
    if isinstance(value, tuple):
        return kind + _number(len(value)) + b"".join(_constant(each) for each in value)
    text = value if isinstance(value, bytes) else str(value).encode()
    return kind + _number(len(text)) + text + (b"\0" if isinstance(value, (str, bytes)) else b"")


def _function(raw_code: int) -> bytes:
    bytecode, children, length, count = _words(raw_code, 5)[1:]
    count &= 0xFFFF
    saved: bytes = _number(length << 3 | (4 if count else 0)) + uctypes.bytes_at(bytecode, length)
    if count:
        saved += _number(count) + b"".join(_function(child) for child in _words(children, count))
    return saved


def _words(address: int, count: int) -> Any:
    return struct.unpack(f"<{count}I", uctypes.bytes_at(address, 4 * count))


def _object(word: int) -> Any:
    """The reverse of `id`: it puts the word among the items of a list."""
    box = [None]
    struct.pack_into("<I", uctypes.bytearray_at(_words(id(box), 4)[3], 4), 0, word)
    return box[0]


def _entries(files: dict[str, bytes]) -> bytes:
    entries = b""
    for name in sorted({path.partition("/")[0] for path in files}):
        label = _number(len(name.encode())) + name.encode()
        if name in files:
            entries += _record(_FILE, label + _record(_DATA, files[name]))
        else:
            inside = {p[len(name) + 1 :]: files[p] for p in files if p.startswith(name + "/")}
            entries += _record(_FOLDER, label + _entries(inside))
    return entries


def _record(kind: int, payload: bytes) -> bytes:
    return _number(kind) + _number(len(payload)) + payload


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits to a byte, highest first. The top bit says that more follow."""
    return (_number(value >> 7, 0x80) if value > 0x7F else b"") + bytes([value & 0x7F | more])
