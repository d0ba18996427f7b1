"""Brotli and gzip copies of a site's files, for a server to send in their place."""

import gzip

from war.tools import runtime
from war.tools.build.assets import Files
from war.tools.build.cache import cached

# Node's default is the highest quality.
_BROTLI = "process.stdin.pipe(require('zlib').createBrotliCompress()).pipe(process.stdout)"
# The largest of the runtime's files takes half a minute.
_WORTH_CACHING = 400_000


def compressed_copies(files: Files) -> Files:
    """By path, each copy that is smaller than its file."""
    copies: Files = {}
    for path, contents in files.items():
        both = {".br": _brotli(contents), ".gz": gzip.compress(contents, 9, mtime=0)}
        copies |= {path + end: copy for end, copy in both.items() if len(copy) < len(contents)}
    return copies


def _brotli(contents: bytes) -> bytes:
    def compress() -> bytes:
        return runtime.run_node("Brotli", ["--eval", _BROTLI], contents)

    if len(contents) < _WORTH_CACHING:
        return compress()
    runtime.note(f"Compressing {len(contents):,} bytes with Brotli...")
    return cached(b"brotli" + contents, compress)
