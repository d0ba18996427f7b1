"""`dataclasses` for MicroPython, which drops bare annotations: so fields go by keyword."""

from typing import Any


def dataclass(**_options: bool) -> Any:
    return _add_methods


def _add_methods(cls: Any) -> Any:
    defaults = [name for name, value in cls.__dict__.items() if _is_field(name, value)]
    check = getattr(cls, "__post_init__", None)

    def initialise(self: Any, **fields: Any) -> None:
        for name in fields:
            setattr(self, name, fields[name])
        if check is not None:
            check(self)

    def equals(self: Any, other: Any) -> bool:
        return type(other) is cls and all(
            getattr(self, name) == getattr(other, name) for name in defaults + list(self.__dict__)
        )

    cls.__init__ = initialise
    cls.__eq__ = equals
    return cls


def _is_field(name: str, value: Any) -> bool:
    return not name.startswith("_") and not callable(value)
