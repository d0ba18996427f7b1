"""A plain static host on loopback, which can be slow, broken or really stopped."""

import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from war.tools.serve import MEDIA_TYPES, compressed


def with_python(files, source):
    """A site whose page runs this too, after the game's own start."""
    page = files["index.html"].replace(b"\nstart()\n", f"\nstart()\n{source}\n".encode())
    return files | {"index.html": page}


class Line:
    """One connection's worth of bandwidth, which every request shares."""

    def __init__(self, bits_a_second, latency):
        self.latency = latency
        self._bytes_a_second = bits_a_second / 8
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, count):
        with self._lock:
            # Up to 10 ms of oversleeping is made good, or the line would run below its rate.
            start = max(self._free_at, time.monotonic() - 0.01)
            self._free_at = done = start + count / self._bytes_a_second
        time.sleep(max(0, done - time.monotonic()))


class Host(ThreadingHTTPServer):
    """`faults` maps the end of a path to "missing", "short" or "stalled".

    `types` maps the end of a path to the Content-Type to send in place of the right one.
    With `has_front_page`, a missing file is answered with the site's page.
    Browsers are told to keep for good whatever has one of the endings in `cached`.
    `sent` lists each file sent, with its size on the wire, and `posted` the body of each POST.
    """

    request_queue_size = 64

    def __init__(self, files, folder="/", headers=None, line=None, gzip=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.put(files, folder)
        self.headers = headers or {}
        self.line = line
        self.gzip = gzip
        self.faults = {}
        self.types = {}
        self.has_front_page = False
        self.cached = ()
        self.sent = []
        self.posted = []
        self.folder = folder
        self.stopped = threading.Event()
        self.address = f"http://127.0.0.1:{self.server_address[1]}{folder}"
        self._connections = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def put(self, files, folder="/"):
        """Publish a site in place of whatever was in this folder."""
        others = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + path: data for path, data in files.items()}

    def process_request(self, request, client_address):
        self._connections.append(request)
        super().process_request(request, client_address)

    def handle_error(self, request, client_address):
        """A browser that hangs up is no fault of the host's."""

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()
            for connection in self._connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)


def _by_ending(values, path):
    return next((value for end, value in values.items() if path.endswith(end)), None)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server
        path = self.path.partition("?")[0]
        # A folder's page is served with or without the slash, and there is no redirect.
        if (page := path.removesuffix("/") + "/index.html") in host.files:
            path = page
        elif host.has_front_page and path not in host.files:
            path = host.folder + "index.html"
        fault = _by_ending(host.faults, path)
        if host.line:
            time.sleep(host.line.latency)
        if path not in host.files or fault == "missing":
            self.send_error(404)
            return
        body = host.files[path]
        if fault == "short":
            body = body[: len(body) // 2]
        # Like most plain hosts, this one says nothing about caching but gives a tag to check.
        tag = f'"{hash(body):x}"'
        is_unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(304 if is_unchanged else 200)
        self.send_header("ETag", tag)
        usual = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.send_header("Content-Type", _by_ending(host.types, path) or usual)
        for name, value in host.headers.items():
            self.send_header(name, value)
        if self.path.endswith(host.cached):
            self.send_header("Cache-Control", "max-age=31536000, immutable")
        if is_unchanged:
            self.end_headers()
            return
        if host.gzip:
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.sent.append((path, len(body)))
        if fault == "stalled":
            self.wfile.write(body[: len(body) // 2])
            host.stopped.wait()
        else:
            self._send(body)

    def do_POST(self):
        self.server.posted.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def _send(self, body):
        line = self.server.line
        step = 4096 if line else len(body) + 1
        for start in range(0, len(body), step):
            if line:
                line.carry(len(body[start : start + step]))
            self.wfile.write(body[start : start + step])

    def log_message(self, *_):
        pass
