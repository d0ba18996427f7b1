"""Runs first in a MicroPython build. It lets `import` read what ../micropython.py has packed."""

import collections
import gc
import io
import json
import sys

import js
import vfs

_FILE, _FOLDER, _NO_SUCH_FILE = 0x8000, 0x4000, 2


class Archive:
    """A module that is empty here comes later, as source, through static/js/sources.js."""

    def __init__(self, name: str) -> None:
        with open(name, "rb") as file:
            stream = io.BytesIO(file.read())
        self._modules = {path: stream.read(size) for path, size in json.loads(stream.readline())}

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path[1:] in self._modules:
            return (_FILE,) + (0,) * 9
        if path[1:] + "/__init__.mpy" in self._modules:
            return (_FOLDER,) + (0,) * 9
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        return io.BytesIO(self._modules.pop(path[1:]) or js.warHost.source(path[1:]))


# Bytes between collections. At MicroPython's own 16 KB, nearly every tap would wait for one.
gc.threshold(512 * 1024)  # type: ignore[attr-defined]
# At every import of one of these, MicroPython would search all of sys.path for a namesake.
sys.modules.update({"collections": collections, "json": json})
vfs.mount(Archive("war.data"), "/game")
sys.path.insert(0, "/game")
