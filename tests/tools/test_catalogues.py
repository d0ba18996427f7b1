"""How the build checks the catalogues, and what it makes of them."""

import json
import re

import pytest

from war.tools.build import catalogues
from war.tools.build.languages import add_languages
from war.tools.build.page import Page
from war.tools.errors import ToolError
from war.tools.kit.brand import Brand

ENGLISH = {
    "_note": "For translators.",
    "language": {"name": "English", "dir": "ltr"},
    "about": {"title": "War", "short_title": "War", "description": "Higher wins"},
    "end": {
        "again": "<Again> </script>",
        "wins": "{{name}} wins",
        "wars_one": "One war",
        "wars_other": "{{count}} wars",
    },
}
MARKUP = """<title></title><meta name="description" content="">
<link rel="manifest" href="static/manifest.webmanifest">
<script type="application/json" id="languages">{}</script>
<b data-t="end.again"></b><i data-t="end.wins"></i><u data-t="end.wars"></u>"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    def write_catalogue(name, contents):
        is_raw = isinstance(contents, bytes)
        (tmp_path / name).write_bytes(contents if is_raw else json.dumps(contents).encode())

    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    write_catalogue("en.json", ENGLISH)
    return write_catalogue


def page_with(markup, title=None):
    page = Page()
    page.markup = markup
    add_languages(page, Brand(name=title))
    return page, json.loads(re.search('id="languages">(.*?)</script>', page.markup)[1])


@pytest.mark.parametrize(
    ("name", "contents", "fault"),
    [
        ("fr.json", b'{"end": {"wins": "a",}}', "is not a catalogue.*line 1 column 2[12]"),
        ("fr.json", '{"end": "é"}'.encode("cp1252"), "is not a catalogue in JSON and UTF-8"),
        ("fr.json", b"[" * 100_000, "is not a catalogue"),
        ("fr.json", [], "must be one object"),
        ("fr.json", b'{"end": {"again": "a", "again": "b"}}', "end.again is there twice"),
        ("fr.json", {"end.again": "a"}, "end.again has a dot"),
        ("fr.json", {"end": {"again": ["a"]}}, "end.again is not a string"),
        ("fr.json", {"end": {"agian": "a"}}, "end.agian is not in en.json"),
        ("fr.json", {"end": {"wins": "{{nom}} gagne"}}, "end.wins has .*{{nom}}.*{{name}}"),
        ("fr.json", {"end": {"wins": "Gagné"}}, "end.wins has the placeholders none"),
        ("fr.json", {"end": {"wars_one": "{{name}}"}}, "end.wars_one has .*English has none"),
        ("en.json", {"end": {"wins": "{{name} wins"}}, "end.wins has a broken placeholder"),
        ("de.json", {"end": {"wars_few": "a"}}, "end.wars_few is a plural form .* one, other"),
        ("ar.json", {"language": {"dir": "right"}}, "language.dir must be ltr or rtl"),
        ("fr.json", {"end": {"again": "\ud83c"}}, "end.again holds half a character"),
        ("fr (1).json", {}, "must be a language's code"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_catalogue_stops_the_build_with_its_file_and_key(write, name, contents, fault):
    write(name, contents)
    with pytest.raises(ToolError, match=f"{re.escape(name)}.*{fault}"):
        page_with(MARKUP)


def test_a_file_adds_a_language_and_english_alone_is_in_the_page(write):
    arabic = {
        "language": {"name": "العربية", "dir": "rtl"},
        "about": {"title": "حرب"},
        "end": {"again": "", "wins": "فاز {{ name }}", "wars_two": "حربان"},
    }
    write("ar.json", json.dumps(arabic, ensure_ascii=False).encode("utf-8-sig"))
    write("pt_BR.json", {})
    page, entries = page_with(MARKUP)
    assert list(entries) == ["en", "ar", "pt-BR"]
    assert entries["en"]["words"] | {"_note": ENGLISH["_note"]} == ENGLISH
    assert entries["ar"]["name"] == "العربية"
    sent, manifest = (json.loads(page.assets[entries["ar"][key]]) for key in ("file", "manifest"))
    assert sent["end"] == {"wins": "فاز {{name}}", "wars_two": "حربان"}
    assert [manifest[key] for key in ("name", "short_name", "dir")] == ["حرب", "War", "rtl"]
    filled = re.findall(r'data-t="[^"]+">([^<]*)', page.markup)
    assert filled == ["&lt;Again&gt; &lt;/script&gt;", "", ""]


def test_a_publishers_title_holds_in_every_language(write):
    write("fr.json", {"about": {"title": "Bataille"}})
    page, entries = page_with(MARKUP, "Mine")
    assert json.loads(page.assets[entries["fr"]["file"]])["about"]["title"] == "Mine"
    assert json.loads(page.assets[entries["fr"]["manifest"]])["name"] == "Mine"


def test_a_key_in_the_page_must_be_in_english(write):
    with pytest.raises(ToolError, match=r"index\.html needs end\.gone, which is not in en\.json"):
        page_with(MARKUP + '<p data-t="end.gone"></p>')
