"""The Python that goes to the browser, and what it imports."""

import ast
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from war.tools.build.transform import is_for_type_checking, parse
from war.tools.errors import ToolError
from war.tools.folders import PACKAGE, SITE

_TOOLS = ("war/tools/", "war/__main__.py")
# Imported only by `war.simulate`, so that no browser ever holds a seeded generator.
_SEEDED = "war/odds/seeded.py"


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


def outside_imports(sources: dict[str, str], with_members: bool = False) -> set[str]:
    """The modules that these sources import from anywhere but each other and PyScript."""
    names = {
        name for path, text in sources.items() for name in imports_of(text, path, with_members)
    }
    own = {"js", "pyscript", *(path.split("/")[0].removesuffix(".py") for path in sources)}
    return {name for name in names if name.split(".")[0] not in own}


@lru_cache(maxsize=512)
def imports_of(source: str, path: str, with_members: bool = True) -> frozenset[str]:
    """What a module may import as it runs, inside functions too. Members may be modules."""
    names: set[str] = set()
    for node in _statements_that_run(parse(source, path)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
            if with_members:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return frozenset(names)


def _statements_that_run(node: ast.AST) -> Iterator[ast.AST]:
    if not is_for_type_checking(node):
        yield node
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _statements_that_run(child)
