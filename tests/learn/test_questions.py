"""Questions as they are written, and the facts that they are about."""

import pytest

from tests.learn.lessons import comparisons_of
from war import Game, Rules
from war.engine.cards import parse_card
from war.learn.facts import fact_of
from war.learn.game import LessonGame
from war.learn.plan import Plan
from war.learn.questions import questions_about


def first_questions(game, plan=None, people=(0,), calls=0):
    return questions_about(next(comparisons_of(game)), game.rules, plan, people, calls)


@pytest.mark.parametrize(
    ("plan", "cards", "expected"),
    [
        (Plan(lesson="bigger", upto=20), "14C, 20D", [("14,20", 1, True)]),
        (Plan(lesson="smaller"), "7C, 4D, 4H", [("7,4,4", None, True)]),
        (Plan(lesson="adding"), "8C 7C, 1D 2D", [("8+7", 15, True), ("15,3", 0, False)]),
        (Plan(lesson="taking"), "4C 9C, 1D 8D", [("9-4", 5, True), ("5,7", 1, False)]),
        (Plan(lesson="times"), "7C 8C, 7C 8C", [("7*8", 56, True), ("56,56", None, False)]),
        (Plan(lesson="bonds"), "7C, 4D", [("7+?=10", 3, True), ("7,4", 0, False)]),
        (Plan(lesson="tens"), "3C 7C, 7D 3D", [("37,73", 1, True)]),
        (Plan(lesson="fractions"), "4C 3C, 2D 3D", [("3/4,2/3", 0, True)]),
        (Plan(lesson="fractions", upto=20), "6C 18C, 3D 1D", [("6/18,1/3", None, True)]),
    ],
)
def test_each_lesson_asks_its_questions(plan, cards, expected):
    game = LessonGame(plan, [list(map(parse_card, deck.split())) for deck in cards.split(",")])
    found = first_questions(game, plan)
    assert [(each.text, each.answer, each.is_marked) for each in found] == expected


def test_ordinary_cards_are_written_by_rank():
    game = Game(Rules(players=3, ranking="two-beats-ace"), [["AS"], ["2C"], ["KD"]])
    assert first_questions(game) == [(0, "who", "A,2,K", 2, True)]


def test_each_person_answers_their_own_value_and_they_take_turns_to_call():
    rules = Rules(players=4, pack="numbers", score="sum", length="full")
    game = Game(rules, [["1C", "2C"], ["3C", "4C"], ["9C"], ["5C", "6C"]])
    found = first_questions(game, people=(0, 2, 3), calls=4)
    assert [(each.seat, each.text) for each in found] == [(0, "1+2"), (3, "5+6"), (2, "3,7,9,11")]


@pytest.mark.parametrize(
    ("lesson", "questions", "fact"),
    [
        ("times", "7*8 8*7", "7*8"),
        ("adding", "10+9 9+10", "9+10"),
        ("taking", "9-4", "9-4"),
        ("bonds", "7+?=10", "7+?=10"),
        ("bigger", "9,10 10,9 2,9,3,10", "10,9"),
        ("smaller", "2,3 2,9,3,10", "3,2"),
        ("fractions", "2/3,3/4 3/4,1/9,2/3", "3/4,2/3"),
        ("fractions", "2/4,1/2 1/2,2/4", "2/4,1/2"),
        ("cards", "10,K K,10", "K,10"),
    ],
)
def test_a_fact_has_one_spelling(lesson, questions, fact):
    assert {fact_of(question, lesson) for question in questions.split()} == {fact}


@pytest.mark.parametrize("text", ["", ",", "1/0,2", "a*b", "1+2+3", "Z,2"])
def test_text_that_is_no_question_stays_as_it_is(text):
    assert fact_of(text) == text
