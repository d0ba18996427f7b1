"""Installed in a clean environment, `war` serves and builds the whole game."""

import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support.commands import copy_checkout, run_war, serving
from tests.support.releases import published
from war.tools.folders import runtime_cache

pytestmark = pytest.mark.builds

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]


def test_installed_from_a_repository_by_way_of_its_wheel(tmp_path):
    source, home = copy_checkout(tmp_path / "source", False), tmp_path / "home"
    for step in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        subprocess.run([*GIT, *step], cwd=source, check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    subprocess.run([*PIP, "--python", home, "install", "git+" + source.as_uri()], check=True)
    shutil.rmtree(source)
    # One small package is left to fetch. test_build.py does the slow steps afresh.
    expected, cache = published("pyodide"), tmp_path / "cache/war-card-game"
    shutil.copytree(runtime_cache(), cache, ignore=shutil.ignore_patterns(".*-*", "lean-qr"))
    user = {"program": [shutil.which("war", path=home / "bin")], "cwd": tmp_path}
    user["XDG_CACHE_HOME"] = str(cache.parent)

    assert run_war("build", **user).returncode == 0
    for path, contents in expected.items():
        assert (tmp_path / "dist" / path).read_bytes() == contents
    assert (cache / "lean-qr").is_dir()
    with serving("--runtime", "micropython", **user) as address:
        page = urllib.request.urlopen(address).read()
    assert page == published(offline=False)["index.html"]
