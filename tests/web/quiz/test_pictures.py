"""Every picture that a wrong answer can be shown: true, marked, and large enough to read."""

import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tests.text.test_lessons import comparison_of
from war.learn.facts import turns_of
from war.learn.plan import LESSONS, NAMES, Plan
from war.web.table.quiz.explanations import PICTURES, value_picture, winner_picture
from war.web.table.quiz.shapes import DIGIT, FONT, HEIGHT, WIDTH

CHARACTERS = (5, 1, 11, 3)


def every_value(lesson):
    for upto in range(5, 21) if lesson == "bonds" else [20]:
        plan = Plan(lesson=lesson, upto=upto)
        for turn in turns_of(plan):
            yield plan, turn, ElementTree.fromstring(value_picture(plan, turn))


def winners(plan, *turns):
    comparison = comparison_of(plan, *turns)
    return ElementTree.fromstring(winner_picture(plan, comparison, CHARACTERS, comparison.seats))


def shapes(group, tag, kind=None):
    return [it for it in group.iter(tag) if kind is None or kind in it.get("class").split()]


def texts(group, kind=None):
    return [it.text for it in shapes(group, "text", kind)]


def assert_legible(svg, tallest):
    """No number lies on another or off the picture, in the widest font."""
    _, _, width, height = map(float, svg.get("viewBox").split())
    assert width <= WIDTH + 2 and height <= tallest + 2
    for group in svg.findall("g") or [svg]:
        places = [
            (float(it.get("x")), float(it.get("y")), len(it.text.replace(" ", "")) * DIGIT / 2)
            for it in group.iter("text")
        ]
        assert all(x - half >= -1 and x + half <= width for x, _, half in places)
        for (x, y, half), (other_x, other_y, other_half) in combinations(places, 2):
            assert abs(x - other_x) >= half + other_half or abs(y - other_y) >= FONT


def test_every_lesson_has_its_picture():
    assert {lesson.picture for lesson in LESSONS} == set(PICTURES)


@pytest.mark.parametrize(
    ("lesson", "answer"),
    [
        ("adding", lambda turn, upto: turn[0] + turn[1]),
        ("taking", lambda turn, upto: max(turn) - min(turn)),
        ("times", lambda turn, upto: turn[0] * turn[1]),
        ("bonds", lambda turn, upto: upto - turn[0]),
    ],
)
def test_the_answer_to_every_value_is_marked_and_legible(lesson, answer):
    for plan, turn, svg in every_value(lesson):
        assert texts(svg, "answer") == [str(answer(turn, plan.upto))], turn
        assert_legible(svg, HEIGHT)


def test_ten_frames_count_on_from_the_larger_number():
    for _, turn, svg in every_value("adding"):
        assert len(shapes(svg, "circle", "own")) == max(turn)
        assert texts(svg) == [str(count) for count in range(max(turn), sum(turn) + 1)]
        assert len(shapes(svg, "rect", "cell")) in (10, 20, 30, 40)


def test_a_frame_has_as_many_places_as_the_number_to_make():
    for plan, (filled,), svg in every_value("bonds"):
        assert len(shapes(svg, "rect", "cell")) == plan.upto
        assert len(shapes(svg, "circle", "own")) == filled
        assert texts(svg) == [str(count + 1) for count in range(plan.upto - filled)]


def test_a_number_line_hops_from_the_larger_number_to_the_answer():
    for _, turn, svg in every_value("taking"):
        hops = [it.get("d") for it in shapes(svg, "path", "hop") if "q" in it.get("d")]
        start, end = shapes(svg, "circle")[0], shapes(svg, "text", "answer")[0]
        assert len(hops) == min(turn) and str(max(turn)) in texts(svg)
        landing = float(hops[-1][1:].split()[0]) + float(hops[-1].split()[-2])
        assert hops[0].startswith("M" + start.get("cx"))
        assert landing == pytest.approx(float(end.get("x")), abs=0.2)


def test_an_array_has_a_dot_for_every_one():
    for _, (first, last), svg in every_value("times"):
        assert len({(it.get("cx"), it.get("cy")) for it in shapes(svg, "circle")}) == first * last
    drawn = {turn: texts(svg) for _, turn, svg in every_value("times")}
    assert drawn[8, 9] == ["8", "16", "24", "32", "40", "48", "56", "64", "72"]
    assert drawn[12, 17] == ["12 × 10 =", "120", "12 × 7 =", "84", "204"]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("lesson", NAMES)
def test_whatever_wins_is_marked_in_its_character_s_colour(lesson, seats):
    plan, chance = Plan(lesson=lesson, upto=20), random.Random(seats)
    turns = turns_of(plan)
    for dealt in [[turns[-1]] * seats] + [chance.choices(turns, k=seats) for _ in range(40)]:
        svg = winners(plan, *dealt)
        marked = [it.get("class") for it in svg.findall("g") if shapes(it, "rect", "best")]
        assert marked == [f"colour-{CHARACTERS[at]}" for at in comparison_of(plan, *dealt).best]
        assert_legible(svg, 124)


def test_counters_rods_and_bars_show_their_values():
    rows = winners(Plan(lesson="bigger", upto=20), (20,), (1,), (13,)).findall("g")
    assert [len(shapes(row, "circle")) for row in rows] == [20, 1, 13]
    rows = winners(Plan(lesson="tens"), (3, 7), (7, 3)).findall("g")
    counts = [[len(shapes(row, "rect", kind)) for kind in ("rod", "cube")] for row in rows]
    assert counts == [[3, 7], [7, 3]]

    def length(row, *kinds):
        return sum(float(it.get("width")) for kind in kinds for it in shapes(row, "rect", kind))

    rows = winners(Plan(lesson="fractions", upto=20), (4, 3), (15, 20)).findall("g")
    assert [texts(row) for row in rows] == [["3", "4"], ["15", "20"]]
    assert length(rows[0], "own", "cell") == pytest.approx(length(rows[1], "own", "cell"), abs=1)
    assert length(rows[0], "own") == pytest.approx(length(rows[1], "own"), abs=1)
    rows = winners(Plan(lesson="times", upto=20), (12, 20), (6, 10)).findall("g")
    assert length(rows[0], "own") == pytest.approx(4 * length(rows[1], "own"), abs=1)
