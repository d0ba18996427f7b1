"""A brand file, and what a build makes of it."""

import json
import re
import sys
from xml.etree import ElementTree

import pytest

from tests.support.commands import complaint
from tests.support.releases import published
from war.tools.folders import SITE
from war.tools.kit.brand import Brand, read_brand

PNG = (SITE / "static/icons/maskable-192.png").read_bytes()
SVG = """<?xml version="1.0"?><?xml-stylesheet href="more.xsl"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" onload="run()">
<script>run()</script><h:script xmlns:h="http://www.w3.org/1999/xhtml">run()</h:script>
<a x:href="javascript:run()"><set attributeName="href" to="javascript:run()"/><use x:href="#é"/></a>
<foreignObject><p>run()</p></foreignObject><circle id="é" r="9" onclick="run()"/></svg>"""
NAME = 'Zap <b>"Café" $& \\1</script>'
WHOLE = f"""name = {json.dumps(NAME, ensure_ascii=False)}
logo = 'art\\logo.svg'
icon = "art/icon.png"
card_back = "art/logo.svg"
choices = "https://example.org/war/?Length=Full&amp;limit=75& down=1&players=person,computer"
hide = ["Learn", "share"]

[colours]
felt = "#12234A"
panel = "234"
"""


@pytest.fixture
def brand_file(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/logo.svg").write_text(SVG, "utf-8-sig")
    (tmp_path / "art/icon.png").write_bytes(PNG)
    (tmp_path / "art/short.png").write_bytes(PNG[:500])
    (tmp_path / "art/wide.png").write_bytes((SITE / "static/art/social.png").read_bytes())

    def write(text, encoding="utf-8", newline="\n"):
        (tmp_path / "brand.toml").write_text(text, encoding, newline=newline)
        return tmp_path / "brand.toml"

    return write


def test_it_reads_the_same_as_notepad_saves_it(brand_file):
    brand = read_brand(brand_file(WHOLE))
    assert read_brand(brand_file(WHOLE, "utf-8-sig", "\r\n")) == brand
    assert (brand.name, brand.hide, brand.icon.sizes) == (NAME, ("learn", "share"), "192x192")
    assert brand.choices == "length=full&limit=75&down=1&players=person,computer"
    assert brand.colours == {"felt": "#12234a", "panel": "#223344"}
    assert read_brand(brand_file("")) == Brand()


def test_a_publishers_svg_keeps_its_drawing_and_nothing_that_runs(brand_file):
    sent = read_brand(brand_file(WHOLE)).logo.contents
    assert (b"run()" in sent, b"more.xsl" in sent) == (False, False)
    kept = [
        (it.tag.partition("svg}")[2], *it.attrib.values()) for it in ElementTree.XML(sent).iter()
    ]
    assert kept == [("svg",), ("a",), ("use", "#é"), ("circle", "é", "9")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('nmae = "Zap"', "'nmae' is unknown: did you mean name?"),
        ('[colors]\nfelt = "#123"', "'colors' is unknown: did you mean colours?"),
        ('[colours]\nfelt-war = "#123"', "colours: 'felt-war' is unknown: did you mean felt_war?"),
        ('[colours]\nhide = ["lab"]', "hide belongs above the line [colours]"),
        ('colours = "blue"', "colours: it must be a table"),
        ('[colours]\nfelt = "red; x"', "colours: felt: 'red; x' is not a colour"),
        ('[colours]\nfelt = "#ffe"', "felt (#ffffee) and its light words"),
        ('[colours]\nfelt_war = "#f88"', "felt_war (#ff8888) and its light words"),
        ('[colours]\naccent = "#333"', "accent (#333333) and its dark words"),
        ('[colours]\npanel = "#808080"', "panel (#808080) and its dark words"),
        ('[colours]\naccent = "#f70"', "accent (#ff7700) and felt (#11695e) are too alike"),
        ('[colours]\nfelt = "#124"\nfelt_war = "#d02030"\naccent = "#f66"', "and felt_war"),
        ('icon = "art/wide.png"', "icon: it must be square, and is 1200x630"),
        ('hide = ["tactics"]\nchoices = "hand=3"', "hand=3 is part of tactics"),
        ('hide = ["learn"]\nchoices = "lesson=times"', "lesson=times is part of learn"),
        ("name = 7", "name: 7 must be text"),
        ('name = " "', "name: give it 1 to 200"),
        ("name = “Zap”", "line 1"),
        ('logo = "art\\logo.svg"', "with / in a path"),
        ('logo = "gone.svg"', "gone.svg: No such file"),
        ('icon = "brand.toml"', "not a whole picture"),
        ('card_back = "art/short.png"', "short.png is not a whole picture"),
        ('preview = "art/logo.svg"', "preview: link previews need a PNG"),
        ('hide = "lab"', "hide: it must be a list"),
        ('hide = ["labs"]', "hide: 'labs' is unknown: did you mean lab?"),
        ('choices = "lenght=full"', "choices: 'lenght' is not one of"),
        ('choices = "down=7"', "choices: down cannot be '7'"),
        ('choices = "players=computer,computer"', "players cannot be"),
        ('choices = "score=sum"', "score='sum' needs pack='numbers'"),
    ],
)
def test_a_fault_is_one_line_that_names_it(war, brand_file, tmp_path, text, cause):
    line = complaint(war("build", "--brand", brand_file(text), "--out", tmp_path / "site"), 2)
    assert ("brand.toml" in line, cause in line) == (True, True), line
    assert not (tmp_path / "site").exists()


