"""The lessons, played through the page's public hooks. tests/learn has their logic."""

import re
from fractions import Fraction

import pytest

from tests.support.inspection import INSPECT, add_axe

pytestmark = [pytest.mark.online_only, pytest.mark.still]

SMALL_PHONE = {"width": 320, "height": 568}
WIDEST_FONT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontFamily = "DejaVu Sans"; })"""
# In pixels, as drawn.
SMALLEST_NUMBER = """Math.min(...[...document.querySelectorAll(".why text")].map((it) => {
  const { a, b } = it.getScreenCTM();
  return Math.hypot(a, b) * parseFloat(getComputedStyle(it).fontSize); }))"""


def question_of(player):
    return player.attribute("#war", "data-question")


def answer(player, is_right=True):
    """Works the open question out from its text."""
    text = question_of(player)
    if "," in text:
        values = [Fraction(value) for value in text.split(",")]
        seats = [seat for seat, value in enumerate(values) if value == max(values)]
        if (len(seats) > 1) == is_right:
            player.press("same")
        else:
            player.click(f'[data-card][data-answer="{seats[0]}"] >> nth=-1')
        return
    first, second = map(int, re.findall(r"\d+", text))
    worked = {"?": second - first, "+": first + second, "-": first - second, "*": first * second}
    value = next(value for sign, value in worked.items() if sign in text)
    player.page.keyboard.type(f"{value + (not is_right)}\n")


def play_out(player):
    """Returns every question that was asked."""
    asked = []
    player.wait()
    while player.state == "playing":
        if question_of(player):
            asked.append(question_of(player))
            answer(player)
        else:
            player.tap()
        player.wait()
    return asked


@pytest.mark.both_runtimes
def test_a_lesson_is_played_to_its_end_and_its_miss_is_there_to_practise(visit):
    player = visit("?lesson=times&tables=3,4&start=1", None)
    player.wait(), player.turn()
    missed = question_of(player)
    first, second = map(int, missed.split("*"))
    answer(player, is_right=False)
    assert player.each(".why circle", "1") == [1] * first * second
    assert player.each(".why text.answer", "it.textContent") == [str(first * second)]
    sums = [text for text in play_out(player) if "*" in text]
    assert sums[0] == missed and all({"3", "4"} & set(text.split("*")) for text in sums)
    assert f"{len(sums) - 1} of {len(sums)} right at the first try" in player.text(".marks h3")
    assert player.each(".marks .maths", "it.innerText") == [
        f"{first} × {second} = {first * second}"
    ]


@pytest.mark.parametrize(
    "query",
    [
        "pack=numbers&down=0&ask=1&score=product&deal=T109",
        "lesson=times&tables=12&upto=20&deal=FIT",
        "lesson=bonds&upto=20&mode=two&lang=de&deal=FIT",
        "lesson=taking&upto=20&lang=ar&deal=FIT",
        "lesson=fractions&upto=20&players=person,computer,computer,computer&lang=ar&deal=FIT",
        "lesson=tens&players=person,computer,computer&lang=fr&deal=FIT",
    ],
)
def test_a_question_and_its_picture_fit_a_small_phone_in_the_widest_font(visit, query):
    player = visit(f"?{query}&start=1", None, INSPECT + WIDEST_FONT, viewport=SMALL_PHONE)
    player.wait(), player.turn(*range(1 + ("mode=two" in query)))
    for _ in range(2):
        player.page.keyboard.type("888")
        assert player.run("inspect.clipped()") == []
        for _ in range(3):
            player.page.keyboard.press("Backspace")
        answer(player, is_right=False)
        assert 12 <= player.run(SMALLEST_NUMBER) < 40
        assert player.run("inspect.outOfReach('.quiz button')") == []
    assert set(player.each(".sum, .why", "getComputedStyle(it).direction")) == {"ltr"}


def test_little_ones_is_one_tap_and_is_asked_and_answered_in_pictures(visit):
    player = visit("", None)
    player.press("page-learn"), player.press("little"), player.wait(), player.turn()
    assert player.each(".quiz .picture use", "it.getAttribute('href')") == ["#pic-ask-bigger"]
    while len(set(question_of(player).split(","))) == 1:
        answer(player), player.wait(), player.turn()
    answer(player, is_right=False), player.wait()
    assert (player.attribute("#war", "data-asking"), player.sees(".why")) == ("who", True)
    player.run("probe.forgetClick()"), player.page.mouse.click(*player.centre(".why .best"))
    assert question_of(player) is None
    assert set(",".join(play_out(player))) <= set("12345,")
    assert player.each(".tries svg", "it.matches('.right')") == [True] * 9 + [False]


def test_a_lesson_is_set_by_keyboard_under_its_tile(visit):
    player = visit("", None, INSPECT + WIDEST_FONT, viewport=SMALL_PHONE)
    player.press("page-learn"), player.choose("lesson", "taking")
    assert not player.sees('[name="table-3"]')
    for key in ("ArrowRight", "Tab", "Tab", "Tab", "Space", *["Tab"] * 10, "ArrowRight"):
        player.page.keyboard.press(key)
    chosen = player.each("#learn-page :checked", "`${it.name}=${it.value}`")
    assert chosen == ["lesson=times", "table-3=1", "upto=11"]
    assert player.each(".fact-grid tr", "it.cells.length") == [12] * 12
    add_axe(player)
    assert player.run("inspect.violations()") + player.run("inspect.clipped()") == []
    player.press("play"), player.wait(), player.turn()
    assert "3" in question_of(player).split("*")
