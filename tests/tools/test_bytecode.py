"""The game's Python, compiled for MicroPython."""

import pytest

from tests.support.micropython import printed_on_micropython
from war.tools.build import micropython
from war.tools.errors import ToolError

CONSTANTS = [None, True, 2**70, -0.1, 1e-30, b"\0\xff", "é" * 300, (1, ("long " * 9, False))]
# More constants and names than one byte can number, in nested functions with long jumps.
BRANCHES = "".join(f"        if at == {n}: return {n}.5, 'name{n}'\n" for n in range(200))
PROGRAM = f"""
def outer():
    def pick(at):
{BRANCHES}    return pick
print(outer()(199))
print([{", ".join(map(repr, CONSTANTS))}] == eval({repr(CONSTANTS)!r}))
"""


def test_every_kind_of_constant_and_a_large_function_come_through():
    assert printed_on_micropython(PROGRAM).splitlines() == ["(199.5, 'name199')", "True"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import enum", "the game imports enum, which the MicroPython build lacks"),
        ("match a:\n    case 1: pass", "MicroPython cannot compile war/new.py"),
    ],
)
def test_what_micropython_lacks_stops_the_build(source, cause):
    with pytest.raises(ToolError, match=cause):
        micropython.archive({"war/new.py": source}, {})
