"""Pyodide's library, less the parts that it starts and the game never uses."""

import io
import zipfile
from pathlib import Path

from war.tools.build.patch import misfit, patched

# Each of these is imported at every start, and brings many other modules with it.
# static/notices/README.txt lists them too.
_STUBS = {
    # No Python here is asynchronous, but Pyodide's core looks up a few names.
    "asyncio/__init__.py": "ensure_future = get_event_loop = None",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "class Folder:\n"
        "    def __str__(self): return '/usr/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): pass"
    ),
    # It works out the signature of each method of a JavaScript object, for help().
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    # Python's own hook prints the same, and imports traceback only when there is one.
    "_pyodide/__init__.py": "from . import _base, _importhook\ndef set_excepthook(): pass",
}
# With no event loop to make a future of it, a promise that JavaScript returns stays a promise.
_BINDINGS = "_pyodide/jsbind.py"
_KEEP_PROMISES = ("result = js2py_default_call_result", "result = js2py_default")


def stubbed_library(folder: Path) -> bytes:
    """A zip of sources, from which tuning takes what is used."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(folder / "python_stdlib.zip") as stock,
        zipfile.ZipFile(result, "w") as new,
    ):
        if missing := _STUBS.keys() - stock.namelist():
            raise misfit("Pyodide's library", min(missing))
        bindings = patched(stock.read(_BINDINGS).decode(), _BINDINGS, [_KEEP_PROMISES])
        changed = _STUBS | {_BINDINGS: bindings}
        for name in stock.namelist():
            new.writestr(name, changed[name] if name in changed else stock.read(name))
    return result.getvalue()
