"""Bad arguments and a bad machine: one line, a status, and nothing lost."""

import os
import socket

import pytest

from tests.support.commands import complaint, copy_checkout, run_war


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
    ],
)
def test_bad_arguments(arguments, cause):
    assert cause in complaint(run_war(*arguments.split()), 2)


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


def test_a_damaged_runtime_is_fetched_again(tmp_path):
    (wasm,) = copy_checkout(tmp_path).glob("runtime/micropython-*/micropython.wasm")
    whole = wasm.read_bytes()
    wasm.write_bytes(whole[:1000])
    assert run_war("build", "--runtime", "micropython", cwd=tmp_path).returncode == 0
    assert wasm.read_bytes() == whole
