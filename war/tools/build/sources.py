"""The Python that goes to the browser, and what it imports."""

import ast
import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from war.tools.build.transform import is_for_type_checking, parse
from war.tools.errors import ToolError
from war.tools.folders import PACKAGE, SITE

_TOOLS = ("war/tools/", "war/__main__.py")
# Imported only by `war.simulate`, so that no browser ever holds a seeded generator.
_SEEDED = "war/odds/seeded.py"
_MAIN = "war/web/main.py"
# A first common game does not wait for a module that is imported inside a function, and has one of
# these in its path.
_LATER = re.compile(
    "screens|quiz|question|learn|lesson|odds|report|tactics|rival|migrations|backup|marks|transfer"
)


def read_config() -> dict[str, Any]:
    try:
        return tomllib.loads((SITE / "pyscript.toml").read_text("utf-8"))
    except tomllib.TOMLDecodeError as fault:
        raise ToolError(f"pyscript.toml is not valid: {fault}") from None


def browser_files() -> list[str]:
    paths = [path.relative_to(PACKAGE.parent).as_posix() for path in PACKAGE.rglob("*.py")]
    return sorted(path for path in paths if not path.startswith((*_TOOLS, _SEEDED)))


def config_with_files() -> str:
    """pyscript.toml as it should be. Its last table lists the files for the root site."""
    head = (SITE / "pyscript.toml").read_text("utf-8").partition("\n[files]\n")[0]
    return f"{head}\n[files]\n" + "".join(f'"{path}" = "{path}"\n' for path in browser_files())


def game_sources() -> dict[str, str]:
    """By path, the files that go to the browser. None of them may import one that stays behind."""
    sources = {path: (PACKAGE.parent / path).read_text("utf-8") for path in browser_files()}
    for path, source in sources.items():
        for name in sorted(imports_of(source, path)):
            module = name.replace(".", "/") + ".py"
            if module.startswith(_TOOLS) or (module == _SEEDED and path != "war/__init__.py"):
                raise ToolError(f"{path} imports {name}, which is never sent to a browser")
    return sources


def inside(name: str) -> str:
    """The source of one of the build's own modules for Pyodide or MicroPython."""
    return (Path(__file__).with_name("inside") / f"{name}.py").read_text("utf-8")


def first_and_later(sources: dict[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """The modules that the way to a first common game may import, and the rest."""
    found = {path for path in sources if path.endswith("__init__.py") or path == _MAIN}
    waiting = list(found)
    while waiting:
        path = waiting.pop()
        at_top = imports_of(sources[path], path, in_functions=False)
        for name in imports_of(sources[path], path):
            module = name.replace(".", "/") + ".py"
            if module in sources.keys() - found and (name in at_top or not _LATER.search(name)):
                found.add(module)
                waiting.append(module)
    first = {path: source for path, source in sources.items() if path in found}
    return first, {path: source for path, source in sources.items() if path not in found}


def outside_imports(sources: dict[str, str], with_members: bool = False) -> set[str]:
    """The modules that these sources import from anywhere but each other and PyScript."""
    names = {
        name for path, text in sources.items() for name in imports_of(text, path, with_members)
    }
    own = {"js", "pyscript", *(path.split("/")[0].removesuffix(".py") for path in sources)}
    return {name for name in names if name.split(".")[0] not in own}


@lru_cache(maxsize=2048)
def imports_of(
    source: str, path: str, with_members: bool = True, in_functions: bool = True
) -> frozenset[str]:
    """What a module may import as it runs. Members may be modules."""
    names: set[str] = set()
    for node in _statements_that_run(parse(source, path), in_functions):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
            if with_members:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return frozenset(names)


def _statements_that_run(node: ast.AST, in_functions: bool) -> Iterator[ast.AST]:
    if not is_for_type_checking(node) and (in_functions or not isinstance(node, ast.FunctionDef)):
        yield node
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _statements_that_run(child, in_functions)
