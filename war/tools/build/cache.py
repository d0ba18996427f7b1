"""Keeps the results of the build's slow steps."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

from war.tools.files import replacing
from war.tools.folders import runtime_cache

_RESULTS_KEPT = 60


def cached(recipe: bytes, make: Callable[[], bytes]) -> bytes:
    """`recipe` is all that the result depends on. One that was damaged on disk is made again."""
    path = runtime_cache() / "made" / hashlib.sha256(recipe).hexdigest()[:20]
    with suppress(FileNotFoundError):
        kept = path.read_bytes()
        if kept[:32] == hashlib.sha256(kept[32:]).digest():
            with suppress(OSError):
                path.touch()
            return kept[32:]
    result = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Another build may be reading, or pruning too.
    with replacing(path) as draft:
        draft.write_bytes(hashlib.sha256(result).digest() + result)
    with suppress(FileNotFoundError):
        by_age = sorted(path.parent.glob("[!.]*"), key=lambda each: each.stat().st_mtime)
        for stale in by_age[:-_RESULTS_KEPT]:
            stale.unlink()
    return result
