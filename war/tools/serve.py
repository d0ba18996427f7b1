"""Serves the tuned build from memory, so no other file can be given out."""

import errno
import gzip
import socket
import sys
import threading
import webbrowser
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from war.tools.build.assets import Files
from war.tools.build.catalogues import LOCALES
from war.tools.build.release import PAGE
from war.tools.build.site import build_site
from war.tools.errors import ToolError
from war.tools.folders import PACKAGE, SITE

DEMO = "static/demo/index.html"
MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@lru_cache(maxsize=64)
def compressed(contents: bytes) -> bytes:
    return gzip.compress(contents, 6, mtime=0)


class LiveSite:
    """The build, made again when the page is asked for and a source file has changed."""

    def __init__(self, runtime_name: str) -> None:
        self._runtime_name = runtime_name
        self._lock = threading.Lock()
        self._stamps: object = None
        self.files: Files = {}

    def refresh(self) -> None:
        with self._lock:
            watched = [SITE / PAGE, SITE / "pyscript.toml", *(SITE / "static").rglob("*")]
            watched += [*PACKAGE.rglob("*.py"), *LOCALES.glob("*.json")]
            stamps = {path: path.stat().st_mtime_ns for path in watched}
            if stamps != self._stamps:
                files = build_site(self._runtime_name, offline=False)
                self.files = {**files, DEMO: (SITE / DEMO).read_bytes()}
                self._stamps = stamps


class Server(ThreadingHTTPServer):
    # On Windows, reusing an address would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, host: str, port: int, site: LiveSite) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.site = site
        super().__init__((host, port), Handler)

    def server_bind(self) -> None:
        # HTTPServer's own looks the machine's name up, which can take seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        path = (path + PAGE if path.endswith("/") else path).removeprefix("/")
        try:
            if path == PAGE:
                self.server.site.refresh()
        except (ToolError, OSError) as fault:
            self._send(500, "error.txt", f"The build failed: {fault}\n".encode())
            return
        contents = self.server.site.files.get(path)
        if contents is None:
            self._send(404, "error.txt", b"Not found\n")
        else:
            self._send(200, path, contents)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet, so that the address stays in sight."""

    def _send(self, status: int, path: str, contents: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", MEDIA_TYPES[PurePosixPath(path).suffix])
        is_hashed = path.startswith("assets/")
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if is_hashed else "no-cache"
        )
        # A sandboxed frame has no origin, so to it even the game's own files are foreign.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Vary", "Accept-Encoding")
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            contents = compressed(contents)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(contents)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(contents)


def serve(host: str, port: int, runtime_name: str, open_browser: bool) -> None:
    """Serve until interrupted."""
    site = LiveSite(runtime_name)
    with _listen(host, port, site) as server:
        site.refresh()
        name = (
            "localhost" if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        )
        address = f"http://{name}:{server.server_address[1]}/"
        print(f"War is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A text browser would hold this thread until it quits.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            return


def _listen(host: str, port: int, site: LiveSite) -> Server:
    try:
        return Server(host, port, site)
    except (OSError, TypeError, UnicodeError) as fault:
        if isinstance(fault, OSError) and fault.errno == errno.EADDRINUSE:
            raise ToolError(f"port {port} is in use: choose another, or --port 0 for any") from None
        cause = getattr(fault, "strerror", None) or fault
        raise ToolError(
            f"cannot listen on {host!r}, port {port} ({cause}): check --host and --port"
        ) from None
