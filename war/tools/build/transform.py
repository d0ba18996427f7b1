"""Rewrites a module for the browser: what only people and mypy read goes, and the rest stays."""

import ast
import re
from functools import lru_cache

from war.tools.errors import ToolError

# The name under which a build holds inside/dataclasses.py, as Pyodide has the real one too.
DATACLASSES = "war_dataclasses"
_STRING_OR_SPARE_SPACE = re.compile(
    r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|(?<=\W) | (?=[^\w.])"""
)


def parse(source: str, path: str) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as fault:
        raise ToolError(f"{path}, line {fault.lineno}: {fault.msg}") from None


# `war serve` builds again at each edit, and most modules are as they were.
@lru_cache(maxsize=512)
def for_browser(source: str, path: str) -> str:
    text = ast.unparse(ast.fix_missing_locations(_Rewriter(path).visit(parse(source, path))))
    return "\n".join(_tight(line) for line in text.split("\n") if line)


def _tight(line: str) -> str:
    """`unparse` indents by four, and with no docstring left it keeps each string on one line."""
    code = line.lstrip(" ")
    indent = " " * ((len(line) - len(code)) // 4)
    return indent + _STRING_OR_SPARE_SPACE.sub(lambda found: found[1] or "", code)


def is_for_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and _name_of(node.test) == "TYPE_CHECKING"


class _Rewriter(ast.NodeTransformer):
    def __init__(self, path: str) -> None:
        self._path = path

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = [name for name in ("body", "finalbody") if getattr(node, name, None)]
        super().generic_visit(node)
        for name in blocks:
            if not getattr(node, name) and not isinstance(node, ast.Module):
                setattr(node, name, [ast.Pass()])
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if is_for_type_checking(node) else node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.Assign([node.target], node.value))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        is_cast = ast.unparse(node.func) in ("cast", "typing.cast") and len(node.args) == 2
        return node.args[1] if is_cast else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython reads an f-string as this call, but not every one that `unparse` writes."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(_template(node, values)), "format", ast.Load())
        return ast.Call(method, [self.visit(value) for value in values], [])

    def visit_Import(self, node: ast.Import) -> ast.Import:
        for alias in node.names:
            if alias.name == "dataclasses":
                alias.name, alias.asname = DATACLASSES, alias.asname or alias.name
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.module == "__future__":
            return []
        if node.module == "dataclasses":
            node.module = DATACLASSES
        if node.module == "typing" and any(alias.name == "NamedTuple" for alias in node.names):
            return [node, *ast.parse("from collections import namedtuple").body]
        return [node]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if any(_name_of(base) == "NamedTuple" for base in node.bases):
            return self._as_namedtuple(node)
        if any(_name_of(decorator) == "dataclass" for decorator in node.decorator_list):
            node.body += ast.parse(f"__field_names__ = {_field_names(node)}").body
        return self.generic_visit(node)

    def _as_namedtuple(self, node: ast.ClassDef) -> ast.stmt:
        extras: list[ast.stmt | ast.expr] = [*node.decorator_list]
        extras += [base for base in node.bases if ast.unparse(base) != "NamedTuple"]
        extras += [each for each in node.body if not _declares_only(each)]
        if extras:
            raise ToolError(
                f"{self._path}, line {extras[0].lineno}: MicroPython needs {node.name} to be a "
                "plain NamedTuple of fields, with no default, method, decorator or other base: "
                "make it a dataclass"
            )
        return ast.parse(f"{node.name} = namedtuple({node.name!r}, {_field_names(node)})").body[0]


def _template(node: ast.expr, values: list[ast.expr]) -> str:
    """A part of an f-string, for `str.format`. Its expressions are added to `values`."""
    if isinstance(node, ast.JoinedStr):
        return "".join(_template(part, values) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        values.append(node.value)
        conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
        spec = f":{_template(node.format_spec, values)}" if node.format_spec else ""
        return "{" + conversion + spec + "}"
    return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")


def _declares_only(node: ast.stmt) -> bool:
    if isinstance(node, ast.AnnAssign):
        return node.value is None
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Pass)


def _field_names(node: ast.ClassDef) -> tuple[str, ...]:
    return tuple(
        ast.unparse(each.target)
        for each in node.body
        if isinstance(each, ast.AnnAssign) and _name_of(each.annotation) != "ClassVar"
    )


def _name_of(node: ast.expr) -> str:
    """`b`, for any of b, a.b, b(c) and b[c]."""
    if isinstance(node, ast.Call):
        return _name_of(node.func)
    if isinstance(node, ast.Subscript):
        return _name_of(node.value)
    return ast.unparse(node).rpartition(".")[2]
