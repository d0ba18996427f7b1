"""The game's logic, the fakes and the monkey, on MicroPython."""

import json
from functools import cache

from tests.support.micropython import printed_on_micropython
from tests.support.samples import ENGLISH
from war.tools.build.sources import browser_files
from war.tools.folders import SITE

_HELPERS = ("__init__", "support/__init__", "support/fakes", "app/__init__", "app/monkey")


@cache
def _modules():
    paths = [path for path in browser_files() if not path.startswith(("war/web", "war/odds"))]
    paths += [f"tests/{name}.py" for name in _HELPERS]
    english = f"import json\nENGLISH = json.loads({json.dumps(ENGLISH, ensure_ascii=False)!r})"
    sources = {path: (SITE / path).read_text("utf-8") for path in paths}
    return sources | {"tests/support/samples.py": english}


def result_on_micropython(program):
    """What the program leaves in `result`."""
    program += "\nimport json\nprint(json.dumps(result))"
    return json.loads(printed_on_micropython(program, _modules()))


def result_on_cpython(program):
    names = {}
    exec(program, names)
    return names["result"]
