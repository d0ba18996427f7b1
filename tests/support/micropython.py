"""Runs Python on the real MicroPython, under Node, as a build would send it."""

import pytest

from war.tools.build import micropython
from war.tools.build.bundles import for_runtime
from war.tools.build.sources import first_and_later
from war.tools.runtime import NodeError


def printed_on_micropython(program, modules=None, split=first_and_later):
    """`modules` are sources by path, such as `game_sources()`. Those that `split` puts
    first go as bytecode."""
    sources = for_runtime({**(modules or {}), "main.py": program}, "micropython")
    try:
        return micropython.run("import main", *split(sources)).decode()
    except NodeError as fault:
        pytest.fail(fault.report)
