"""Runs inside Pyodide at build time: cuts the standard library, and compiles it and the game."""

import importlib
import importlib.util
import json
import marshal
import sys
import traceback
from typing import Any

_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def use_library() -> None:
    """Import all that the page can, and what Python itself imports only when it is needed."""
    for name in _job()["imports"]:
        importlib.import_module(name)
    for encoding in ("ascii", "cp437", "latin-1", "unicode-escape"):
        "war".encode(encoding)
    try:
        importlib.import_module("sys").a_traceback_with_a_suggestion()
    except AttributeError:
        traceback.format_exc()


def cut_and_compile() -> None:
    use_library()
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec is not None}
    # Only now, or it would count as used.
    import zipfile

    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if f"{library}/{name}" in origins]
        _write_bytecode("python_stdlib.zip", {name: archive.read(name).decode() for name in names})
    _write_bytecode("war.zip", _job()["sources"])


def _job() -> Any:
    with open("job.json", encoding="utf-8") as job:
        return json.load(job)


def _write_bytecode(target: str, sources: dict[str, str]) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(sources):
            code = compile(sources[name], name, "exec", dont_inherit=True, optimize=2)
            bytecode = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
            # Deflated, because few hosts compress a .zip on its way out.
            archive.writestr(zipfile.ZipInfo(name + "c"), bytecode, zipfile.ZIP_DEFLATED, 9)
