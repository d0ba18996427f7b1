"""`__future__` for MicroPython, which never evaluates annotations anyway."""

annotations = None
