"""Runs in Pyodide at build time: finds the library's modules in use, and compiles to bytecode."""

import importlib
import importlib.util
import marshal
import sys
import traceback

_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def use_library(imports: list[str]) -> None:
    """Import all that the page can, and what Python itself imports only when it is needed."""
    for name in imports:
        importlib.import_module(name)
    for encoding in ("ascii", "cp437", "latin-1", "unicode-escape"):
        "war".encode(encoding)
    try:
        importlib.import_module("sys").a_traceback_with_a_suggestion()
    except AttributeError:
        traceback.format_exc()


def library_in_use() -> dict[str, str]:
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec is not None}
    # Only now, or it would count as used.
    import zipfile

    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if f"{library}/{name}" in origins]
        return {name: archive.read(name).decode() for name in names}


def write_bytecode(sources: dict[str, str], target: str) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(sources):
            code = compile(sources[name], name, "exec", dont_inherit=True, optimize=2)
            bytecode = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name + "c"), bytecode)
