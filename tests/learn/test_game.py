"""Dealing, playing and resuming a lesson."""

import json
import random
from dataclasses import replace
from fractions import Fraction
from hashlib import sha256

import pytest
from hypothesis import given, settings

from tests.learn.lessons import (
    comparisons_of,
    facts_of,
    marked_questions,
    some_lesson,
    wins_by_seat,
)
from tests.support.games import seeded_shuffle, seeds
from tests.support.micropython import printed_on_micropython
from war import Game
from war.engine.cards import parse_card
from war.learn.facts import fact_of
from war.learn.game import deal_lesson, resume_lesson
from war.learn.plan import NAMES, Plan, rules_for
from war.tools.build.sources import game_sources

WORTH = {
    "smaller": lambda card: -card,
    "adding": lambda first, last: first + last,
    "taking": lambda first, last: abs(first - last),
    "times": lambda first, last: first * last,
    "tens": lambda first, last: int(f"{first}{last}"),
    "fractions": lambda *cards: Fraction(*sorted(cards)),
}


def some_game(seed):
    """With its people, and the facts that each has due."""
    plan, seats, people = some_lesson(seed)
    chance, facts = random.Random(seed), facts_of(plan)
    due = [chance.sample(facts, min(len(facts), chance.choice([0, 1, 4, 9]))) for _ in people]
    return deal_lesson(plan, seats, due, seeded_shuffle(seed)), people, due


@given(seeds)
def test_the_cards_are_the_lessons_and_they_alone_decide(seed):
    game, _, _ = some_game(seed)
    plan, total = game.plan, game.total
    highest = {"bonds": plan.upto - 1, "tens": 9}.get(plan.lesson, plan.upto)
    assert len(set(game.held)) == 1
    for done, comparison in enumerate(comparisons_of(game), 1):
        turns = [[card.number for card in cards] for cards in comparison.cards]
        for turn in turns:
            if plan.tables:
                assert any(a in plan.tables and b <= highest for a, b in (turn, turn[::-1]))
            else:
                assert max(turn) <= highest
        worths = [WORTH.get(plan.lesson, int)(*turn) for turn in turns]
        seats = zip(comparison.seats, worths, strict=True)
        assert list(comparison.best) == [seat for seat, worth in seats if worth == max(worths)]
        assert all(type(value) is int and 0 <= value < 10**9 for value in comparison.values)
        assert game.done == done
    assert game.done == total


@settings(max_examples=300)
@given(seeds)
def test_each_person_has_ten_to_twenty_questions_with_their_due_facts_among_them(seed):
    game, people, due = some_game(seed)
    for asked, facts in zip(marked_questions(game, people).values(), due, strict=True):
        assert 10 <= len(asked) <= 20
        assert set(facts[:4]) <= {fact_of(question, game.plan.lesson) for question in asked}


@pytest.mark.parametrize("lesson", ["bigger", "times"])
def test_only_four_facts_come_back(lesson):
    plan = Plan(lesson=lesson)
    due = facts_of(plan)[:12]
    for seed in range(10):
        asked = marked_questions(deal_lesson(plan, 2, [due], seeded_shuffle(seed)), [0])[0]
        assert set(map(fact_of, asked)) & set(due) == set(due[:4])


def test_two_digit_numbers_are_often_the_same_digits_both_ways_round():
    asked = marked_questions(deal_lesson(Plan(lesson="tens"), 2, [[]], seeded_shuffle(1)), [0])[0]
    assert 4 <= len([text for text in asked if text == text[::-1]]) < 8


def test_little_ones_is_ten_comparisons():
    assert deal_lesson(Plan(lesson="bigger", upto=5), 2, [[]], seeded_shuffle(1)).total == 10


@pytest.mark.parametrize(
    ("lesson", "seats", "weak"),
    [
        ("times", 2, "10*10 9*10 9*9 8*9"),
        ("adding", 3, "1+1 1+2 2+2 1+3"),
        ("bigger", 2, "10,9 10,8 9,8 10,1"),
        ("tens", 3, "12,11 21,12 13,11 31,13"),
    ],
)
def test_no_seat_is_favoured_by_high_or_low_weak_facts(lesson, seats, weak):
    wins = wins_by_seat(Plan(lesson=lesson), seats, weak.split(), 600)
    assert max(wins) - min(wins) < 3 * sum(wins) ** 0.5


