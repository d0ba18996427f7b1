"""PyScript, an interpreter and the game's Python, as the files of a build."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from war.tools import runtime
from war.tools.build import micropython, pyscript
from war.tools.build.patch import patched
from war.tools.build.seals import sealed
from war.tools.build.sources import game_sources, outside_imports
from war.tools.build.transform import DATACLASSES, for_browser
from war.tools.build.tune import tune

Files = dict[str, bytes]

RUNTIMES = ("pyodide", "micropython")


@dataclass(frozen=True)
class Bundle:
    """`boot` makes the game importable, once PyScript has written `archive` as `war.archive`."""

    script_type: str
    files: Files
    core: str
    interpreter: str
    wasm: str
    archive: str
    boot: str


def short_hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


def asset_name(name: str, contents: bytes) -> str:
    """A name that changes with the contents, so that the file can be cached for good."""
    path = PurePosixPath(name)
    return f"assets/{path.stem}-{short_hash(contents)}{path.suffix}"


def make_bundle(runtime_name: str) -> Bundle:
    sources = for_runtime(game_sources(), runtime_name)
    return _pyodide(sources) if runtime_name == "pyodide" else _micropython(sources)


def for_runtime(sources: dict[str, str], runtime_name: str) -> dict[str, str]:
    """These modules as that interpreter gets them, with the stand-ins that it needs."""
    standins = Path(__file__).with_name("standins")
    sources = sources | {f"{DATACLASSES}.py": (standins / "dataclasses.py").read_text("utf-8")}
    if runtime_name == "micropython":
        sources["typing.py"] = (standins / "typing.py").read_text("utf-8")
    return {path: for_browser(source, path) for path, source in sources.items()}


def _pyodide(sources: dict[str, str]) -> Bundle:
    folder = runtime.fetch(runtime.PYODIDE)
    # Named .js, since many servers do not know .mjs, and a browser then refuses the module.
    loader = (folder / "pyodide.mjs").read_text("utf-8")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    library, game = tune(folder, sources | _pyscript_package(), outside_imports(sources))
    files = {
        "pyodide.js": patched(loader, "pyodide.mjs", [(".asm.mjs", ".asm.js")]).encode(),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
        "python_stdlib.zip": library,
    }
    boot = 'import sys\nsys.path.insert(0, "war.archive")'
    return _bundle("py", "pyodide", files, asset_name("war.zip", game), game, boot)


def _micropython(sources: dict[str, str]) -> Bundle:
    folder = runtime.fetch(runtime.MICROPYTHON)
    files = {
        "micropython.js": micropython.script(folder).encode(),
        "micropython.wasm": micropython.interpreter(folder),
    }
    game = micropython.archive(sources, _pyscript_package())
    archive = asset_name("war.wasm", game)
    return _bundle("mpy", "micropython", files, archive, game, micropython.MOUNT)


def _pyscript_package() -> dict[str, str]:
    return pyscript.python_package(runtime.fetch(runtime.PYSCRIPT))


def _bundle(
    script_type: str, name: str, files: Files, archive: str, game: bytes, boot: str
) -> Bundle:
    core = pyscript.core_script(runtime.fetch(runtime.PYSCRIPT)).encode()
    core_folder, core_files = _in_hashed_folder("pyscript", {"core.js": core})
    folder, files = _in_hashed_folder(name, files)
    return Bundle(
        script_type=script_type,
        files={**core_files, **files, archive: game},
        core=f"{core_folder}/core.js",
        interpreter=f"{folder}/{name}.js",
        wasm=next(path for path in files if path.endswith(".wasm")),
        archive=archive,
        boot=boot,
    )


def _in_hashed_folder(name: str, files: Files) -> tuple[str, Files]:
    """These files find each other by fixed names, so their folder carries the hash."""
    files = {key: sealed(key, contents) for key, contents in files.items()}
    folder = f"assets/{name}-{short_hash(b''.join(files[key] for key in sorted(files)))}"
    return folder, {f"{folder}/{key}": contents for key, contents in files.items()}
