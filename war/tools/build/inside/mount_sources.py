"""Runs first in a MicroPython build: lets `import` read what static/js/sources.js holds."""

import collections
import io
import json
import sys

import js
import vfs

_FILE, _FOLDER, _NO_SUCH_FILE = 0x8000, 0x4000, 2
_PATHS = set(js.warHost.sourcePaths().split())


class Sources:
    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path[1:] in _PATHS:
            return (_FILE,) + (0,) * 9
        if path[1:] + "/__init__.py" in _PATHS:
            return (_FOLDER,) + (0,) * 9
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        return io.BytesIO(js.warHost.source(path[1:]))


# At every import of one of these, MicroPython would search all of sys.path for a namesake.
sys.modules.update({"collections": collections, "json": json})
vfs.mount(Sources(), "/game")
sys.path.insert(0, "/game")