@given(seeds)
def test_a_code_deals_the_same_whatever_is_due(seed):
    game, people, due = some_game(seed)
    plan, seats = game.plan, game.rules.players
    one = deal_lesson(plan, seats, due, None, "Class 3")
    assert one.position() == deal_lesson(plan, seats, [[]] * len(people), None, "CLASS3").position()
    assert one.position() != deal_lesson(plan, seats, due, None, "CLASS4").position()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("lesson", NAMES[:5])
def test_a_number_game_deals_resumes_and_plays_as_the_plain_rules_do(lesson, seats):
    plan = Plan(lesson=lesson)
    plain = Game(rules_for(plan, seats), deal="T109")
    assert deal_lesson(plan, seats, [[]], None, "T109").position() == plain.position()
    while plain.outcome is None:
        game, seat = resume_lesson(plan, plain.position()), plain.due[-1]
        assert list(map(vars, game.flip(seat))) == list(map(vars, plain.flip(seat)))


@settings(max_examples=40)
@given(seeds)
def test_every_position_resumes_with_its_progress(seed):
    game, _, _ = some_game(seed)
    chance = random.Random(seed)
    while game.outcome is None:
        done = game.done if game.rules.players > 2 else 0
        twin, seat = resume_lesson(game.plan, game.position(), done=done), chance.choice(game.due)
        assert (twin.position(), twin.done, twin.total) == (game.position(), game.done, game.total)
        assert list(map(vars, twin.flip(seat))) == list(map(vars, game.flip(seat)))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda at: at.decks[0].pop(), "has 79 cards"),
        (lambda at: at.decks[0].append(parse_card("13C")), "'13C': it is not in this lesson"),
        (lambda at: at.decks[0].append(parse_card("JC")), "'JC': it is not in this lesson"),
        (lambda at: at.decks[0].append(at.decks[1].pop()), "before the first battle"),
    ],
)
def test_an_impossible_position_is_refused(damage, cause):
    plan = Plan(lesson="fractions", upto=12)
    position = deal_lesson(plan, 2, [[]], None, "A").position()
    with pytest.raises(ValueError, match="not the lesson's rules"):
        resume_lesson(plan, replace(position, rules=rules_for(Plan(lesson="times"), 2)))
    damage(position)
    with pytest.raises(ValueError, match=cause):
        resume_lesson(plan, position)


ON_ANY_PYTHON = """
import json
from war.learn.decks import coded_shuffle
from war.learn.game import deal_lesson, resume_lesson
from war.learn.grid import grid_of
from war.learn.plan import NAMES, Plan
from war.learn.practice import due_facts, plan_for
from war.learn.questions import questions_about

found = []
for name in NAMES:
    plan, marks = Plan(lesson=name, upto=20, tables=(7, 12)), []
    game = deal_lesson(plan, 3, [[], []], None, "Class 3")
    game = resume_lesson(plan, game.position())
    found += [game.total, str(game.position().decks)]
    while game.outcome is None:
        for event in game.flip(game.due[0]):
            if hasattr(event, "comparison"):
                asked = questions_about(event.comparison, game.rules, plan, [0], 0)[0]
                marks.append((asked.text, len(marks) % 2 == 0))
    due = due_facts(plan, marks)
    again = deal_lesson(plan_for(name, due), 2, [due], coded_shuffle("A"))
    cells = [[cell and list(cell) for cell in row] for row in grid_of(plan, marks).cells]
    found += [due, str(again.position().decks), cells]
print(json.dumps(found))
"""


@pytest.mark.builds
def test_micropython_deals_and_practises_the_same(capsys):
    exec(ON_ANY_PYTHON, {})
    expected = json.loads(capsys.readouterr().out)
    assert json.loads(printed_on_micropython(ON_ANY_PYTHON, game_sources())) == expected


def test_the_cards_of_a_code_never_change():
    games = [
        deal_lesson(Plan(lesson=name, upto=12, tables=(3, 4)), seats, [[]], None, "GRANDMA 7")
        for name in NAMES
        for seats in (2, 4)
    ]
    decks = str([game.position().decks for game in games])
    assert sha256(decks.encode()).hexdigest()[:16] == "ae7e1a436b70b013"
