"""PyScript as it is published, less the files of the plugins that the game turns off."""

import sys

from war.tools import runtime
from war.tools.build.sources import imports_of


def scripts() -> dict[str, bytes]:
    """By name: the core, which core.js only hands on, and the plugin that it loads even if off."""
    folder = runtime.fetch(runtime.PYSCRIPT) / "dist"
    paths = [*folder.glob("core-*.js"), *folder.glob("error-*.js")]
    return {path.name: path.read_bytes() for path in paths}


def library_imports() -> set[str]:
    """What the `pyscript` package may ask of Pyodide, and the lines that write it out at start."""
    package = runtime.fetch(runtime.PYSCRIPT) / "src" / "stdlib" / "pyscript"
    names = {"os", "pathlib"}.union(
        *(imports_of(path.read_text("utf-8"), path.name, False) for path in package.glob("*.py"))
    )
    return {name for name in names if name.split(".")[0] in {"pyodide", *sys.stdlib_module_names}}
