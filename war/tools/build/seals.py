"""A mark at the end of each script and stylesheet, which a host's minifier has to keep.

It tells the service worker that a rewritten file is still the right one, and whole.
"""

import hashlib
import re
from pathlib import PurePosixPath

# A call that might do something, and a rule that might apply. Neither ever does.
_SEALS = {".js": '\n;globalThis.warSeal&&warSeal("{0}")', ".css": "\n.{0}{{--{0}:0}}"}


def sealed(name: str, contents: bytes) -> bytes:
    """Any other kind of file comes back as it is."""
    mark = "seal-" + hashlib.sha256(contents).hexdigest()[:10]
    return contents + _SEALS.get(PurePosixPath(name).suffix, "").format(mark).encode()


def seal_of(contents: bytes) -> str | None:
    found = re.search(rb'(seal-[0-9a-f]{10})(?:"\)|:0\})\Z', contents[-32:])
    return found[1].decode() if found else None
