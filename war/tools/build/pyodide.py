"""Pyodide's library, less the parts that it starts and the game never uses."""

import io
import zipfile
from pathlib import Path

from war.tools.build.patch import misfit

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
    # Running a script and returning its last value needs none of ast, tokenize and textwrap.
    "_pyodide/_base.py": (
        "import _ast\n"
        "def eval_code(source, globals=None, filename='<exec>'):\n"
        "    tree = compile(source, filename, 'exec', _ast.PyCF_ONLY_AST)\n"
        "    last = tree.body.pop() if tree.body and type(tree.body[-1]) is _ast.Expr else None\n"
        "    globals = {} if globals is None else globals\n"
        "    exec(compile(tree, filename, 'exec'), globals)\n"
        "    return last and eval(compile(_ast.Expression(last.value), filename, 'eval'), globals)"
    ),
    "pyodide/code.py": "from _pyodide._base import eval_code",
    # Every JavaScript function takes any arguments, which needs no inspect to work out.
    # With no event loop to make a future of it, a promise that it returns stays a promise.
    "_pyodide/jsbind.py": (
        "from _pyodide_core import JsFuncSignature, js2py_default as out, py2js_default as into\n"
        "no_default = object()\n"
        "default_signature = JsFuncSignature(None, False, 0, (), (), into, (), (), (), into, out)"
    ),
}
# The core asks for these at its start too, and only an error needs them. Each is a stub that has
# these lines, and imports the real module when it is asked for anything else.
_LATE = {"traceback.py": "", "inspect.py": "def iscoroutinefunction(function): return False"}
_FORWARD = "def __getattr__(name): return getattr(__import__('_' + __name__), name)\n"


def stubbed_library(folder: Path) -> bytes:
    """A zip of sources, from which tuning takes what is used."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(folder / "python_stdlib.zip") as stock,
        zipfile.ZipFile(result, "w") as new,
    ):
        if missing := (_STUBS | _LATE).keys() - stock.namelist():
            raise misfit("Pyodide's library", min(missing))
        sources = {name: _STUBS.get(name) or stock.read(name) for name in stock.namelist()}
        for name, lines in _LATE.items():
            sources[f"_{name}"] = sources[name]
            sources[name] = _FORWARD + lines
        for name, source in sources.items():
            new.writestr(name, source)
    return result.getvalue()