def test_a_file_that_cannot_be_read(war, brand_file):
    assert "UTF-8" in complaint(war("covers", "--brand", brand_file(WHOLE, "utf-16")), 2)
    assert "No such file" in complaint(war("covers", "--brand", "no/such.toml"), 2)


def test_the_manuals_example_is_sound(brand_file, tmp_path):
    manual = (SITE / "docs/hosting.md").read_text("utf-8")
    example = re.search("```toml\n(.*?)```", manual, re.S)[1]
    for name in re.findall(r'"([\w/-]+\.(?:svg|png))"', example):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(PNG if name.endswith("png") else SVG.encode())
    assert len(read_brand(brand_file(example)).colours) == 4


def test_war_covers_does_not_need_the_preview_that_it_draws(war, brand_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    path = brand_file('preview = "covers/link-preview-1200x630.png"')
    assert "[covers]" in complaint(war("covers", "--brand", path), 1)
    assert "preview: cannot read" in complaint(war("build", "--brand", path), 2)


@pytest.mark.builds
def test_a_branded_build_has_nothing_left_of_the_games_own(brand_file):
    brand = read_brand(brand_file(WHOLE))
    files = published(brand=brand, url="https://example.org/")
    page = files["index.html"].decode()

    def block(name):
        return json.loads(re.search(f'id="{name}">(.*?)</script>', page, re.S)[1])

    assert block("brand") == {"name": NAME, "choices": brand.choices, "hide": ["learn", "share"]}
    assert "<b>" + NAME[7:] not in page
    for entry in block("languages").values():
        words = entry.get("words") or json.loads(files[entry["file"]])
        manifest = json.loads(files[entry["manifest"]])
        assert words["start"]["title"] == manifest["name"] == manifest["short_name"] == NAME
        assert not re.search(r"\bWar\b", json.dumps([words["about"], words["loader"]]))
        assert NAME in manifest["description"]
        assert [files["assets/" + icon["src"]] for icon in manifest["icons"]] == [PNG]
        assert manifest["theme_color"] == "#12234a"
    assert [path for path in files if re.search(r"maskable|icon-.*svg", path)] == []
    logo = re.search(r'<img id="logo" alt="" src="([^"]+)">', page)[1]
    backs = re.findall(r'id="back-\d+"[^>]*><use href="#blank"/><image href="([^"]+)"', page)
    assert len(backs) == page.count('id="back-') >= 4
    assert {files[path] for path in [logo, *backs]} == {brand.logo.contents}
    preview = re.search(r'og:image" content="https://example.org/([^"]+)', page)[1]
    assert files[preview] == (SITE / "static/art/social-wordless.png").read_bytes()


@pytest.mark.builds
def test_a_long_name_takes_two_lines_and_never_the_ribbons_colour(brand_file):
    text = 'name = "Zap & the <b>Great Clash"\n[colours]\nfelt = "#124"\nfelt_war = "#313"\n'
    files = published(brand=read_brand(brand_file(text + 'accent = "#f66"')))
    lines = re.findall("<tspan[^>]*>(.*?)</tspan>", files["index.html"].decode())
    assert lines == ["Zap &amp; the ", "&lt;b&gt;Great Clash"]
    (style,) = [data for path, data in files.items() if path.endswith(".css")]
    assert b"svg#logo{color:#fffaf0}" in style
