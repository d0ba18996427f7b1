"""The service worker, with the list of one release's files."""

import base64
import hashlib
import json
import re
from collections.abc import Collection

from war.tools.build.assets import Files, mark_of, short_hash
from war.tools.build.page import script_of

PAGE = "index.html"
WORKER = "sw.js"
NOTICES = "NOTICES.txt"


def as_release(page: str, assets: Files, online_only: Collection[str]) -> Files:
    """The page, marked at its end with the release's id, and the worker that keeps it offline."""
    worker = script_of("static/js/service-worker.js")
    release = short_hash((page + worker).encode())
    body, end, rest = page.rpartition("</body>")
    page = f'{body}<span hidden data-release="{release}"></span>\n{end}{rest}'
    proofs = {path: _proof(assets[path]) for path in sorted(assets) if path not in online_only}
    listing = json.dumps({"id": release, "files": proofs, "online": sorted(online_only)})
    return {PAGE: page.encode(), WORKER: f"const RELEASE = {listing};\n{worker}\n".encode()}


def files_listed_in(worker: str) -> set[str]:
    """The paths of the build that this service worker belongs to; none if it is not one of ours."""
    listing = re.match(r'const RELEASE = \{"id": "\w+", "files": (\{.*)\};\n', worker)
    paths = re.findall(r'"(assets/[^"]+)"', listing[1]) if listing else []
    return {PAGE, WORKER, NOTICES, *paths} if paths else set()


def _proof(contents: bytes) -> str:
    return mark_of(contents) or base64.b64encode(hashlib.sha256(contents).digest()).decode()
