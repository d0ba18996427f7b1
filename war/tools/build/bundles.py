"""PyScript, an interpreter and the game's Python, as the files of a build."""

import json
import zlib
from dataclasses import dataclass

from war.tools.build import micropython, pyodide, pyscript
from war.tools.build.assets import Files, as_asset, as_asset_folder
from war.tools.build.sources import first_and_later, game_sources, inside, outside_imports
from war.tools.build.transform import DATACLASSES, for_browser

RUNTIMES = ("pyodide", "micropython")

# In Pyodide's archive, this stands for a module that comes later.
_FETCHED_LATER = "exec(compile(__import__('js').warHost.source({0!r}), {0!r}, 'exec'))"


@dataclass(frozen=True, kw_only=True)
class Bundle:
    script_type: str
    # All that the start waits for.
    files: Files
    # The one of them that can come while the interpreter starts, if that takes long enough.
    last: str | None
    # The modules that a first common game can do without, as one file.
    later: Files
    # PyScript's.
    config: dict[str, object]
    # The lines that make the game importable.
    boot: str

    def path_with(self, part: str) -> str:
        return next(path for path in self.files if part in path)


def make_bundle(runtime_name: str, is_precompressed: bool = False) -> Bundle:
    sources = for_runtime(game_sources(), runtime_name)
    first, later = first_and_later(sources)
    files = as_asset_folder("pyscript", pyscript.scripts())
    if runtime_name == "pyodide":
        imports = outside_imports(sources) | pyscript.library_imports()
        stock = [_sent(*file, is_precompressed) for file in pyodide.interpreter(imports).items()]
        files |= as_asset_folder("pyodide", dict(stock))
        sources |= {path: _FETCHED_LATER.format(path) for path in later}
        name, packed = "war.zip", pyodide.archive(sources)
        boot = 'import sys\nsys.path.insert(0, "war.zip")'
    else:
        micropython.check(sources)
        files |= as_asset_folder("micropython", micropython.interpreter())
        name, packed = "war.data", micropython.archive(first, later)
        boot = micropython.boot()
    archive, contents = as_asset(*_sent(name, packed, is_precompressed))
    interpreter = next(path for path in files if path.endswith(f"/{runtime_name}.js"))
    return Bundle(
        script_type="py" if runtime_name == "pyodide" else "mpy",
        files=files | {archive: contents},
        last=archive if runtime_name == "pyodide" else None,
        later=dict([as_asset("later.json", _json(later))]),
        config={"files": {archive: name}, "interpreter": interpreter},
        boot=boot,
    )


def for_runtime(sources: dict[str, str], runtime_name: str) -> dict[str, str]:
    """These modules as that interpreter gets them, with the stand-ins that it needs."""
    sources = sources | {f"{DATACLASSES}.py": inside("dataclasses")}
    if runtime_name == "micropython":
        sources["typing.py"] = inside("typing")
    return {path: for_browser(source, path) for path, source in sources.items()}


def _sent(name: str, contents: bytes, is_precompressed: bool) -> tuple[str, bytes]:
    """Few hosts compress an archive, so it goes deflated, for static/js/loader.js to inflate.

    That is smaller, and quicker to read, than a zip whose files are deflated one by one.
    Brotli does better still, so a zip is left for it.
    """
    if name.endswith(".data") or (name.endswith(".zip") and not is_precompressed):
        return name.partition(".")[0] + ".bin", zlib.compress(contents, 9)
    return name, contents


def _json(sources: object) -> bytes:
    return json.dumps(sources, ensure_ascii=False, separators=(",", ":")).encode()
