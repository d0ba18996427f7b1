"""You call it, and the maths games."""

from dataclasses import replace

import pytest

from tests.app.monkey import right_answer
from tests.support.fakes import SAVE, dealt
from tests.support.stacking import ONE_WAR, PLAIN, stacked
from war.app.show import cues
from war.store.marks import MarkBook
from war.store.save import read_save
from war.store.storage import Storage

PRODUCTS = "pack=numbers&score=product&ask=1"
PAIRS = stacked("7H 8C", "6D 9S", pack="numbers")


def asked(tab):
    question = tab.table.question
    return question.kind, question.seat, question.solved, question.why


def tally(tab):
    return [(score.seat, score.right, score.asked) for score in tab.table.answers.scores]


def play_well(tab, until=lambda tab: tab.frame.state == "over"):
    while not until(tab):
        tab.answer(right_answer(tab.frame)).wait() if tab.table.question else tab.turn()
    return tab


def at_the_last_question():
    tab = dealt("ask=1", PLAIN)
    return play_well(tab, lambda tab: tab.scene.battles == 25 and tab.table.question)


def without_cards(frame):
    scene = frame.table.scene
    sides = [side._replace(lane=len(side.lane)) for side in scene.sides]
    question = frame.table.question and replace(frame.table.question, text="")
    table = replace(frame.table, scene=scene._replace(sides=sides), question=question)
    kinds = [type(cue) for cue in frame.cues]
    speech = [
        part for part in frame.speech.split(". ") if " have " not in part and " has " not in part
    ]
    return replace(frame, table=table, cues=kinds, commentary=None, speech=speech)


def test_until_the_answer_a_win_a_loss_and_a_tie_look_and_sound_alike():
    seen = []
    for card in ("5D", "KD", "9S"):
        tab = dealt("ask=1", stacked("AS " + "9H", "2C " + card)).turn().answer(0).wait().turn()
        tab.press("standing")
        seen.append((tab.times, [without_cards(frame) for frame in tab.frames]))
        assert asked(tab) == ("who", 0, (0, 1), None)
    assert seen[0] == seen[1] == seen[2]


def test_the_question_is_spoken_with_the_cards():
    tab = dealt("ask=1&aids=aloud", PLAIN).turn()
    assert tab.frame.speech == tab.frame.aloud
    assert tab.frame.speech.startswith("You have a nine.")
    assert tab.frame.speech.endswith("has a five. Which is bigger?")


def test_a_double_tap_is_not_an_answer():
    tab = dealt("ask=1", PLAIN).tap().wait(500).tap().answer(0).wait().tap(0, None).wait()
    assert (tally(tab), tab.scene.battles, tab.counts("deck")) == ([], 0, [25, 25])


def test_a_wrong_answer_is_explained_costs_nothing_and_is_listed_once():
    tab = dealt("ask=1", PLAIN).turn().answer(1, None).wait()
    assert (tab.table.question.why.best, tab.scene.battles) == ((0,), 0)
    assert "Nine beats five." in tab.frame.speech
    tab.answer(0, 0).wait()
    assert (tab.counts("won"), tally(tab)) == ([2, 0], [(0, 0, 1)])
    assert tab.table.answers.scores[0].missed == ("9,5",)
    assert tally(tab.turn().answer(1)) == [(0, 1, 2)]


def test_it_asks_at_every_comparison_of_a_war():
    tab = dealt("ask=1", ONE_WAR).turn().answer(None).wait().turn()
    assert (tab.scene.wars, tab.shown(cues.Spoil)) == (1, [])
    assert (tally(tab.answer(0).wait()), tab.counts("won")) == ([(0, 2, 2)], [10, 0])


def test_a_seat_that_is_not_in_the_war_is_no_answer():
    decks = stacked("2H", "7H 3C 4C 5C AS", "7S 3D 4D 5D 6C")
    tab = dealt("players=person,computer,computer&ask=1", decks).turn().answer(None).wait()
    assert tally(tab.answer(0, 1)) == [(0, 2, 2)]


def test_people_take_turns_to_call_and_the_table_says_whose_it_is():
    tab, turns = dealt("players=person,computer,person&ask=1&ranking=lowest-wins"), []
    while len(turns) < 4:
        caller = tab.table.caller
        turns.append((caller, (tab if tab.table.question else tab.turn()).table.question.seat))
        tab.answer(right_answer(tab.frame)).wait()
    assert turns == [(0, 0), (2, 2)] * 2
    assert tally(tab) == [(0, 2, 2), (2, 2, 2)]


