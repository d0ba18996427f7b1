"""Plays both builds, online and offline, under a real nginx with the manual's configuration."""

import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.commands import run_war
from tests.support.player import OFFLINE_READY, Player, rig
from tests.support.releases import play_to_the_end
from tests.support.stacking import ONE_WAR
from war.tools.build.bundles import RUNTIMES
from war.tools.errors import ToolError
from war.tools.folders import SITE

CONFIGURATION = """include /etc/nginx/modules-enabled/*.conf;
daemon off; master_process off; pid {root}/nginx.pid; error_log stderr;
events {{}}
http {{ access_log off; server {{ listen 127.0.0.1:{port};
add_header X-Site own; {example} }} }}"""


@contextmanager
def nginx(root):
    """Yield the address of `root`/war, with no slash."""
    program = shutil.which("nginx")
    if not program:
        raise ToolError("no nginx on PATH: apt-get install nginx libnginx-mod-http-brotli-static")
    manual = (SITE / "docs/hosting.md").read_text("utf-8")
    example = re.search("```nginx\n(.*?)```", manual, re.S)[1].replace("/srv", str(root))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (root / "nginx.conf").write_text(CONFIGURATION.format(root=root, port=port, example=example))
    with subprocess.Popen([program, "-e", "stderr", "-c", root / "nginx.conf"]) as server:
        try:
            while not (root / "nginx.pid").exists():
                if server.poll() is not None:
                    raise ToolError("nginx did not start: see the message above")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/war"
        finally:
            server.terminate()


def play(browser, root):
    """Returns how the WebAssembly was compressed on its way."""
    player = Player(browser.new_page())
    rig(player.page.context, ONE_WAR)
    responses = []
    player.page.on("response", lambda response: responses.append(response))
    with nginx(root) as address:
        play_to_the_end(player.visit(address + "?start=1"))
        player.expect(OFFLINE_READY)
    play_to_the_end(player.visit(address + "?start=1"))
    sent = {it.url.removeprefix(address): it.headers for it in reversed(responses) if it.ok}
    for path, headers in sent.items():
        is_kept = "max-age" in headers["cache-control"]
        if "x-site" not in headers or is_kept != path.startswith("/assets/"):
            raise ToolError(f"{path} came with the wrong headers: {headers}")
    return next(it.headers.get("content-encoding") for it in responses if it.url.endswith(".wasm"))


def main(_arguments):
    encodings = []
    with sync_playwright() as playwright:
        for runtime in RUNTIMES:
            with tempfile.TemporaryDirectory() as root:
                built = run_war(
                    "build", "--runtime", runtime, "--precompress", "--out", root + "/war"
                )
                if built.returncode:
                    raise ToolError(built.stderr.strip())
                encodings.append(play(launch(playwright), Path(root)))
                print(f"{runtime}: played online and offline; sent as {encodings[-1]}")
    return int(set(encodings) != {"br"})
