"""Runs `war` as a user would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

from war.tools.folders import SITE, runtime_cache

WAR = [sys.executable, "-m", "war"]


def run_war(*arguments, program=WAR, cwd=SITE, **environment):
    command = [*program, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, timeout=200
    )


def complaint(run, status):
    """The one line that a failed command printed."""
    assert (run.returncode, run.stdout) == (status, "")
    (line,) = run.stderr.splitlines()
    return line


@contextmanager
def serving(*arguments, program=WAR, cwd=SITE, **environment):
    """Yield the address that `war serve` prints."""
    command = [*program, "--port", "0", "--no-open", *arguments]
    options = {"cwd": cwd, "env": os.environ | environment, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def copy_checkout(target, with_runtime=True):
    """A copy of the project that a test may edit."""
    for name in ("war", "static"):
        shutil.copytree(SITE / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(SITE / name, target)
    if with_runtime:
        copy_cache(target / "runtime")
    return target


def copy_cache(target, *left_out):
    def copy(source, copy):
        # Another test's build may be pruning the cache.
        with suppress(FileNotFoundError):
            shutil.copy2(source, copy)

    ignore = shutil.ignore_patterns(".*-*", *left_out)
    shutil.copytree(runtime_cache(), target, ignore=ignore, copy_function=copy)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
