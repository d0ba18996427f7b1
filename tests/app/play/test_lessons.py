"""Lessons at the table: their links, their length, and the facts that come back."""

import pytest

from tests.support.fakes import Tab, dealt
from tests.support.grown_ups import answer, lesson
from war.app.show import cues
from war.learn.facts import fact_of
from war.learn.plan import NAMES, Plan

OLD = "pack=numbers&down=0&ask=1"


def questions(tab):
    asked = [frame.table.question for frame in tab.frames if frame.table and frame.table.question]
    return [it.text for it in dict.fromkeys(asked) if it.kind == "value"]


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_a_few_minutes_with_a_fair_number_of_questions(name):
    """A child takes 2 s to tap, 3 s to call and 6 s to work out a value."""
    tab = lesson(None, "Mia", "lesson=" + name)
    (score,), answers = tab.frame.ending.scores, tab.table.answers
    assert 10 <= score.right == score.asked <= 20
    assert tab.table.progress == (answers.calls, answers.calls)
    thinking = 5000 * answers.calls + 6000 * (answers.asked - answers.calls)
    assert 1 <= (tab.clock.time + thinking) / 60e3 <= 5


@pytest.mark.parametrize(
    ("rules", "name"),
    [("", "bigger"), ("&ranking=lowest-wins", "smaller"), ("&score=difference", "taking")],
)
def test_an_old_link_is_that_lesson_with_the_same_cards_for_a_code(rules, name):
    new, plain = dealt(f"lesson={name}&deal=KIWI").turn(), dealt(OLD[:-1] + f"0{rules}&deal=KIWI")
    assert Tab(OLD + rules).frame.choices.lesson == Plan(lesson=name)
    assert [cue for _, cue in new.shown(cues.Up)] == [cue for _, cue in plain.turn().shown(cues.Up)]


@pytest.mark.parametrize("tables", ["3,4", "4, 3", "3;4", "3 4", "3-4", "3,,4,"])
def test_the_tables_travel_in_the_link_however_they_are_written(tables):
    tab = Tab(f"lesson=Times&tables={tables}&upto=12").press("share")
    assert tab.frame.sheets[-1].query == "mode=computer&lesson=times&tables=3,4&upto=12&who=1"


def test_ticking_a_table_keeps_the_others_and_none_is_all():
    tab = Tab().choose("lesson=times").choose("table-3=1").choose("table-12=1").choose("upto=7")
    assert tab.frame.choices.lesson == Plan(lesson="times", tables=(3, 12), upto=7)
    assert tab.choose("table-3=0").choose("table-12=0").frame.choices.lesson.tables == ()


@pytest.mark.parametrize("bad", ["tables=13", "tables=3,x", "upto=4", "upto=21", "lesson=divide"])
def test_a_bad_part_is_named_and_no_other_lesson_is_dealt(bad):
    storage = Tab().choose("lesson=adding").storage
    frame = Tab(f"lesson=times&{bad}&start=1", storage=storage).frame
    assert (frame.state, frame.choices.lesson) == ("setup", None)
    assert bad in frame.notice and "no lesson was dealt" in frame.notice


def test_a_lesson_has_no_auto_and_no_skip_and_can_be_left():
    tab = dealt("lesson=bigger").turn().press("auto", "skip", "confirm").wait()
    assert (tab.scene.battles, tab.table.is_auto) == (0, False)
    assert tab.press("leave", "confirm").frame.state == "setup"


def test_little_ones_is_one_tap_to_ten_spoken_battles_with_cards_to_five():
    tab = answer(Tab("mode=two").press("page-learn", "little"), 99)
    assert max(cue.card.number for _, cue in tab.shown(cues.Up)) == 5
    assert tab.table.progress == (10, 10) and sum(bool(frame.aloud) for frame in tab.frames) >= 10


def test_a_missed_fact_comes_back_to_its_own_child_until_it_is_right_twice_running():
    tab = lesson(None, "Mia", "lesson=times&upto=20", 1, lambda question: True)
    fact, storage = fact_of(questions(tab)[0]), tab.storage

    def meets(name, seed, query=""):
        played = lesson(storage, name, "lesson=times&upto=20" + query, seed=seed)
        return fact in map(fact_of, questions(played))

    assert [meets("Leo", 2), meets("Mia", 3, "&deal=A")] == [False, False]
    assert [meets("Mia", seed) for seed in (4, 5, 6)] == [True, True, False]


def test_practise_these_deals_what_was_missed_and_the_grid_shows_it():
    missing = iter([True, True] + [False] * 8)
    tab = lesson(
        None, "Mia", "lesson=times&deal=A", 99, lambda it: it.kind == "value" and next(missing)
    )
    missed = set(map(fact_of, tab.frame.ending.scores[0].missed))
    grid = tab.record().grids[0][1]
    assert {cell.fact for row in grid.cells for cell in row if cell.state == "learning"} == missed
    tab.frames.clear()
    answer(tab.press("practise"), 99)
    assert missed <= set(map(fact_of, questions(tab))) and "practise" not in tab.frame.ending.offers


@pytest.mark.parametrize("players", ["person,computer", "person,person,computer,person"])
@pytest.mark.parametrize("name", ["bonds", "fractions"])
def test_a_reload_at_any_question_comes_back_to_it(name, players):
    tab = dealt(f"lesson={name}&upto=20&players={players}")
    while tab.frame.state == "playing":
        before = (tab if tab.table.question else tab.turn()).table
        tab = tab.reopened().wait()
        assert (tab.table.question, tab.table.progress) == (before.question, before.progress)
        answer(tab, 3)
