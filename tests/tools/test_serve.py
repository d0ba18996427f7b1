import gzip
import http.client
import re
import zlib
from urllib.parse import urlsplit

import pytest

from tests.support.commands import copy_checkout, edit, serving

pytestmark = pytest.mark.builds


def get(address, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def address():
    with serving("--runtime", "micropython") as address:
        yield address


def test_it_serves_the_tuned_build_compressed_on_loopback(address):
    assert address.startswith("http://127.0.0.1:")
    page = get(address, "/?start=1")[2].decode()
    wasm = re.search(r'assets/[^"]+/micropython\.wasm', page)[0]
    status, headers, body = get(address, "/" + wasm, **{"Accept-Encoding": "gzip"})
    assert (status, headers["Content-Type"]) == (200, "application/wasm")
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert gzip.decompress(body).startswith(b"\0asm")
    assert b"Embedding War" in get(address, "/static/demo/")[2]


@pytest.mark.parametrize(
    "path",
    [
        "/.git/HEAD",
        "/pyproject.toml",
        "/war/tools/cli.py",
        "/assets/../LICENSE",
        "/%2e%2e/",
        "/sw.js",
    ],
)
def test_it_gives_out_the_game_alone(address, path):
    assert get(address, path)[0] == 404


def test_an_edit_shows_at_the_next_reload_and_a_broken_one_says_why(tmp_path):
    source = copy_checkout(tmp_path) / "war/engine/cards.py"
    with serving("--runtime", "micropython", cwd=tmp_path) as address:
        source.write_bytes(source.read_bytes() + b'CHEER = "Hooray!"\n')
        archive = re.search(r"assets/war-[\w/.]+", get(address, "/")[2].decode())[0]
        assert b"Hooray!" in zlib.decompress(get(address, "/" + archive)[2])
        edit(source, '"Hooray!"', '"Hooray!')
        status, _, body = get(address, "/")
        assert status == 500
        assert b"cards.py, line" in body
