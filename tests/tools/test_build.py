import errno
import gzip
import io
import json
import re
import subprocess
import zipfile
import zlib
from pathlib import Path

import pytest

from tests.support.commands import complaint, copy_checkout, run_war
from tests.support.releases import published
from war.tools import cli, runtime
from war.tools.build import bundles, precompress
from war.tools.build.bundles import RUNTIMES
from war.tools.build.minify import minified
from war.tools.errors import ToolError
from war.tools.output import write_site
from war.tools.serve import compressed

pytestmark = pytest.mark.builds

PINS = (runtime.PYSCRIPT, runtime.PYODIDE, runtime.MICROPYTHON)
SMALL = ("build", "--runtime", "micropython")


def contents_of(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_same_source_gives_the_same_bytes_in_another_place(tmp_path, runtime):
    tmp_path = copy_checkout(tmp_path / "war (1) [#5%] Ł")
    # What was kept from earlier builds is damaged, so all of it is made again.
    for number, kept in enumerate(sorted((tmp_path / "runtime/made").glob("[!.]*"))):
        kept.write_bytes(kept.read_bytes()[: 40 * (number % 2)])
    assert run_war("build", "--runtime", runtime, "--zip", "a.zip", cwd=tmp_path).returncode == 0
    assert contents_of(tmp_path / "dist") == published(runtime)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == published(runtime)
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


@pytest.mark.parametrize(("runtime", "most"), [("pyodide", 5_250_000), ("micropython", 600_000)])
def test_what_a_build_holds(runtime, most):
    files = dict(published(runtime))
    assert re.search(b"(?s)Mozilla Public License.*Open Font License", files.pop("NOTICES.txt"))
    assert 0 < sum(len(data) for path, data in files.items() if path.endswith(".woff2")) <= 30_000
    assert sum(len(compressed(contents)) for contents in files.values()) <= most
    assert [p for p in sorted(files) if not re.match(r"assets/.*-[0-9a-f]{10}\b", p)] == [
        "index.html",
        "sw.js",
    ]


@pytest.mark.parametrize("runtime_name", RUNTIMES)
def test_other_peoples_files_are_sent_as_they_are_published(runtime_name):
    folders = {pin.folder: runtime.fetch(pin) for pin in PINS}
    folders["pyscript"] /= "dist"
    sent = {path: data for path, data in published(runtime_name).items() if path.count("/") == 2}
    assert len(sent) >= 4
    for path, contents in sent.items():
        folder, name = re.fullmatch(r"assets/(\w+)-\w+/(.*)", path).groups()
        if name != "python_stdlib.bin":
            name = (
                name.replace(".js", ".mjs") if folder != "pyscript" and name[-2:] == "js" else name
            )
            unmarked = re.sub(rb'\n;globalThis.warSeal&&warSeal\("[\w-]+"\)$', b"", contents)
            stock = (folders[folder] / name).read_bytes()
            assert unmarked == stock.replace(b"pyodide.asm.mjs`", b"pyodide.asm.js`"), path


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_lab_and_the_quiz_come_after_the_first_download(runtime):
    (later,) = [json.loads(data) for path, data in published(runtime).items() if "/later-" in path]
    for word in ("lab", "quiz", "odds"):
        assert [path for path in later if word in path]
    assert later.keys() & {"war/web/main.py", "war/engine/game.py"} == set()


def test_the_game_goes_as_one_archive_of_bytecode_without_the_tools():
    (archive,) = [data for path, data in published("pyodide").items() if "/war-" in path]
    names = zipfile.ZipFile(io.BytesIO(zlib.decompress(archive))).namelist()
    assert "war/engine/game.pyc" in names
    assert [name for name in names if "tools" in name or not name.endswith(".pyc")] == []


@pytest.mark.parametrize(
    ("runtime", "module"), [("pyodide", "no_such_module"), ("micropython", "enum")]
)
def test_a_missing_module_fails_the_build_even_if_only_a_function_imports_it(
    war, tmp_path, monkeypatch, runtime, module
):
    write_site(published(), tmp_path, None)
    game = {"war/__init__.py": f"def later():\n    import {module}"}
    monkeypatch.setattr(bundles, "game_sources", lambda: game)
    run = war("build", "--runtime", runtime, "--out", tmp_path)
    assert (run.returncode, module in run.stderr.splitlines()[-1]) == (1, True)
    assert contents_of(tmp_path) == published()


def test_a_build_replaces_its_own_earlier_one(war, tmp_path):
    write_site(published(url="https://example.org/"), tmp_path / "site", tmp_path / "site.zip")
    assert war(*SMALL, "--out", tmp_path / "site", "--zip", tmp_path / "site.zip").returncode == 0
    assert contents_of(tmp_path / "site") == published()


@pytest.mark.parametrize("was_built", [False, True])
def test_a_folder_with_anything_else_in_it_is_left_alone(war, tmp_path, was_built):
    if was_built:
        write_site(published(), tmp_path, None)
    (tmp_path / "notes.txt").write_text("mine")
    before = contents_of(tmp_path)
    assert "notes.txt" in complaint(war(*SMALL, "--out", tmp_path), 2)
    assert contents_of(tmp_path) == before


@pytest.mark.parametrize("flag", ["--out", "--zip"])
def test_someone_elses_file_is_left_alone(war, tmp_path, flag):
    (tmp_path / "mine").write_text("mine")
    run = war(*SMALL, "--out", tmp_path / "site", flag, tmp_path / "mine")
    assert "mine" in complaint(run, 2)
    assert contents_of(tmp_path) == {"mine": b"mine"}


def test_a_write_that_fails_leaves_the_earlier_build_whole(tmp_path, monkeypatch):
    write_site(published(), tmp_path / "site", tmp_path / "site.zip")
    before = contents_of(tmp_path)

    def disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", disk_full)
    with pytest.raises(ToolError, match=r"cannot write .*site: No space"):
        write_site({"index.html": b"new"}, tmp_path / "site", tmp_path / "site.zip")
    assert contents_of(tmp_path) == before


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_no_script_is_named_mjs(runtime):
    assert [path for path in published(runtime) if path.endswith(".mjs")] == []


def test_precompressed_copies_lie_beside_the_files_and_a_later_build_replaces_them(
    war, tmp_path, monkeypatch
):
    # Brotli is slow, so a few files stand for the site. A picture gains nothing.
    files = {p: c for p, c in published().items() if re.search(r"^sw|/style-|maskable-192", p)}
    monkeypatch.setattr(cli, "build_site", lambda *_, **__: files)
    monkeypatch.setattr(precompress, "_WORTH_CACHING", 10_000)
    places = ("--out", tmp_path / "site", "--zip", tmp_path / "site.zip")
    assert war(*SMALL, *places, "--precompress").returncode == 0
    written = contents_of(tmp_path / "site")
    assert set(zipfile.ZipFile(tmp_path / "site.zip").namelist()) == set(files) <= set(written)
    for path in written.keys() - files.keys():
        assert len(written[path]) < len(files[path[:-3]])
    expand = "process.stdin.pipe(require('zlib').createBrotliDecompress()).pipe(process.stdout)"
    for path in [path for path in files if not path.endswith(".png")]:
        unpacked = subprocess.check_output(["node", "-e", expand], input=written[f"{path}.br"])
        assert unpacked == gzip.decompress(written[f"{path}.gz"]) == files[path]
    assert war(*SMALL, *places).returncode == 0
    assert contents_of(tmp_path / "site") == files


def test_minifying_leaves_strings_alone():
    text = "a  b ; { c : d } /* e */ // f"
    script = f'console.log("{text}", `{text}\n    // g\n`, /  \\/\\/ h/.source) // gone'
    small = minified({"a.js": script})
    printed = [subprocess.check_output(["node", "-e", each]) for each in (script, small)]
    assert (printed[0], "gone" in small) == (printed[1], False)
    style = minified({"a.css": f'a::after {{ content: "{text}"; }} /* gone */'})
    assert style == f'a:after{{content:"{text}"}}'


def test_a_script_that_cannot_be_read_is_named_with_its_line():
    with pytest.raises(ToolError, match=r"^b\.js, line 2: "):
        minified({"a.js": "one();\ntwo();\n", "b.js": "three();\nfour(;"})


def test_no_style_is_newer_than_the_browsers_that_the_manual_names():
    # Each came after Chrome 112, Firefox 112 or Safari 16.4, and esbuild cannot lower it.
    late = r":has\(|subgrid|color-mix\(|light-dark\(|@scope|@starting-style|:popover-open|\dlh\b"
    (style,) = [data.decode() for path, data in published().items() if "/style-" in path]
    assert re.findall(late, style) == []
