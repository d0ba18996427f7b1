"""The grid of facts, and how maths is written."""

from xml.etree import ElementTree

import pytest

from tests.support.fakes import WORDS
from war.learn.grid import Cell, Grid, grid_of
from war.learn.plan import NAMES, Plan
from war.web.screens.grid import grid_markup
from war.web.table.quiz.maths import maths


def drawn(lesson, grid):
    return ElementTree.fromstring(grid_markup(WORDS, lesson, grid))


def text_of(element):
    return "".join(element.itertext())


def test_each_cell_says_its_state_in_words_under_its_headings():
    figure = drawn("times", grid_of(Plan(lesson="times"), [("8*7", False), ("2*3", True)]))
    rows = [[text_of(cell) for cell in row] for row in figure.iter("tr")]
    assert text_of(figure.find("figcaption")) == "Times tables: 1 of 55 known"
    assert rows[0] == ["×", *map(str, range(1, 11))]
    assert (rows[7][0], rows[7][8], rows[8][7]) == ("7", "Learning", "Learning")
    assert (rows[2][3], rows[2][4]) == ("Known", "Not yet met")
    assert [text_of(it) for it in figure.iter("li")] == ["Known", "Learning", "Not yet met"]


@pytest.mark.parametrize("lesson", NAMES)
def test_every_lesson_has_a_whole_table(lesson):
    grid = grid_of(Plan(lesson=lesson, upto=20), [])
    lengths = [len(row) for row in drawn(lesson, grid).iter("tr")]
    assert lengths == [len(grid.columns) + 1] * (len(grid.rows) + 1)


def test_stored_text_stays_text():
    text = '"><b>1</b>/2 &amp;'
    figure = drawn("times", Grid([text], [text], [[Cell(fact=text, state="learning")]]))
    assert list(figure.iter("b")) == []
    assert [text_of(it) for it in figure.iter("th")] == [text, text]
    assert text in figure.find(".//td[@title]").get("title")


def test_a_fraction_is_stacked_and_still_reads_as_one():
    line = ElementTree.fromstring(maths("2/3 < 3/4"))
    assert [it.get("class") for it in line] == ["fraction", "fraction"]
    assert text_of(line) == "2/3 < 3/4"
