"""`dataclasses`, which MicroPython lacks and Pyodide is slow to import and to use.

The build gives each class its `__field_names__`, since annotations do not reach the browser.
Nothing here refuses a change to a frozen value, which would slow the making of every one:
mypy and the tests on CPython do that.
"""

from typing import Any

MISSING: Any = object()


class Field:
    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        repr: bool = True,
        compare: bool = True,
        metadata: Any = None,
    ) -> None:
        self.name = ""
        self.default = default
        self.default_factory = default_factory
        self.repr = repr
        self.compare = compare
        self.metadata = metadata or {}
        self.kw_only = False


field = Field


def fields(subject: Any) -> Any:
    found = getattr(subject, "__fields__", None)
    if found is None:
        raise TypeError("not a dataclass")
    return found


def replace(instance: Any, **changes: Any) -> Any:
    every, values = fields(instance), dict(instance.__dict__)
    if len(values) != len(every):
        values = {each.name: values[each.name] for each in every}
    values.update(changes)
    return type(instance)(**values)


def dataclass(cls: Any = None, *, frozen: bool = False, kw_only: bool = False) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, frozen=frozen, kw_only=kw_only)
    cls.__fields__ = _collect_fields(cls, kw_only)
    methods = {
        "__init__": _compiled_at_first_use(cls, "__init__", _init_source),
        "__eq__": _compiled_at_first_use(cls, "__eq__", _eq_source),
        "__hash__": _hash if frozen else None,
        "__repr__": _describe,
    }
    own = cls.__dict__
    for name in methods:
        if own.get(name) is None:
            setattr(cls, name, methods[name])
    return cls


def _collect_fields(cls: Any, kw_only: bool) -> Any:
    found = list(getattr(cls, "__fields__", ()))
    inherited = [each.name for each in found]
    for name in cls.__field_names__:
        each = getattr(cls, name, MISSING)
        if not isinstance(each, Field):
            each = Field(default=each)
        elif each.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, each.default)
        each.name, each.kw_only = name, kw_only
        if name in inherited:
            found[inherited.index(name)] = each
        else:
            found.append(each)
    return tuple(found)


def _compiled_at_first_use(cls: Any, name: str, source_for: Any) -> Any:
    """A method written for one class runs fastest, but compiling them all would slow the start."""

    def first_use(*values: Any, **named: Any) -> Any:
        scope = {"_fields": cls.__fields__, "_MISSING": MISSING}
        exec(source_for(cls), scope)
        setattr(cls, name, scope[name])
        return scope[name](*values, **named)

    return first_use


def _init_source(cls: Any) -> str:
    positional, keywords, lines = ["self"], ["*"], ["pass"]
    for at, each in enumerate(cls.__fields__):
        parameter = value = each.name
        if each.default_factory is not MISSING:
            value = f"_fields[{at}].default_factory() if {value} is _MISSING else {value}"
        if each.default is not MISSING or each.default_factory is not MISSING:
            parameter += f"=_fields[{at}].default"
        (keywords if each.kw_only else positional).append(parameter)
        lines.append(f"self.{each.name}={value}")
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    parameters = positional + keywords if len(keywords) > 1 else positional
    return f"def __init__({','.join(parameters)}):{';'.join(lines)}"


def _eq_source(cls: Any) -> str:
    tests = [f"a.{each.name}==b.{each.name}" for each in cls.__fields__ if each.compare]
    same = " and ".join(tests) or "True"
    return f"def __eq__(a,b):return a is b or ({same} if type(a) is type(b) else NotImplemented)"


def _hash(self: Any) -> int:
    return hash(tuple([getattr(self, each.name) for each in self.__fields__ if each.compare]))


def _describe(self: Any) -> str:
    shown = [each.name + "=" + repr(getattr(self, each.name)) for each in fields(self) if each.repr]
    return f"{type(self).__name__}({', '.join(shown)})"