def test_each_person_gives_their_own_value_and_then_the_winner_is_called():
    tab = dealt(PRODUCTS + "&mode=two", PAIRS).turn().press("standing")
    assert asked(tab) == ("value", 0, (), None)
    assert not any("56" in sentence or "54" in sentence for sentence in tab.speech())
    assert asked(tab.answer(None, 56)) == ("value", 1, (0,), None)
    assert "54" in tab.answer(45).frame.speech
    assert asked(tab.answer(54)) == ("who", 0, (0, 1), None)
    assert tally(tab.answer(0)) == [(0, 1, 1), (1, 0, 1)]
    assert (tab.table.answers.right, tab.table.answers.asked) == (2, 3)


def test_a_maths_game_that_does_not_ask_says_the_working():
    tab = dealt("pack=numbers&score=product", PAIRS).turn()
    assert "56" in tab.speech()[-1] and "54" in tab.speech()[-1]


def test_a_reload_comes_back_to_the_open_question_with_the_tally_intact():
    tab = dealt(PRODUCTS + "&mode=two", PAIRS).turn()
    for reply in (56, 45, 54, 1):
        before = tab.answer(reply).table
        tab = tab.reopened().wait()
        assert (tab.table.question, tab.table.answers) == (before.question, before.answers)
    tab = tab.answer(0).reopened().wait()
    assert (tab.table.question, tab.scene.battles, len(tally(tab))) == (None, 1, 2)


def test_auto_and_skip_ask_nothing_and_count_nothing():
    for actions in (["auto"], ["skip", "confirm"]):
        tab = dealt("ask=1", PLAIN).turn().answer(0).wait().turn().press(*actions).wait()
        assert (tab.frame.state, len(tab.shown(cues.Asked))) == ("over", 2)
        assert tally(tab) == [(0, 1, 1)]


@pytest.mark.parametrize("actions", [["auto", "auto"], ["skip", "confirm"]])
def test_a_question_that_is_passed_over_leaves_nothing_for_the_next(actions):
    tab = dealt(PRODUCTS, PAIRS).turn().answer(56, 1).press(*actions)
    assert asked(tab.reopened().turn()) == ("value", 0, (), None)


def test_a_game_whose_last_question_is_open_is_still_under_way():
    tab = at_the_last_question().reopened("lang=en")
    assert (tab.frame.notice, tab.games()) == ("", {})
    assert tab.press("play").frame.confirming == "play"


def test_the_last_answer_counts_once_if_the_page_closes_before_the_end_screen():
    tab = at_the_last_question().answer(0).reopened("lang=en")
    assert tab.frame.notice == "You won your last game!"
    assert [len(run.text.split()) for run in MarkBook(Storage(tab.storage), "guest").runs()] == [26]
    tab.press("continue").wait()
    assert (tab.frame.state, tally(tab)) == ("over", [(0, 26, 26)])
    assert [len(run.text.split()) for run in MarkBook(Storage(tab.storage), "guest").runs()] == [26]
    assert "all-right" in tab.frame.ending.stickers


def test_the_shuffle_behind_an_open_question_outlives_any_number_of_reloads():
    tab = dealt("ask=1&length=full", PLAIN)
    play_well(tab, lambda tab: tab.scene.battles == 25 and tab.table.question)
    shuffles = read_save(tab.storage.texts[SAVE]).unseen.shuffles
    tab.reopened().wait().answer(1).reopened(seed=3).wait().answer(0).wait()
    assert tuple(read_save(tab.storage.texts[SAVE]).position.decks) == shuffles


@pytest.mark.parametrize("actions", [["auto", "auto"], ["skip", "confirm"]])
def test_a_wrong_answer_counts_though_its_question_is_then_passed_over(actions):
    tab = play_well(
        dealt("ask=1", PLAIN), lambda tab: tab.scene.battles == 9 and tab.table.question
    )
    wrong = 1 if right_answer(tab.frame) == 0 else 0
    ending = tab.answer(wrong).press(*actions).wait().skip().frame.ending
    assert [(score.right, score.asked, len(score.missed)) for score in ending.scores] == [
        (9, 10, 1)
    ]
    assert "all-right" not in ending.stickers


def test_the_pad_types_three_digits_at_most_and_checks_only_what_is_there():
    tab = dealt(PRODUCTS, PAIRS).turn().press("key-check", "key-5", "key-6", "key-0", "key-9")
    assert (tab.table.question.typed, tab.table.question.text, tally(tab)) == ("560", "7*8", [])
    assert asked(tab.press("key-erase", "key-check"))[0] == "who"
