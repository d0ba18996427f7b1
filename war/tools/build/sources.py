"""The Python that goes to the browser, and what it imports."""

import ast
import tomllib
from collections.abc import Iterator
from typing import Any

from war.tools.errors import ToolError
from war.tools.folders import PACKAGE, SITE


def read_config() -> dict[str, Any]:
    try:
        return tomllib.loads((SITE / "pyscript.toml").read_text("utf-8"))
    except tomllib.TOMLDecodeError as fault:
        raise ToolError(f"pyscript.toml is not valid: {fault}") from None


def game_sources() -> dict[str, str]:
    """By path, the files that pyscript.toml lists. Every game module they import is among them."""
    sources = {path: (PACKAGE.parent / path).read_text("utf-8") for path in read_config()["files"]}
    modules = {path.removesuffix(".py").removesuffix("/__init__") for path in sources}
    for path, source in sources.items():
        for name in imports_of(source, path):
            place = name.replace(".", "/")
            is_module = (PACKAGE.parent / f"{place}.py").is_file()
            if name.startswith("war.") and is_module and place not in modules:
                raise ToolError(f"{path} imports {name}: add it to [files] in pyscript.toml")
    return sources


def outside_imports(sources: dict[str, str]) -> set[str]:
    """The modules that these sources import from anywhere but the game and PyScript."""
    names = {name for path, text in sources.items() for name in imports_of(text, path, False)}
    return {name for name in names if name.split(".")[0] not in ("war", "js", "pyscript")}


def imports_of(source: str, path: str, with_members: bool = True) -> set[str]:
    """What a module may import as it runs, inside functions too. Members may be modules."""
    names: set[str] = set()
    for node in _nodes_that_run(parse(source, path)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
            if with_members:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names


def without_commentary(source: str, path: str) -> str:
    """Blank out docstrings, comment lines and imports for type checking. Line numbers stay."""
    lines = source.split("\n")
    for node in ast.walk(parse(source, path)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.stmt) and (is_docstring or _is_for_type_checking(node)):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            if not lines[first][: node.col_offset].strip():
                lines[first:last] = [" " * node.col_offset + "pass"] + [""] * (last - first - 1)
    return "\n".join("" if line.lstrip().startswith("# ") else line for line in lines)


def parse(source: str, path: str) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as fault:
        raise ToolError(f"{path}, line {fault.lineno}: {fault.msg}") from None


def _nodes_that_run(node: ast.AST) -> Iterator[ast.AST]:
    if not _is_for_type_checking(node):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _nodes_that_run(child)


def _is_for_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
