"""Installed in a clean environment, `war` serves and builds the whole game."""

import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support.commands import copy_checkout, run_war, serving
from tests.support.releases import published
from war.tools.folders import runtime_cache

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def as_wheel(source):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", source, source], check=True)
    return next(source.glob("*.whl"))


def as_repository(source):
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        subprocess.run([*git, *step], cwd=source, check=True, capture_output=True)
    return "git+" + source.as_uri()


@pytest.mark.parametrize(
    ("pack", "runtime"), [(as_wheel, "pyodide"), (as_repository, "micropython")]
)
def test_installed(tmp_path, pack, runtime):
    source, home, cache = (
        copy_checkout(tmp_path / "source", False),
        tmp_path / "home",
        tmp_path / "c",
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    subprocess.run([*PIP, "--python", home, "install", "--no-compile", pack(source)], check=True)
    shutil.rmtree(source)
    # One small package is left to fetch. test_build.py does the slow steps afresh.
    expected = published(runtime)
    left_out = shutil.ignore_patterns(".*-*", "lean-qr-*")
    shutil.copytree(runtime_cache(), cache / "war-card-game", ignore=left_out)
    user = {"program": [shutil.which("war", path=home / "bin")], "cwd": tmp_path}
    user["XDG_CACHE_HOME"] = str(cache)

    assert run_war("build", "--runtime", runtime, **user).returncode == 0
    for path, contents in expected.items():
        assert (tmp_path / "dist" / path).read_bytes() == contents
    assert list(cache.glob("war-card-game/lean-qr-*"))
    if pack is as_wheel:
        with (
            serving("--runtime", runtime, **user) as address,
            urllib.request.urlopen(address) as page,
        ):
            assert page.read() == published(runtime, offline=False)["index.html"]
