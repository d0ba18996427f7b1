"""From marks to states, due facts, grids and plans."""

import random

import pytest
from hypothesis import given

from tests.learn.lessons import facts_of, meetings, some_lesson
from tests.support.games import seeds
from war.learn.facts import fitting
from war.learn.grid import grid_of
from war.learn.plan import Plan
from war.learn.practice import KNOWN, LEARNING, NOT_MET, due_facts, plan_for, states_of

TIMES = Plan(lesson="times")


def marks(text):
    """A wrong answer ends in "!"."""
    return [(each.rstrip("!"), not each.endswith("!")) for each in text.split()]


@pytest.mark.parametrize(
    ("answers", "state"),
    [
        ("7*8", KNOWN),
        ("7*8 7*8 8*7!", LEARNING),
        ("7*8! 8*7", LEARNING),
        ("7*8! 8*7 7*8! 7*8", LEARNING),
        ("7*8! 8*7 7*8", KNOWN),
    ],
)
def test_a_missed_fact_is_due_until_it_is_right_twice_running(answers, state):
    assert states_of("times", marks(answers)) == {"7*8": state}
    assert due_facts(TIMES, marks(answers)) == ["7*8"] * (state == LEARNING)


def test_due_facts_fit_the_plan_and_the_most_needed_are_first():
    given = marks("3*4! 6*7! 12*3! 9*4! 9*4 8*3! 2*2 nonsense!")
    assert due_facts(TIMES, given) == ["3*8", "6*7", "3*4", "4*9"]
    assert due_facts(Plan(lesson="times", upto=5, tables=(4, 12)), given) == ["3*12", "3*4"]
    assert due_facts(Plan(lesson="bonds"), marks("7+?=10! 7+?=20!")) == ["7+?=10"]
    assert due_facts(Plan(lesson="bigger"), marks("4,7! 12,3! 5!")) == ["7,4"]


@pytest.mark.parametrize(
    ("facts", "plan"),
    [
        ("7*8 6*7 3*7", Plan(lesson="times", tables=(7,))),
        ("3*12 7*12 4*9", Plan(lesson="times", tables=(4, 12))),
        ("13*14 2*3", Plan(lesson="times", upto=14)),
        ("3+?=8 7+?=10", Plan(lesson="bonds", upto=8)),
        ("4,3", Plan(lesson="bigger", upto=5)),
        ("73,37", Plan(lesson="tens")),
        ("", Plan(lesson="adding")),
    ],
)
def test_the_plan_that_practises_some_facts(facts, plan):
    assert plan_for(plan.lesson, facts.split()) == plan


@given(seeds)
def test_the_plan_for_any_facts_has_them_all(seed):
    plan, _, _ = some_lesson(seed)
    facts = random.Random(seed).choices(facts_of(plan), k=seed % 8 + 1)
    assert fitting(facts, plan_for(plan.lesson, facts)) == facts


def cells_in(grid, state):
    return [
        (row, column, cell.fact)
        for row, line in zip(grid.rows, grid.cells, strict=True)
        for column, cell in zip(grid.columns, line, strict=True)
        if cell and cell.state == state
    ]


@pytest.mark.parametrize(
    ("lesson", "answers", "size", "learning", "known"),
    [
        ("times", "8*7! 2*2", 100, [("7", "8", "7*8"), ("8", "7", "7*8")], [("2", "2", "2*2")]),
        ("times", "12*12 x!", 144, [], [("12", "12", "12*12")]),
        ("taking", "9-4!", 55, [("9", "4", "9-4")], []),
        ("bonds", "7+?=10! 2+?=5", 13, [("10", "7", "7+?=10")], [("5", "2", "2+?=5")]),
        ("smaller", "9,4,7!", 55, [("7", "4", "7,4")], []),
        ("tens", "37,73! 78,31 12,15", 45, [("70", "30", "73,37")], [("10", "10", "15,12")]),
        ("fractions", "2/3,3/4!", 55, [("1/4", "1/3", "3/4,2/3")], []),
    ],
)
def test_a_grid_has_each_fact_in_its_place(lesson, answers, size, learning, known):
    grid = grid_of(Plan(lesson=lesson), marks(answers))
    assert (cells_in(grid, LEARNING), cells_in(grid, KNOWN)) == (learning, known)
    assert len(cells_in(grid, NOT_MET) + learning + known) == size


@given(seeds)
def test_any_fact_of_a_plan_shows_in_its_grid(seed):
    plan, _, _ = some_lesson(seed)
    fact = random.Random(seed).choice(facts_of(plan))
    assert {cell[2] for cell in cells_in(grid_of(plan, [(fact, False)]), LEARNING)} == {fact}


@pytest.mark.parametrize("lesson", ["bigger", "times"])
def test_a_learner_meets_its_weak_facts_twice_as_often_as_by_a_plain_shuffle(lesson):
    plan = Plan(lesson=lesson)
    assert meetings(plan, True, 10, games=20) > 2 * meetings(plan, False, 10, games=20)
