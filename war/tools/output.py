"""Writes a build to its folder and its zip, in place of an earlier build and of nothing else."""

import zipfile
from contextlib import ExitStack
from pathlib import Path

from war.tools.build.assets import Files
from war.tools.build.release import WORKER, files_listed_in
from war.tools.errors import UsageError
from war.tools.files import replacing as replacing


def check_destinations(folder: Path, archive: Path | None) -> None:
    """Refuse, before any work is done, to replace anything but an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file: give --out a folder")
    if folder.is_dir():
        worker = folder / WORKER
        ours = files_listed_in(worker.read_text("utf-8", "replace")) if worker.is_file() else set()
        ours |= {path + ending for path in ours for ending in (".br", ".gz")}
        ours |= {parent.as_posix() for path in ours for parent in Path(path).parents}
        for path in folder.rglob("*"):
            if (name := path.relative_to(folder).as_posix()) not in ours:
                raise UsageError(
                    f"{folder} holds {name}, which war build did not make: "
                    "move it, or give --out a new folder"
                )
    if Path.cwd().is_relative_to(folder.resolve()):
        raise UsageError(f"{folder} is the folder you are in: give --out a folder of its own")
    if archive is not None:
        if archive.resolve().is_relative_to(folder.resolve()):
            raise UsageError(f"{archive} is inside {folder}: give --zip a place outside the site")
        if archive.exists() and not _is_our_zip(archive):
            raise UsageError(f"war build did not make {archive}: move it, or give --zip a new name")


def write_site(
    files: Files, folder: Path, archive: Path | None, copies: Files | None = None
) -> None:
    """The compressed `copies` go into the folder alone."""
    with ExitStack() as stack:
        if archive is not None:
            archive.parent.mkdir(parents=True, exist_ok=True)
            _write_zip(files, stack.enter_context(replacing(archive)))
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = stack.enter_context(replacing(folder))
        for path, contents in (files | (copies or {})).items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(contents)


def _is_our_zip(archive: Path) -> bool:
    if not archive.is_file():
        return False
    try:
        with zipfile.ZipFile(archive) as opened:
            ours = files_listed_in(opened.read(WORKER).decode(errors="replace"))
            return set(opened.namelist()) <= ours
    except (KeyError, zipfile.BadZipFile):
        return archive.stat().st_size == 0


def _write_zip(files: Files, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files):
            # A fixed date, system and mode keep the bytes the same from run to run.
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
