"""The shape of the project, and that its docs hold."""

import ast
import doctest
import re
from functools import cache
from graphlib import TopologicalSorter

import pytest

from war.tools import runtime
from war.tools.build.sources import browser_files, imports_of, read_config
from war.tools.folders import PACKAGE, SITE

DOCS = [SITE / "README.md", SITE / "CHANGELOG.md", *sorted((SITE / "docs").glob("*.md"))]
MAY_IMPORT = {
    "engine": set(),
    "odds": {"engine"},
    "learn": {"engine"},
    "model": {"engine", "learn"},
    "store": {"engine", "learn", "model"},
    "text": {"engine", "learn", "model"},
    "app": {"engine", "learn", "model", "odds", "store", "text"},
    "web": {"app", "learn", "engine", "model", "odds", "store", "text"},
    "tools": {"engine", "learn", "odds"},
}
# What holds or gives out a Game, or a position with its face-down cards.
SECRET_MODULES = {"engine.game", "engine.position", "app.play", "learn.game"}
SECRET_MODULES |= {"store.save", "store.save_slot", "odds.playout"}
SECRET_NAMES = {"Game", "Position", "SavedGame", "Board", "resume", "as_it_stands"}


@cache
def nodes_in(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def imports_in(path):
    """Those made only for type checking too."""
    for node in nodes_in(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def own_imports(layer):
    paths = (PACKAGE / layer).rglob("*.py")
    return [name[1:] for path in paths for name in imports_in(path) if name[0] == "war"]


def test_imports_run_one_way():
    layers = [path.parent.name for path in PACKAGE.glob("*/__init__.py")]
    assert sorted(layers) == sorted(MAY_IMPORT)
    for layer, allowed in MAY_IMPORT.items():
        imported = {name[0] for name in own_imports(layer)} - {"__version__"}
        assert imported - allowed == {layer}, layer


def test_the_page_never_reaches_a_game():
    names = own_imports("web")
    assert {".".join(name[:2]) for name in names} & SECRET_MODULES == set()
    assert {name[-1] for name in names} & SECRET_NAMES == set()
    used = {
        node.attr
        for path in (PACKAGE / "web").rglob("*.py")
        for node in nodes_in(path)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("controller")
    }
    assert used == {"do"}


@pytest.mark.parametrize("layer", ["app", "web"])
def test_no_files_import_one_another_in_a_circle(layer):
    """In the view, not even for a type. In the app, screens and services name each other's."""

    def imported_by(path):
        text = path.read_text("utf-8")
        names = [".".join(name) for name in imports_in(path)]
        names = names if layer == "web" else imports_of(text, path.name)
        return {each for name in names for each in (name, name.rpartition(".")[0])}

    paths = (PACKAGE / layer).rglob("*.py")
    graph = {".".join(p.relative_to(SITE).with_suffix("").parts): imported_by(p) for p in paths}
    assert set(TopologicalSorter(graph).static_order()) > set(graph)


def test_one_module_talks_to_the_browser_and_only_the_simulator_has_a_seeded_generator():
    def importers(*modules):
        paths = [path for path in PACKAGE.rglob("*.py") if "inside" not in path.parts]
        return [p.name for p in paths if any(name[0] in modules for name in imports_in(p))]

    assert importers("js", "pyscript", "pyodide") == ["browser.py"]
    assert importers("random") == ["seeded.py"]


def test_pyscript_toml_lists_every_file_that_runs_in_a_browser():
    listed = read_config()["files"]
    assert listed == {name: name for name in browser_files()}, "run `python -m tests files`"
    assert {"war/__init__.py", "war/web/main.py"} <= set(listed)


def test_the_root_page_names_the_pinned_runtime():
    text = (SITE / "index.html").read_text("utf-8") + read_config()["interpreter"]
    pins = (runtime.PYSCRIPT, runtime.PYODIDE, runtime.LEAN_QR)
    pinned = {pin.folder for pin in pins}
    assert set(re.findall(r"runtime/([^/]+)/", text)) == pinned


def test_the_python_examples_in_the_docs_run():
    text = "\n".join(path.read_text("utf-8") for path in DOCS)
    blocks = re.findall(r"```python\n(.*?)```", text, re.S)
    assert all(block.startswith(">>>") for block in blocks)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "docs", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("page", DOCS, ids=lambda path: path.name)
def test_the_files_that_the_docs_name_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^):#?]+)[#?)]", text)]
    named = [SITE / path for path in re.findall(r"`((?:war|tests|docs)/[\w/.-]+)`", text)]
    assert links + named
    assert [path for path in links + named if not path.exists()] == []
