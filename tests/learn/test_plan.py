"""The table of lessons, and plans."""

import pytest

from war import Rules
from war.learn.plan import NAMES, Plan, nearest_plan, plan_of, rules_for

LINKED = {
    "bigger": {},
    "smaller": {"ranking": "lowest-wins"},
    "adding": {"score": "sum"},
    "taking": {"score": "difference"},
    "times": {"score": "product"},
}


def test_the_lessons_are_in_order():
    assert (*LINKED, "bonds", "tens", "fractions") == NAMES


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("lesson", LINKED)
def test_the_number_games_links_are_those_lessons(lesson, seats):
    rules = Rules(players=seats, pack="numbers", cards_down=0, **LINKED[lesson])
    assert (rules_for(Plan(lesson=lesson), seats), plan_of(rules)) == (rules, Plan(lesson=lesson))


def test_other_rules_are_no_lesson_but_number_cards_ask_the_questions_of_one():
    longer = Rules(pack="numbers", score="product", ranking="lowest-wins", length="full")
    assert (plan_of(longer), nearest_plan(longer)) == (None, Plan(lesson="times"))
    assert plan_of(Rules(cards_down=0)) is nearest_plan(Rules(cards_down=0)) is None


@pytest.mark.parametrize(
    "bad",
    [
        {"lesson": "sum"},
        *({"upto": upto} for upto in (4, 21, "10", 10.0)),
        *({"tables": tables} for tables in ((0,), (3, 13), (True,), "34", 3)),
    ],
)
def test_a_bad_field_is_named(bad):
    with pytest.raises(ValueError, match=f"^{next(iter(bad))} must be"):
        Plan(**{"lesson": "times"} | bad)


def test_plans_that_mean_the_same_are_equal():
    assert Plan(lesson="times", tables=[4, 3, 4]).tables == (3, 4)
    assert Plan(lesson="tens", upto=20, tables=(3,)) == Plan(lesson="tens")
