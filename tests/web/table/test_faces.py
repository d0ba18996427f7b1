"""The cards' markup, and the art that it and the page draw on."""

import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from war.web.table.faces import back, face

ART = Path(__file__).parents[3] / "static/art"
INLINED = ["cards", "characters", "pictures"]
STANDALONE = ["stickers", "help-battle", "help-war"]
NUMBERS = [str(number) for number in range(1, 11)]
TEENS = [str(number) for number in range(11, 21)]
MOODS = ["calm", "tense", "cheer", "droop", "gasp", "clap", "sleep"]


def art(*names):
    return "".join((ART / f"{name}.svg").read_text("utf-8") for name in names)


def ids(markup):
    return re.findall(r' id="([^"]+)"', markup)


def references(markup):
    return set(re.findall(r'(?:href="|url\()#([^")]+)', markup))


def pips(markup):
    paths = ElementTree.fromstring(markup).iter("path")
    lines = [path.get("d") for path in paths if "#suit-" in path.get("marker-mid", "")]
    return sum(len(line.split()) - 2 for line in lines)


def every_card():
    yield from (face(rank, suit, rank, False) for rank in [*NUMBERS, *"JQKA"] for suit in "CDHS")
    yield from (face(rank, "H", rank, True) for rank in NUMBERS + TEENS)
    yield from (face("X", suit, "X", False) for suit in "RB")
    yield from (face("K", "S", letter, False) for letter in "BCDRSV")
    yield from map(back, range(12))


def test_every_card_is_its_own_small_picture_made_of_parts_that_exist():
    cards, parts = list(every_card()), set(ids(art("cards")))
    assert len(set(cards)) == len(cards)
    for card in cards:
        assert references(card) <= parts
        assert len(list(ElementTree.fromstring(card).iter())) <= 12
        assert "<text" not in card


@pytest.mark.parametrize("rank", NUMBERS)
def test_a_child_who_counts_every_pip_gets_the_rank(rank):
    assert pips(face(rank, "H", rank, False)) == int(rank)
    assert face(rank, "H", rank, True).count("h.1") == int(rank)


def test_a_child_who_counts_two_frames_gets_the_number():
    assert [str(face(rank, "H", rank, True).count("h.1")) for rank in TEENS] == TEENS


def test_a_court_keeps_its_figure_under_another_letter():
    used = references(face("Q", "H", "D", False))
    assert {"court-Q", "rank-D"} <= used
    assert "rank-Q" not in used


@pytest.mark.parametrize("letter", ["م", "Kn", "<b>&"])
def test_a_letter_with_no_glyph_stays_text(letter):
    card = ElementTree.fromstring(face("K", "S", letter, False))
    assert [text.text for text in card.iter("text")] == [letter, letter]


def test_every_character_has_every_mood():
    wanted = {f"mascot-{character}-{mood}" for character in range(12) for mood in MOODS}
    assert wanted <= set(ids(art("characters")))


@pytest.mark.parametrize("names", [INLINED, *([name] for name in STANDALONE)], ids="+".join)
def test_art_is_whole_and_needs_no_inline_style(names):
    markup = art(*names)
    ElementTree.fromstring(f"<page>{markup}</page>")
    assert len(set(ids(markup))) == len(ids(markup))
    assert references(markup) <= set(ids(markup))
    assert not re.search(r"<style| style=|<filter|<mask|Gradient", markup)


def test_the_art_is_light():
    assert sum(len(gzip.compress(art(name).encode())) for name in INLINED + STANDALONE) <= 20_000
