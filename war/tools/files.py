"""Writes a file so that a failure loses nothing: it is written aside, then moved into place."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from war.tools.errors import ToolError, UsageError


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to make a file or folder at. It replaces `target` only if all goes well."""
    target = target.resolve()
    try:
        scratch = Path(tempfile.mkdtemp(dir=target.parent, prefix=".war-"))
    except OSError as fault:
        raise UsageError(f"cannot write {target}: {fault.strerror}") from None
    draft, previous = scratch / "new", scratch / "previous"
    try:
        yield draft
        if target.is_dir():
            target.rename(previous)
        os.replace(draft, target)
    except OSError as fault:
        # A failed write names no file, or only the draft.
        raise ToolError(f"cannot write {target}: {fault.strerror or fault}") from None
    finally:
        if previous.exists() and not target.exists():
            previous.rename(target)
        shutil.rmtree(scratch)
