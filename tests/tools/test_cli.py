"""Bad arguments and a bad machine: one line, a status, and nothing lost."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from tests.support.commands import WAR, complaint, copy_checkout, run_war
from war.tools import runtime
from war.tools.errors import ToolError
from war.tools.folders import SITE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice"),
        ("--colour", "--colour"),
        ("serve --port 70000", "0 to 65535"),
        ("build --runtime cpython", "micropython"),
        ("simulate --games 0", "1 to 10000000"),
        ("simulate --games -5", "1 to 10000000"),
        ("simulate --games 10000001", "1 to 10000000"),
        ("simulate --games many", "whole number"),
        ("simulate --down 4", "--down"),
        ("simulate --length long", "--length"),
        ("simulate --seed x", "--seed"),
        ("simulate --won-cards under", "--length full"),
        ("simulate --games 10000000 --csv no/such/folder.csv", "cannot write"),
        ("simulate --games 10000000 --csv static", "it is a folder"),
        ("simulate --games 10000000 --csv out/", "names a folder"),
        ("build --zip out/", "names a folder"),
        ("build --zip -", "not a name"),
        ("build --out -", "not a name"),
    ],
)
def test_bad_arguments(war, arguments, cause):
    assert cause in complaint(war(*arguments.split()), 2)


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = complaint(run_war("--port", taken.getsockname()[1], "--no-open"), 1)
    assert "in use" in line
    assert "--port 0" in line


def test_no_npm(tmp_path):
    run = run_war("--port", 0, "--no-open", cwd=copy_checkout(tmp_path, False), PATH=str(tmp_path))
    assert "install Node.js" in complaint(run, 1)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "(ENOTFOUND): check the network"),
        ("echo half > package.tgz", "pinned hash"),
    ],
    ids=["no network", "cut short"],
)
def test_a_failed_fetch_leaves_nothing_that_could_pass_for_a_whole_one(tmp_path, script, cause):
    npm = copy_checkout(tmp_path, False) / "npm"
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    run = run_war("build", cwd=tmp_path, PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert cause in complaint(run, 1)
    assert list((tmp_path / "runtime").iterdir()) == []


@pytest.mark.builds
def test_a_damaged_runtime_is_fetched_again(tmp_path):
    folder = runtime.fetch(runtime.MICROPYTHON)
    wasm = shutil.copytree(folder, tmp_path / folder.name) / "micropython.wasm"
    whole = wasm.read_bytes()
    wasm.write_bytes(whole[:1000])
    runtime.fetch(runtime.MICROPYTHON, tmp_path)
    assert wasm.read_bytes() == whole


@pytest.mark.parametrize("place", ["loop", "loop/inside", "new/../loop"])
@pytest.mark.parametrize("command", ["build --out", "build --zip", "simulate --csv"])
def test_a_loop_of_links(war, tmp_path, command, place):
    (tmp_path / "loop").symlink_to("loop")
    assert "symbolic links" in complaint(war(*command.split(), tmp_path / place), 2)


@pytest.mark.builds
def test_a_name_that_the_console_cannot_show(tmp_path):
    build = ("build", "--runtime", "micropython", "--out", tmp_path / "Łukasz")
    run = run_war(*build, PYTHONIOENCODING="cp1252")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("\\u0141ukasz\n")
    (tmp_path / "Łukasz" / "mine").touch()
    assert "ukasz holds mine" in complaint(run_war(*build, PYTHONIOENCODING="cp1252"), 2)


@pytest.mark.parametrize("module", ["argparse", "war.tools.serve"])
def test_ctrl_c_during_the_imports(module):
    script = f"""
import runpy, signal, sys
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
runpy.run_module("war", run_name="__main__")
"""
    run = run_war("--help", program=[sys.executable, "-c", script])
    assert complaint(run, 130) == "war: stopped"


def test_on_windows_npm_is_npm_cmd(tmp_path, monkeypatch):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).write_text(f"#!/bin/sh\necho 'code ran-{name}' >&2; exit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "sys", SimpleNamespace(platform="win32", stderr=sys.stderr))
    with pytest.raises(ToolError, match=r"ran-npm\.cmd"):
        runtime.fetch(runtime.PYSCRIPT, tmp_path / "cache")


def test_a_hang_up_leaves_nothing_behind(tmp_path):
    command = [*WAR, "simulate", "--games", "10000000", "--csv", tmp_path / "games.csv"]
    usual = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=SITE, preexec_fn=usual) as run:
        while run.poll() is None and not list(tmp_path.glob(".*/*")):
            time.sleep(0.02)
        run.send_signal(signal.SIGHUP)
    assert (run.returncode, list(tmp_path.iterdir())) == (129, [])


def test_a_signal_while_the_workers_start_is_not_lost():
    script = """
import os, runpy, signal
from war.tools import simulate
simulate.usable_cores = lambda: 2
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGTERM))
runpy.run_module("war", run_name="__main__")
"""
    run = run_war("simulate", "--games", "2000", program=[sys.executable, "-c", script])
    assert (run.returncode, run.stdout, run.stderr) == (143, "", "")
