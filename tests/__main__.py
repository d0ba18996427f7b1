"""Runs the tests, or one of the slower checks. It sets up .venv for itself first.

python -m tests [pytest's arguments]    all the tests, or those that are named
python -m tests quick                   those that need no browser and no build
python -m tests --runtime pyodide       all the tests, and every browser test on Pyodide
python -m tests lint                    ruff and mypy
python -m tests files                   lists the browser's Python in pyscript.toml
python -m tests benchmark [--only PART] start, taps, players, memory, lab, simulator
python -m tests fairness                chi-squared on the shuffle, in the browser
python -m tests browsers [--only NAME]  a game in firefox and in webkit
python -m tests nginx                   a game under the nginx example of docs/hosting.md
python -m tests pictures                draws the icons, the link previews and the README's picture
"""

import importlib
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site
from war.tools.build.sources import config_with_files
from war.tools.chromium import find_chromium
from war.tools.errors import ToolError
from war.tools.folders import SITE

VENV = SITE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHECKS = ("benchmark", "fairness", "browsers", "nginx", "pictures")
CORES = os.cpu_count() or 1


def set_up():
    wanted = tomllib.loads((SITE / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    installed = VENV / "installed.txt"
    if not (PYTHON.exists() and installed.exists() and installed.read_text().split() == wanted):
        print("Installing the test tools into .venv (once)...", flush=True)
        venv = [sys.executable, "-m", "venv", VENV]
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted]
        if subprocess.call(venv) or subprocess.call(pip):
            raise ToolError("the test tools could not be installed: see the message above")
        installed.write_text("\n".join(wanted))


def run(*arguments):
    # The tests start Python hundreds of times, and each would compile the project again.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.call([PYTHON, "-m", *arguments], cwd=SITE, env=environment)


def run_side_by_side(workers, *arguments):
    return run("pytest", f"--numprocesses={min(workers, 4)}", "--dist=worksteal", *arguments)


def prepare_for_every_test():
    """A missing browser is said once, and parallel tests do not each fetch and compile."""
    find_chromium()
    for runtime in RUNTIMES:
        build_site(runtime)


def main(arguments):
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command == "files":
        (SITE / "pyscript.toml").write_text(config_with_files(), "utf-8", newline="\n")
        return 0
    if command in CHECKS and Path(sys.prefix).resolve() == VENV.resolve():
        return importlib.import_module(f"tests.checks.{command}").main(arguments[1:])
    set_up()
    if command == "lint":
        return max(run("ruff", "check"), run("ruff", "format", "--check"), run("mypy"))
    if command in CHECKS:
        return run("tests", *arguments)
    if command == "quick":
        return run_side_by_side(CORES, "--ignore=tests/browser", "-m", "not builds", *arguments[1:])
    if any(re.search(r"\.py(::|$)", argument) for argument in arguments):
        return run("pytest", *arguments)
    if not any(argument.startswith(("tests/", "tests\\")) for argument in arguments):
        prepare_for_every_test()
    # One more than the cores, since each spends some of its time waiting on a page.
    return run_side_by_side(CORES + 1, *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ToolError as fault:
        sys.exit(f"tests: {fault}")
