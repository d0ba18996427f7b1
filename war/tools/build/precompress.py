"""Brotli and gzip copies of a site's files, for a server to send in their place."""

import gzip
import subprocess

from war.tools import runtime
from war.tools.build.bundles import Files, short_hash
from war.tools.errors import ToolError
from war.tools.folders import runtime_cache
from war.tools.output import replacing

# Node's default is the highest quality.
_BROTLI = "process.stdin.pipe(require('zlib').createBrotliCompress()).pipe(process.stdout)"
# Only the pinned runtime has files so large, and the largest takes half a minute.
_WORTH_CACHING = 400_000


def compressed_copies(files: Files) -> Files:
    """By path, each copy that is smaller than its file."""
    copies: Files = {}
    for path, contents in files.items():
        both = {".br": _cached_brotli(contents), ".gz": gzip.compress(contents, 9, mtime=0)}
        copies |= {path + end: copy for end, copy in both.items() if len(copy) < len(contents)}
    return copies


def _cached_brotli(contents: bytes) -> bytes:
    if len(contents) < _WORTH_CACHING:
        return _brotli(contents)
    kept = runtime_cache() / f"{short_hash(contents)}.br"
    if not kept.is_file():
        runtime.note(f"Compressing {len(contents):,} bytes with Brotli (once)...")
        with replacing(kept) as draft:
            draft.write_bytes(_brotli(contents))
    return kept.read_bytes()


def _brotli(contents: bytes) -> bytes:
    command = [runtime.find_program("node"), "--eval", _BROTLI]
    run = subprocess.run(command, input=contents, capture_output=True)
    if run.returncode:
        raise ToolError(
            f"Brotli failed (status {run.returncode}): check that Node.js is version 20 or later"
        )
    return run.stdout
