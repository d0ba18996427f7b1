"""The options that `war build` has for a publisher."""

import json
import re
import shlex
import struct
from html.parser import HTMLParser

import pytest

from tests.support.commands import complaint
from tests.support.releases import published
from war.tools import cli
from war.tools.folders import SITE
from war.tools.kit.brand import Brand
from war.tools.kit.publisher import Publisher


class Head(HTMLParser):
    """`tags` has each tag's attributes, and its text as "text"."""

    def __init__(self, files):
        super().__init__()
        self.tags = []
        self.feed(files["index.html"].decode().partition("</head>")[0])

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, data):
        if self.tags:
            self.tags[-1]["text"] += data.strip()

    def one(self, **wanted):
        (tag,) = (tag for tag in self.tags if wanted.items() <= tag.items())
        return tag


@pytest.fixture
def read(war, monkeypatch, tmp_path):
    """What the build is given for these options."""

    def read_options(*options):
        given = []
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(
            cli, "build_site", lambda _, __, publisher, ___: given.append(publisher) or {}
        )
        monkeypatch.setattr(cli, "write_site", lambda *_: None)
        run = war("build", *options, "--out", tmp_path / "site")
        assert (run.returncode, run.stderr) == (0, "")
        return given[0]

    return read_options


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org/war/", "https://example.org/war/"),
        (" HTTPS://Example.ORG/War#top ", "https://example.org/War/"),
        ("example.org", "https://example.org/"),
        ("http://example.org:8080/index.html", "http://example.org:8080/index.html"),
        ('bücher.example/my "war"', "https://xn--bcher-kva.example/my%20%22war%22/"),
    ],
)
def test_an_address_as_people_type_it(read, typed, address):
    assert read("--url", typed).url == address


def test_names_lose_their_stray_spaces_and_scripts_keep_their_order(read, tmp_path):
    (tmp_path / "b.js").write_text("first()", "utf-8-sig")
    (tmp_path / "a.js").write_text("second()")
    scripts = [word for name in "bab" for word in ("--script", tmp_path / f"{name}.js")]
    given = read("--title", " My\n War ", "--storage-name", "cafe\u0301 ", *scripts)
    assert given == Publisher(
        scripts=(b"first()", b"second()"), storage_name="caf\u00e9", brand=Brand(name="My War")
    )


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--script", "no/such.js", "cannot read 'no/such.js'"),
        ("--script", SITE / "static", "cannot read"),
        ("--script", SITE / "static/art/social.png", "not text in UTF-8"),
        ("--title", " ", "1 to 200 characters"),
        ("--title", "a\x07", "not text"),
        ("--storage-name", "n" * 201, "1 to 200 characters"),
        ("--url", "", "not a web address"),
        ("--url", "javascript:alert(1)", "not a web address"),
        ("--url", "ftp://example.org/", "not a web address"),
        ("--url", "https://my site/", "not a web address"),
    ],
)
def test_a_bad_option_is_one_line_and_writes_nothing(war, tmp_path, option, value, cause):
    line = complaint(war("build", "--out", tmp_path / "site", option, value), 2)
    assert (option in line, cause in line, list(tmp_path.iterdir())) == (True, True, [])


@pytest.mark.builds
def test_an_address_adds_a_canonical_link_and_a_picture_for_previews():
    title, url = '"><b>&amp;', "https://example.org/war/"
    files = published(title=title, url=url)
    head = Head(files)
    graph = {tag["property"]: tag["content"] for tag in head.tags if "property" in tag}
    game = json.loads(head.one(type="application/ld+json")["text"])
    assert head.one(rel="canonical")["href"] == graph["og:url"] == game["url"] == url
    assert head.one(tag="title")["text"] == graph["og:title"] == game["name"] == title
    assert head.one(name="description")["content"] == graph["og:description"]
    picture = files[graph["og:image"].removeprefix(url)]
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


@pytest.mark.builds
def test_with_no_options_the_page_is_a_game_that_names_no_other_site():
    head = Head(published())
    assert "VideoGame" in json.loads(head.one(type="application/ld+json")["text"])["@type"]
    assert [tag for tag in head.tags if "property" in tag or tag.get("rel") == "canonical"] == []
    assert re.findall(rb'(?:src|href)="(?:https?:)?//', published()["index.html"]) == []
    assert [path for path in published() if "social" in path] == []


def test_the_commands_in_the_manual_are_understood_in_any_folder(read, tmp_path):
    (tmp_path / "brand.toml").touch()
    manual = (SITE / "docs/hosting.md").read_text("utf-8")
    commands = re.findall(r"^war build (.*)$", manual, re.M)
    assert [len(read(*shlex.split(command)).scripts) for command in commands] == [1, 1, 1, 0, 0]


@pytest.mark.parametrize("portal", ["poki", "crazygames"])
def test_a_portal_is_its_script_and_a_name_for_saves(read, portal):
    spelt_out = ("--storage-name", "war", "--script", f"static/portals/{portal}.js")
    assert read("--portal", portal) == read(*spelt_out) == read("--portal", portal, *spelt_out)


def test_other_options_override_a_portals_and_a_brands(read, tmp_path):
    (tmp_path / "brand.toml").write_text('name = "Zap"')
    itch = ("--portal", "itch", "--brand", "brand.toml")
    assert read(*itch).storage_name == "war-Zap"
    given = read(*itch, "--storage-name", "mine", "--title", "Zip")
    assert (given.storage_name, given.brand.name) == ("mine", "Zip")


def test_pokis_script_asks_for_every_name_that_an_address_can_have():
    table = (
        (SITE / "docs/reference.md").read_text("utf-8").split("\n## Address\n")[1].split("\n## ")[0]
    )
    names = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", table, re.M)))
    script = (SITE / "static/portals/poki.js").read_text("utf-8")
    assert "deal" in names
    assert set(names) <= set(re.search("IN_A_LINK = `(.*?)`", script, re.S)[1].split())
