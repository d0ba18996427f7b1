"""`war covers`. tests/browser/test_publisher.py draws them."""

import re
import sys
from xml.etree import ElementTree

import pytest

from tests.support.commands import complaint
from war.tools.covers.art import COVERS, cover
from war.tools.folders import SITE
from war.tools.kit.brand import Brand


def test_the_manual_lists_each_size():
    manual = (SITE / "docs/hosting.md").read_text("utf-8")
    listed = set(re.findall(r"`([a-z-]+)-(\d+)x(\d+)\.png`", manual))
    assert listed == {
        (name, str(width), str(height)) for name, (width, height, _) in COVERS.items()
    }


@pytest.mark.parametrize("name", COVERS)
def test_every_part_that_a_cover_names_is_still_in_the_art_and_a_name_stays_text(name):
    svg = cover(*COVERS[name], Brand(name="<b>&"))
    drawing = ElementTree.fromstring(svg)
    used = set(re.findall(r'(?:href="|url\()#([\w-]+)', svg))
    assert {"mascot-0-cheer", "court-K"} <= used <= {it.get("id") for it in drawing.iter()}
    lines = [line.text for line in drawing.iterfind(".//*[@class='name']/*")]
    assert lines == ([] if name == "poki" else ["<b>&"])


def test_without_the_extra_it_says_so(war, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    assert '".[covers]"' in complaint(war("covers", "--out", tmp_path / "covers"), 1)
    assert list(tmp_path.iterdir()) == []
