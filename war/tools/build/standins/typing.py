"""`typing` for MicroPython. Whatever else is needed is imported under TYPE_CHECKING."""

TYPE_CHECKING = False
Any = Literal = Protocol = object
