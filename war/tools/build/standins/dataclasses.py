"""`dataclasses`, which MicroPython lacks and Pyodide is slow to import and to use.

The build gives each class its `__field_names__`, since annotations do not reach the browser.
"""

from typing import Any

MISSING: Any = object()
_store = object.__setattr__


class FrozenInstanceError(AttributeError):
    pass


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
    for each in fields(instance):
        if each.name not in changes:
            changes[each.name] = getattr(instance, each.name)
    return type(instance)(**changes)


def dataclass(cls: Any = None, *, frozen: bool = False, kw_only: bool = False) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, frozen=frozen, kw_only=kw_only)
    cls.__fields__ = every = _collect_fields(cls, kw_only)
    compared = [each.name for each in every if each.compare]

    def key(self: Any) -> Any:
        return tuple([getattr(self, name) for name in compared])

    def equals(self: Any, other: Any) -> Any:
        return key(self) == key(other) if type(other) is type(self) else NotImplemented

    def refuse(self: Any, name: str, _value: Any = None) -> None:
        raise FrozenInstanceError(f"cannot change field '{name}'")

    methods = {
        "__init__": _initialiser(cls),
        "__repr__": _describe,
        "__eq__": equals,
        "__hash__": (lambda self: hash(key(self))) if frozen else None,
    }
    if frozen:
        methods["__setattr__"] = methods["__delattr__"] = refuse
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


def _initialiser(cls: Any) -> Any:
    every = cls.__fields__
    positional = [each.name for each in every if not each.kw_only]
    has_check = hasattr(cls, "__post_init__")

    def initialise(self: Any, *values: Any, **given: Any) -> None:
        if values:
            if len(values) > len(positional):
                raise TypeError(f"{cls.__name__}() takes {len(positional)} positional arguments")
            for name, value in zip(positional, values):
                if name in given:
                    raise TypeError(f"{cls.__name__}() got multiple values for '{name}'")
                given[name] = value
        for each in every:
            value = given.pop(each.name, each.default)
            if value is MISSING:
                if each.default_factory is MISSING:
                    raise TypeError(f"{cls.__name__}() is missing the argument '{each.name}'")
                value = each.default_factory()
            _store(self, each.name, value)
        if given:
            raise TypeError(f"{cls.__name__}() got an unexpected keyword argument '{min(given)}'")
        if has_check:
            self.__post_init__()

    return initialise


def _describe(self: Any) -> str:
    shown = [each.name + "=" + repr(getattr(self, each.name)) for each in fields(self) if each.repr]
    return f"{type(self).__name__}({', '.join(shown)})"
