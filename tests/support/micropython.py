"""Runs Python on the real MicroPython, under Node, as a build would send it."""

import pytest

from war.tools.build import micropython
from war.tools.build.bundles import for_runtime
from war.tools.runtime import NodeError


def printed_on_micropython(program, modules=None):
    """`modules` are sources by path, such as `game_sources()`."""
    sources = for_runtime({**(modules or {}), "main.py": program}, "micropython")
    try:
        return micropython.run("import main", sources).decode()
    except NodeError as fault:
        pytest.fail(fault.report)
