"""PyScript, an interpreter and the game's Python, as the files of a build."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from war.tools import runtime
from war.tools.build.patch import patched
from war.tools.build.seals import sealed
from war.tools.build.sources import game_sources, outside_imports
from war.tools.build.transform import DATACLASSES, for_browser
from war.tools.build.tune import tune
from war.tools.errors import ToolError

Files = dict[str, bytes]

RUNTIMES = ("pyodide", "micropython")
_IN_MICROPYTHON = {
    "collections",
    "functools",
    "hashlib",
    "itertools",
    "json",
    "math",
    "os",
    "re",
    "sys",
    "time",
}


@dataclass(frozen=True)
class Bundle:
    """`boot` makes the game importable, once PyScript has written `archive` as `war.archive`."""

    script_type: str
    files: Files
    core: str
    interpreter: str
    archive: str
    boot: str


def short_hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


def asset_name(name: str, contents: bytes) -> str:
    """A name that changes with the contents, so that the file can be cached for good."""
    path = PurePosixPath(name)
    return f"assets/{path.stem}-{short_hash(contents)}{path.suffix}"


def make_bundle(runtime_name: str) -> Bundle:
    pyscript = runtime.fetch(runtime.PYSCRIPT)
    sources = for_runtime(game_sources(), runtime_name)
    if runtime_name == "pyodide":
        return _pyodide(pyscript, sources)
    return _micropython(pyscript, sources)


def for_runtime(sources: dict[str, str], runtime_name: str) -> dict[str, str]:
    """These modules as that interpreter gets them, with the stand-ins that it needs."""
    standins = Path(__file__).with_name("standins")
    sources = sources | {f"{DATACLASSES}.py": (standins / "dataclasses.py").read_text("utf-8")}
    if runtime_name == "micropython":
        sources["typing.py"] = (standins / "typing.py").read_text("utf-8")
    return {path: for_browser(source, path) for path, source in sources.items()}


def _pyodide(pyscript: Path, sources: dict[str, str]) -> Bundle:
    folder = runtime.fetch(runtime.PYODIDE)
    files = _read(folder, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    loader = files["pyodide.mjs"].decode()
    files["pyodide.mjs"] = patched(loader, "pyodide.mjs", r"\.asm\.mjs", ".asm.js").encode()
    files["python_stdlib.zip"], game = tune(folder, pyscript, sources)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()
    boot = 'import sys\nsys.path.insert(0, "war.archive")'
    return _bundle("py", pyscript, "pyodide", files, asset_name("war.zip", game), game, boot)


def _micropython(pyscript: Path, sources: dict[str, str]) -> Bundle:
    missing = outside_imports(sources) - _IN_MICROPYTHON
    if missing:
        raise ToolError(f"the game imports {min(missing)}, which the MicroPython build lacks")
    # JSON, as PyScript's unzipper is a fifth of this build, and some hosts unpack a .tar.gz.
    game = json.dumps(sources, sort_keys=True, ensure_ascii=False).encode()
    folders = sorted({str(PurePosixPath(path).parent) for path in sources} - {"."})
    boot = (
        "import json, os\n"
        f"for folder in {folders}:\n"
        "    os.mkdir(folder)\n"
        'with open("war.archive") as archive:\n'
        "    sources = json.loads(archive.read())\n"
        "while sources:\n"
        "    path, source = sources.popitem()\n"
        '    with open(path, "w") as module:\n'
        "        module.write(source)"
    )
    files = _read(runtime.fetch(runtime.MICROPYTHON), "micropython.mjs", "micropython.wasm")
    return _bundle("mpy", pyscript, "micropython", files, asset_name("war.json", game), game, boot)


def _bundle(
    script_type: str, pyscript: Path, name: str, files: Files, archive: str, game: bytes, boot: str
) -> Bundle:
    # With every plugin switched off, PyScript loads its core and the error plugin alone.
    dist = pyscript / "dist"
    core, error = (next(dist.glob(pattern)).name for pattern in ("core-*.js", "error-*.js"))
    core_folder, core_files = _in_hashed_folder("pyscript", _read(dist, core, error))
    # Many servers do not know .mjs for JavaScript, and a browser then refuses the module.
    files = {path.replace(".mjs", ".js"): contents for path, contents in files.items()}
    folder, files = _in_hashed_folder(name, files)
    return Bundle(
        script_type=script_type,
        files={**core_files, **files, archive: game},
        core=f"{core_folder}/{core}",
        interpreter=f"{folder}/{name}.js",
        archive=archive,
        boot=boot,
    )


def _read(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def _in_hashed_folder(name: str, files: Files) -> tuple[str, Files]:
    """These files find each other by fixed names, so their folder carries the hash."""
    files = {key: sealed(key, contents) for key, contents in files.items()}
    folder = f"assets/{name}-{short_hash(b''.join(files[key] for key in sorted(files)))}"
    return folder, {f"{folder}/{key}": contents for key, contents in files.items()}
