"""The builds cut PyScript and its interpreters down. What the game may ask of them still works."""

import pytest

from tests.support.host import with_python

PROGRAM = """
import js, json
from collections import namedtuple
from pyscript.ffi import create_proxy, is_none
seen = [namedtuple("Pair", ("a", "b"))(b=2, a=1).b, is_none(js.document.querySelector("nothing"))]
seen += [list(js.Array.of(1, "é")), js.Date.new(0).toISOString()[:4], json.loads("[0.5]")]
def finish(value):
    js.document.body.setAttribute("data-seen", json.dumps(seen + [value]))
js.Promise.resolve("kept").then(create_proxy(finish))
js.setTimeout(create_proxy(lambda: {}["the cause"]), 0)
"""


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_values_promises_and_errors_cross_between_python_and_the_page(
    new_player, serve, site, errors
):
    player = new_player(is_held=False).visit(serve(with_python(site, PROGRAM)).address)
    player.expect("[data-seen]")
    seen = player.run("JSON.parse(document.body.dataset.seen)")
    assert seen == [2, True, [1, "é"], "1970", [0.5], "kept"]
    player.run("new Promise((resolve) => setTimeout(resolve, 0))")
    assert "Traceback" in errors[0]
    assert "the cause" in errors.pop()


@pytest.mark.parametrize("runtime", ["pyodide"])
@pytest.mark.online_only
def test_the_start_does_not_wait_for_modules_that_only_an_error_needs(new_player, serve, site):
    program = 'import js, sys; js.document.body.dataset.seen = " ".join(sys.modules)'
    player = new_player().visit(serve(with_python(site, program)).address)
    player.expect("[data-seen]")
    imported = set(player.run("document.body.dataset.seen").split())
    assert imported and not imported & {"dataclasses", "dis", "tokenize"}
