"""Installed in a clean environment, `war` serves and builds the whole game."""

import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests.support.commands import complaint, copy_cache, copy_checkout, run_war, serving
from tests.support.releases import published
from war.tools.folders import SITE

pytestmark = pytest.mark.builds

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]


@pytest.fixture
def source(tmp_path):
    return copy_checkout(tmp_path / "source", False)


def installed(what, source):
    """How to run the command, in a folder of its own and with the source gone."""
    place = source.parent
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", place / "home"], check=True)
    subprocess.run([*PIP, "--python", place / "home", "install", what], check=True)
    shutil.rmtree(source)
    # One small package is left to fetch. test_build.py does the slow steps afresh.
    copy_cache(place / "cache/war-card-game", "lean-qr")
    program = [shutil.which("war", path=place / "home/bin")]
    return {"program": program, "cwd": place, "XDG_CACHE_HOME": str(place / "cache")}


def test_from_a_repository_it_builds_and_serves(source, tmp_path):
    for step in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        subprocess.run([*GIT, *step], cwd=source, check=True, capture_output=True)
    expected = published("pyodide")
    user = installed("git+" + source.as_uri(), source)
    assert run_war("build", **user).returncode == 0
    for path, contents in expected.items():
        assert (tmp_path / "dist" / path).read_bytes() == contents
    assert (tmp_path / "cache/war-card-game/lean-qr").is_dir()
    with serving("--runtime", "micropython", **user) as address:
        page = urllib.request.urlopen(address).read()
    assert page == published(offline=False)["index.html"]


def test_from_a_wheel_it_makes_a_portals_upload_and_asks_for_the_extra(source, tmp_path):
    subprocess.run([*PIP, "wheel", "--wheel-dir", tmp_path, source], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    user = installed(wheel, source)
    (tmp_path / "brand.toml").write_text('name = "Zap"')
    assert run_war("build", "--portal", "poki", "--brand", "brand.toml", **user).returncode == 0
    script = (SITE / "static/portals/poki.js").read_bytes()
    with zipfile.ZipFile(tmp_path / "war.zip") as upload:
        files = {name: upload.read(name) for name in upload.namelist()}
    assert files == published("micropython", title="Zap", scripts=(script,), storage_name="war")
    assert "[covers]" in complaint(run_war("covers", **user), 1)
