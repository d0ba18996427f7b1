import gzip
import io
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support.commands import complaint, copy_checkout, edit, run_war
from war.tools.build.bundles import RUNTIMES
from war.tools.build.patch import patched
from war.tools.build.site import build_site
from war.tools.errors import ToolError
from war.tools.output import write_site
from war.tools.serve import compressed

SMALL = ("build", "--runtime", "micropython")


def contents_of(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_same_source_gives_the_same_bytes_in_another_place(tmp_path, runtime):
    tmp_path = copy_checkout(tmp_path / "war (1) [#5%] Ł")
    for tuned in tmp_path.glob("runtime/tuned-*"):
        shutil.rmtree(tuned)
    assert run_war("build", "--runtime", runtime, "--zip", "a.zip", cwd=tmp_path).returncode == 0
    write_site(build_site(runtime), tmp_path / "again", tmp_path / "b.zip")
    assert contents_of(tmp_path / "dist") == contents_of(tmp_path / "again")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == contents_of(tmp_path / "dist")


@pytest.mark.parametrize(("runtime", "most"), [("pyodide", 5_000_000), ("micropython", 400_000)])
def test_what_a_build_holds(runtime, most):
    files = build_site(runtime)
    assert b"Mozilla Public License" in files.pop("NOTICES.txt")
    assert sum(len(compressed(contents)) for contents in files.values()) <= most
    assert [p for p in sorted(files) if not re.match(r"assets/.*-[0-9a-f]{10}\b", p)] == [
        "index.html",
        "sw.js",
    ]
    page = files["index.html"].decode()
    first = re.findall(r'(?:src|rel="stylesheet" href)="([^"]+)"', page)
    assert sum(len(compressed(files[path])) for path in ["index.html", *first]) <= 40_000


def test_the_game_goes_as_one_archive_of_bytecode_without_the_tools():
    (archive,) = [data for path, data in build_site("pyodide").items() if "/war-" in path]
    names = zipfile.ZipFile(io.BytesIO(archive)).namelist()
    assert "war/engine/game.pyc" in names
    assert [name for name in names if "tools" in name or not name.endswith(".pyc")] == []


@pytest.mark.parametrize(
    ("runtime", "module"), [("pyodide", "no_such_module"), ("micropython", "enum")]
)
def test_a_missing_module_fails_the_build_even_if_only_a_function_imports_it(
    tmp_path, runtime, module
):
    source = copy_checkout(tmp_path) / "war/play/messages.py"
    edit(source, "    return CATALOGUE", f"    import {module}\n    return CATALOGUE")
    write_site(build_site(runtime), tmp_path / "dist", None)
    assert module in complaint(run_war("build", "--runtime", runtime, cwd=tmp_path), 1)
    assert contents_of(tmp_path / "dist") == build_site(runtime)


def test_a_build_replaces_its_own_earlier_one(tmp_path):
    places = ("--out", tmp_path / "site", "--zip", tmp_path / "site.zip")
    assert [run_war(*build, *places).returncode for build in (("build",), SMALL)] == [0, 0]
    assert contents_of(tmp_path / "site") == build_site("micropython")


@pytest.mark.parametrize("was_built", [False, True])
def test_a_folder_with_anything_else_in_it_is_left_alone(tmp_path, was_built):
    if was_built:
        write_site(build_site("micropython"), tmp_path, None)
    (tmp_path / "notes.txt").write_text("mine")
    before = contents_of(tmp_path)
    assert "notes.txt" in complaint(run_war(*SMALL, "--out", tmp_path), 2)
    assert contents_of(tmp_path) == before


@pytest.mark.parametrize("flag", ["--out", "--zip"])
def test_someone_elses_file_is_left_alone(tmp_path, flag):
    (tmp_path / "mine").write_text("mine")
    run = run_war(*SMALL, "--out", tmp_path / "site", flag, tmp_path / "mine")
    assert "mine" in complaint(run, 2)
    assert contents_of(tmp_path) == {"mine": b"mine"}


def test_a_write_that_fails_leaves_the_earlier_build_whole(tmp_path, monkeypatch):
    write_site(build_site("micropython"), tmp_path / "site", tmp_path / "site.zip")
    before = contents_of(tmp_path)

    def disk_full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_bytes", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_site({"index.html": b"new"}, tmp_path / "site", tmp_path / "site.zip")
    assert contents_of(tmp_path) == before


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_no_script_is_named_mjs(runtime):
    assert [path for path in build_site(runtime) if path.endswith(".mjs")] == []


def test_precompressed_copies_lie_beside_the_files_and_a_later_build_replaces_them(tmp_path):
    places = ("--out", tmp_path / "site", "--zip", tmp_path / "site.zip")
    assert run_war(*SMALL, *places, "--precompress").returncode == 0
    files, written = build_site("micropython"), contents_of(tmp_path / "site")
    assert set(zipfile.ZipFile(tmp_path / "site.zip").namelist()) == set(files) <= set(written)
    for path in written.keys() - files.keys():
        assert len(written[path]) < len(files[path[:-3]])
        assert path.endswith(".br") or gzip.decompress(written[path]) == files[path[:-3]]
    expand = "process.stdin.pipe(require('zlib').createBrotliDecompress()).pipe(process.stdout)"
    for path in [path for path in files if path.endswith((".wasm", ".html"))]:
        unpacked = subprocess.check_output(["node", "-e", expand], input=written[f"{path}.br"])
        assert unpacked == gzip.decompress(written[f"{path}.gz"]) == files[path]
    assert run_war(*SMALL, *places).returncode == 0
    assert contents_of(tmp_path / "site") == files


@pytest.mark.parametrize("text", ["a b", "a b a c", "c a"])
def test_a_patch_that_no_longer_fits_the_runtime_stops_the_build(text):
    assert patched("a b c", "core.js", [("a…c", "d")]) == "dc"
    with pytest.raises(ToolError, match=r"core\.js .* pinned version"):
        patched(text, "core.js", [("a…c", "d")])
