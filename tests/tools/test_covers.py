"""The covers that `python -m tests pictures` draws."""

import re
from xml.etree import ElementTree

import pytest

from tests.checks.covers import COVERS, SOCIAL, cover
from war.tools.folders import SITE


def test_the_manual_lists_each_size():
    manual = (SITE / "docs/hosting.md").read_text("utf-8")
    listed = re.findall(r"`([a-z-]+)-(\d+)x(\d+)\.png`", manual)
    assert listed == [
        (name, str(width), str(height)) for name, (width, height, _) in COVERS.items()
    ]


@pytest.mark.parametrize("design", [*COVERS.values(), SOCIAL], ids=[*COVERS, "social"])
def test_every_part_that_a_cover_names_is_still_in_the_art(design):
    svg = cover(*design)
    parts = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
    assert (
        {"mascot-0-cheer", "court-K"} <= set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= parts
    )
