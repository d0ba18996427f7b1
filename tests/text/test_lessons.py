"""The words of each lesson, and a mark's question as a person reads it."""

import pytest

from tests.support.fakes import WORDS
from war.engine.cards import parse_card
from war.engine.rules import Rules
from war.engine.scoring import Comparison
from war.learn.facts import turns_of
from war.learn.plan import NAMES, Plan, rules_for
from war.text.lessons import QuizCommentary, question_written

SEATS = ("Mia", "Gus", "Fin", "Lulu")


def teller(plan, seats=2):
    return QuizCommentary(WORDS, rules_for(plan, seats), SEATS[:seats], 0, plan=plan)


def comparison_of(plan, *turns):
    values = tuple(plan.kind.worth(*turn) for turn in turns)
    top = min(values) if plan.kind.ranking == "lowest-wins" else max(values)
    return Comparison(
        seats=tuple(range(len(turns))),
        cards=tuple(tuple(parse_card(f"{number}H") for number in turn) for turn in turns),
        values=values,
        best=tuple(seat for seat, value in enumerate(values) if value == top),
    )


def asked(plan, kind, turns, has_erred):
    why = comparison_of(plan, *turns)
    solved = why.seats if kind == "who" else ()
    return teller(plan, len(turns)).asking(0, kind, why.cards, solved, why if has_erred else None)


@pytest.mark.parametrize(
    ("lesson", "turn", "question", "method"),
    [
        ("adding", (7, 8), "What is 7 plus 8?", "Start at 8 and count on 7. That makes 15."),
        ("taking", (4, 9), "What is 9 minus 4?", "Start at 9 and hop back 4. You land on 5."),
        ("times", (4, 3), "What is 4 times 3?", "Count in steps of 3: 3, 6, 9 and 12."),
        (
            "times",
            (12, 17),
            "What is 12 times 17?",
            "12 times 10 is 120, and 12 times 7 is 84. Together that is 204.",
        ),
        (
            "bonds",
            (7,),
            "7 and how many more make 20?",
            "Count the empty places. 7 and 13 make 20.",
        ),
    ],
)
def test_a_value_is_asked_and_then_explained(lesson, turn, question, method):
    plan, turns = Plan(lesson=lesson, upto=20), [turn, (1,) * len(turn)]
    assert asked(plan, "value", turns, False) == question
    assert asked(plan, "value", turns, True).replace(", and 12.", " and 12.") == (
        f"{method} {question}"
    )


@pytest.mark.parametrize(
    ("lesson", "turns", "own", "reason"),
    [
        ("bigger", [(11,), (14,)], "11", "14 is more than 11."),
        ("smaller", [(4,), (3,), (3,)], "4", "3 is the same as 3. 3 is less than 4."),
        ("adding", [(7, 8), (9, 9)], "7 plus 8, which is 15", "18 is more than 15."),
        ("bonds", [(7,), (2,)], "7", "7 is more than 2."),
        ("tens", [(3, 7), (7, 3)], "37", "73 is more than 37."),
        ("fractions", [(4, 2), (3, 6)], "2 over 4", "2 over 4 is the same as 3 over 6."),
    ],
)
def test_the_winner_is_asked_and_then_explained(lesson, turns, own, reason):
    plan = Plan(lesson=lesson, upto=20)
    question = "Which is smaller?" if lesson == "smaller" else "Which is bigger?"
    assert asked(plan, "who", turns, False).startswith(f"You have {own}. Gus has ")
    assert asked(plan, "who", turns, True).endswith(f"{reason} {question}")


@pytest.mark.parametrize("lesson", NAMES)
def test_every_turn_of_every_lesson_has_its_words(lesson):
    plan = Plan(lesson=lesson, upto=20)
    assert WORDS("learn.lesson." + lesson)
    for turn in turns_of(plan):
        for kind in ["who"] + ["value"] * bool(plan.kind.question):
            question, explained = (asked(plan, kind, [turn, turn], erred) for erred in (0, 1))
            assert question.endswith("?") and explained != question


@pytest.mark.parametrize(
    ("lesson", "turn", "unsolved", "solved", "label"),
    [
        ("taking", (4, 9), "9 − 4", "9 − 4 = 5", "5"),
        ("tens", (3, 7), "37", "37", "37"),
        ("fractions", (4, 3), "3/4", "3/4", "3/4"),
        ("bonds", (13,), "", "", "13"),
    ],
)
def test_cards_are_written_by_the_lesson_and_not_its_rules(lesson, turn, unsolved, solved, label):
    plan = Plan(lesson=lesson, upto=20)
    comparison, told = comparison_of(plan, turn, turn), teller(plan)
    assert [told.working(comparison.cards[0], each) for each in (False, True)] == [unsolved, solved]
    assert told.value_label(comparison, 0) == label


def test_you_call_it_has_words_outside_a_lesson():
    king, seven, eight = map(parse_card, ("KH", "7S", "8S"))
    plain = QuizCommentary(WORDS, Rules(), SEATS[:2], 0)
    why = Comparison(seats=(0, 1), cards=((king,), (seven,)), values=(13, 7), best=(0,))
    assert plain.asking(0, "who", why.cards, (0, 1), why) == "King beats seven. Which is bigger?"
    sums = QuizCommentary(WORDS, Rules(pack="numbers", score="sum", length="full"), SEATS[:2], None)
    assert sums.prompt(1, "value", (seven, eight)).endswith("Gus, what is 7 plus 8?")
    assert sums.working((seven,), True) == "7"


@pytest.mark.parametrize(
    ("text", "unsolved", "solved"),
    [
        ("7*8", "7 × 8", "7 × 8 = 56"),
        ("9-4", "9 − 4", "9 − 4 = 5"),
        ("20+20", "20 + 20", "20 + 20 = 40"),
        ("7+?=10", "7 + ? = 10", "7 + 3 = 10"),
        ("3/4,2/3", "3/4 ? 2/3", "3/4 > 2/3"),
        ("1/2,3/6", "1/2 ? 3/6", "1/2 = 3/6"),
        ("K,7", "K ? 7", "K > 7"),
        ("0,240", "0 ? 240", "0 < 240"),
        ("4,3,5", "4 ? 3 ? 5", "5 > 4 > 3"),
        ("A,7", "A ? 7", "A ? 7"),
    ],
)
def test_a_question_is_written_as_a_person_reads_it(text, unsolved, solved):
    assert [question_written(WORDS, text, each) for each in (False, True)] == [unsolved, solved]


def test_an_ace_stands_where_the_ranking_puts_it():
    rankings = ("ace-high", "ace-low", "two-beats-ace")
    written = [question_written(WORDS, "A,2", True, ranking) for ranking in rankings]
    assert written == ["A > 2", "A < 2", "A < 2"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        ",",
        "7,",
        "1/0,2",
        "7*",
        "7*8*9",
        "<b>7</b>*8",
        "\u0667*\u0668",
        "9" * 5000 + ",1",
        "{0},1",
    ],
)
def test_text_that_is_no_question_stays_as_it_is(text):
    assert question_written(WORDS, text, True) == text
