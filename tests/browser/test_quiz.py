"""You call it, outside a lesson. tests/app has its logic."""

import re

import pytest

from tests.support.stacking import ONE_WAR, PLAIN, stacked

pytestmark = pytest.mark.online_only

TIMES_TABLES = "?start=1&pack=numbers&score=product&length=full&deal=panda"
# All that is shown, but for the cards themselves.
LOOK = """[...document.querySelectorAll("#table *")].filter((it) => !it.closest(".face"))
  .map((it) => [it.childElementCount ? "" : it.textContent, ...[...it.attributes]
  .filter(({ name }) => !["data-card", "aria-label"].includes(name)).map(({ value }) => value)])"""


def tally(player):
    return [player.attribute("#war", f"data-{name}") for name in ("asking", "asked", "right")]


def numbers_up(player, seat):
    return player.each(f'[data-card][data-seat="{seat}"]', "parseInt(it.dataset.card)")[-2:]


def test_nothing_gives_the_answer_away(visit):
    def look(decks):
        player = visit("?start=1&ask=1&aids=compare,ladder", decks)
        player.turn()
        assert tally(player) == ["who", "0", "0"]
        return player.run(LOOK)

    assert look(stacked("9H", "5D")) == look(stacked("5D", "9H")) == look(ONE_WAR)


def test_a_wrong_answer_is_shown_why_and_a_reload_keeps_the_question_and_the_tally(visit):
    player = visit("?start=1&ask=1", PLAIN)
    player.page.mouse.dblclick(*player.centre("[data-slot]"))
    player.wait(), player.click('[data-card="5D"]')
    assert player.each(".why circle", "1") == [1] * (9 + 5)
    assert (player.text(".signs").split(), player.won) == (["9", ">", "5"], [0, 0])
    player.click('[data-card="9H"]'), player.wait(), player.turn()
    assert (tally(player), player.won) == (["who", "1", "0"], [2, 0])
    player.reload(), player.wait()
    assert (tally(player), player.faces) == (["who", "1", "0"], ["3C", "JD"])
    player.click('[data-card="JD"]')
    assert (tally(player), player.text(".compare >> nth=0")) == ([None, "2", "1"], "3 < J")
    player.skip_to_the_end()
    assert tally(player) == [None, "2", "1"]
    assert "1 of 2 right at the first try" in player.text(".marks h3")
    assert player.each(".marks .maths", "it.innerText") == ["9 > 5"]
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4"))) == 1


def test_two_people_take_turns_to_call_by_keyboard_in_a_war_too(visit):
    player = visit("?start=1&ask=1&mode=two", ONE_WAR)
    keyboard = player.page.keyboard
    keyboard.press("a"), keyboard.press("l"), player.wait()
    assert player.each(".tag", "it.innerText") == ["Calls it", ""]
    assert player.spoken[-1].endswith("Orange, which is bigger?")
    keyboard.press("Space")
    assert tally(player) == ["who", "0", "0"]
    keyboard.press("="), player.wait()
    keyboard.press("a"), keyboard.press("l"), player.wait()
    assert player.text(".prompt") == "Purple, which is bigger?"
    while player.each(":focus", "it.dataset.card") != ["AS"]:
        keyboard.press("ArrowRight")
    keyboard.press("Enter"), player.wait()
    assert (tally(player), player.won) == ([None, "2", "2"], [10, 0])


def test_times_tables_on_the_pad_and_the_keyboard(visit):
    player = visit(TIMES_TABLES + "&ask=1")
    player.turn()
    (first, second), (third, fourth) = numbers_up(player, 0), numbers_up(player, 1)
    assert tally(player) == ["value", "0", "0"]
    assert player.text(".working >> nth=0") == f"{first} × {second}"
    for key in ("9", "9", "9", "erase", "check"):
        player.press("key-" + key)
    assert player.each(".why circle", "1") == [1] * first * second
    player.page.keyboard.type(f"{first * second}\n")
    assert tally(player) == ["who", "1", "0"]
    winner = int(third * fourth > first * second)
    player.click(f'[data-card][data-seat="{winner}"] >> nth=0'), player.wait()
    assert (tally(player), player.won[winner]) == ([None, "2", "1"], 4)


def test_without_questions_the_working_is_shown_and_said(visit):
    player = visit(TIMES_TABLES)
    player.tap(), player.wait(until="[data-wins]")
    first, second = numbers_up(player, 0)
    assert player.text(".working >> nth=0") == f"{first} × {second} = {first * second}"
    assert f"{first} times {second}" in player.spoken[-1]
    assert tally(player) == [None, "0", "0"]
