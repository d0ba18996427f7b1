"""A build's files have names that change with their contents, so they can be cached for good.

A script or stylesheet also ends with a mark, which a host's minifier has to keep. It tells the
service worker that a rewritten file is still the right one, and whole.
"""

import hashlib
import re
from pathlib import PurePosixPath

# Contents by path.
Files = dict[str, bytes]

# A call that might do something, and a rule that might apply. Neither ever does.
_MARKS = {".js": '\n;globalThis.warSeal&&warSeal("{0}")', ".css": "\n.{0}{{--{0}:0}}"}


def short_hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


def as_asset(name: str, contents: bytes) -> tuple[str, bytes]:
    """Its path in the build, and its contents there."""
    path, contents = PurePosixPath(name), _marked(name, contents)
    return f"assets/{path.stem}-{short_hash(contents)}{path.suffix}", contents


def as_asset_folder(name: str, files: Files) -> Files:
    """For files that find each other by fixed names: their folder carries the hash."""
    files = {key: _marked(key, contents) for key, contents in files.items()}
    folder = f"assets/{name}-{short_hash(b''.join(files[key] for key in sorted(files)))}"
    return {f"{folder}/{key}": contents for key, contents in files.items()}


def mark_of(contents: bytes) -> str | None:
    found = re.search(rb'(seal-[0-9a-f]{10})(?:"\)|:0\})\Z', contents[-32:])
    return found[1].decode() if found else None


def _marked(name: str, contents: bytes) -> bytes:
    mark = _MARKS.get(PurePosixPath(name).suffix, "")
    return contents + mark.format("seal-" + short_hash(contents)).encode()
