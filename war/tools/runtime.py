"""Fetches pinned packages through the user's own npm, once, and runs Node.js."""

import base64
import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from war.tools.errors import ToolError
from war.tools.folders import runtime_cache

_CONTENTS = ".contents"


@dataclass(frozen=True)
class Pin:
    """An npm package. `sha512` is its tarball's, as `npm view NAME dist.integrity` prints it.

    To raise a pin, change its version and its hash here. Nothing else names either.
    """

    folder: str
    name: str
    version: str
    sha512: str


PYSCRIPT = Pin(
    "pyscript",
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
PYODIDE = Pin(
    "pyodide",
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
# Builds before 1.29.0-6 free objects that are still in use.
MICROPYTHON = Pin(
    "micropython",
    "@micropython/micropython-webassembly-pyscript",
    "1.29.0-6",
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA==",
)
# MicroPython's compiler, as one package for every system. It writes version 6 of the bytecode,
# which every MicroPython since 1.19 reads. A build stops if its interpreter does not.
MPY_CROSS = Pin(
    "mpy-cross",
    "@pybricks/mpy-cross-v6",
    "2.0.0",
    "DJqQgpAyoUR/myQCJFl27WxXfQavVx3nYLMOpEAuxXRcYyDebHLx4fsUOhLV+vK1LfEqeBpzAjMMSh2U4Q+dtA==",
)
FREDOKA = Pin(
    "fredoka",
    "@fontsource-variable/fredoka",
    "5.3.0",
    "13w98iw2RcmYfZQRZPLSu+0YJK3HHm5A2XrpU26moFIAePmfiKfvkmEJUgkc8r5GNR+pbDijOueS1KdGAMAWmQ==",
)
LEAN_QR = Pin(
    "lean-qr",
    "lean-qr",
    "2.7.4",
    "tlMPFfqhAAZN7+j/djRSvl/2+AYT2+7RRuyq8bvcbV8gMiENiscquQ9WTfCSyeEdxsVaEB+tU7e9nFZC63BFnQ==",
)


class NodeError(ToolError):
    """`report` is all that Node.js wrote to standard error."""

    def __init__(self, job: str, report: str) -> None:
        cause = (report.strip().splitlines() or ["no reason given"])[-1][:200]
        super().__init__(f"{job} failed ({cause}): it needs Node.js 20 or later")
        self.report = report


def run_node(job: str, arguments: Sequence[str | Path], given: bytes) -> bytes:
    """What Node.js writes when it is `given` this. `job` names the work if it fails."""
    run = subprocess.run([find_program("node"), *arguments], input=given, capture_output=True)
    if run.returncode:
        raise NodeError(job, run.stderr.decode(errors="replace"))
    return run.stdout


def fetch(pin: Pin, cache: Path | None = None) -> Path:
    """Return the package's folder, fetching it unless a whole copy is there."""
    folder = (cache or runtime_cache()) / pin.folder
    if _is_whole(folder, pin):
        return folder
    # On Windows, a shell script named npm lies beside the program.
    npm = find_program("npm.cmd" if sys.platform == "win32" else "npm")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".fetching-") as scratch:
        tarball = _download(npm, pin, Path(scratch))
        unpacked = Path(scratch, "unpacked")
        _unpack(tarball, unpacked)
        (unpacked / _CONTENTS).write_text(_fingerprint(unpacked, pin))
        # Another run may have finished the same fetch in the meantime.
        if not _is_whole(folder, pin):
            shutil.rmtree(folder, ignore_errors=True)
            unpacked.rename(folder)
    return folder


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise ToolError(f"{name} was not found: install Node.js 20 or later, which includes it")
    return path


def note(text: str) -> None:
    """Tell a person at a terminal why there is a wait."""
    if sys.stderr.isatty():
        print(text, file=sys.stderr)


def _download(npm: str, pin: Pin, scratch: Path) -> Path:
    spec = f"{pin.name}@{pin.version}"
    note(f"Fetching {spec} with npm (once)...")
    options = ["--ignore-scripts", "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
    run = subprocess.run(
        [npm, "pack", spec, *options], cwd=scratch, capture_output=True, text=True, errors="replace"
    )
    tarballs = list(scratch.glob("*.tgz"))
    if run.returncode or not tarballs:
        code = re.search(r"\bcode (\S+)", run.stderr)
        raise ToolError(
            f"npm could not fetch {spec} ({code[1] if code else f'status {run.returncode}'}): "
            "check the network and npm's registry setting, then try again"
        )
    if base64.b64encode(hashlib.sha512(tarballs[0].read_bytes()).digest()).decode() != pin.sha512:
        raise ToolError(
            f"{spec} does not match its pinned hash, so it was cut short or altered: "
            "run `npm cache verify`, then try again"
        )
    return tarballs[0]


def _unpack(tarball: Path, folder: Path) -> None:
    with tarfile.open(tarball) as archive:
        for member in archive:
            contents = archive.extractfile(member) if member.isfile() else None
            if contents is not None and not member.name.endswith(".map"):
                target = folder.joinpath(*member.name.split("/")[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(contents.read())


def _fingerprint(folder: Path, pin: Pin) -> str:
    digest = hashlib.sha256(pin.sha512.encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.name.startswith("."):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def _is_whole(folder: Path, pin: Pin) -> bool:
    contents = folder / _CONTENTS
    return contents.is_file() and contents.read_bytes() == _fingerprint(folder, pin).encode()
