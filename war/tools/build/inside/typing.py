"""`typing` for MicroPython. The build has already rewritten each use of NamedTuple and cast."""


class _Form:
    def __getitem__(self, _: object) -> object:
        return self

    def __call__(self, *_: object, **__: object) -> object:
        return self


TYPE_CHECKING = False
Protocol = object
Any = ClassVar = Final = Literal = NamedTuple = NoReturn = TypeVar = cast = _Form()
