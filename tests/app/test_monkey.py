"""Seeded fuzzing of the controller over every option, on CPython and on MicroPython."""

import json

import pytest

from tests.app import monkey
from tests.support.micropython import printed_on_micropython
from tests.support.samples import ENGLISH
from war.tools.build.sources import game_sources
from war.tools.folders import SITE


def on_micropython(program):
    """Runs it with the game's logic, the fakes and the monkey. It prints JSON."""
    layers = tuple(f"war/{layer}" for layer in ("__init__", "engine", "store", "text", "app"))
    modules = {path: text for path, text in game_sources().items() if path.startswith(layers)}
    for name in ("__init__", "support/__init__", "support/fakes", "app/__init__", "app/monkey"):
        modules[f"tests/{name}.py"] = (SITE / "tests" / f"{name}.py").read_text("utf-8")
    english = json.dumps(ENGLISH, ensure_ascii=False)
    modules["tests/support/samples.py"] = f"import json\nENGLISH = json.loads({english!r})"
    return json.loads(printed_on_micropython("import json\n" + program, modules))


@pytest.mark.parametrize("first", range(0, 60, 10))
def test_however_it_is_prodded_every_frame_is_sound_and_the_game_can_be_ended(first):
    logs = [monkey.play(seed, 150) for seed in range(first, first + 10)]
    assert all(any("Battle" in line or "take" in line for line in log) for log in logs)


def test_micropython_shows_and_says_the_same():
    seeds = [0, 1, 2, 3]
    program = (
        f"from tests.app.monkey import play\nprint(json.dumps([play(s, 90) for s in {seeds}]))"
    )
    assert on_micropython(program) == [monkey.play(seed, 90) for seed in seeds]
