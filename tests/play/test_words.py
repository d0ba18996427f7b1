"""What is written and spoken."""

import pytest

from tests.support.fakes import Tab
from tests.support.stacking import NAMES, ONE_WAR, PLAIN, chain_of_wars, stacked
from war.engine.cards import parse_card
from war.engine.events import Battle, Outcome
from war.play.cues import Report
from war.play.settings import clean_name
from war.play.wording import Wording, cards_aloud, comparison

COMPUTER = Wording("computer", ["Ann", "Bo"])


def faces(names):
    return [parse_card(name) for name in names.split()]


def test_a_sentence_a_battle_in_each_voice():
    tab = Tab().deal(PLAIN, mode="two")
    tab.turn(0, 1), tab.turn(1, 0)
    assert tab.spoken == [
        "Orange’s nine beats five. Orange takes 2, and leads 27 to 25.",
        "Purple’s jack beats three. Purple takes 2, for 26 each.",
    ]


@pytest.mark.parametrize(
    ("down", "beats"),
    [
        (3, ["I", "I – de", "I – de – clare", "I – de – clare – war!"]),
        (1, ["This means", "This means – war!"]),
    ],
)
def test_the_chant_gains_a_beat_with_each_card(down, beats):
    tab = Tab().deal(ONE_WAR if down == 3 else stacked("7H 2C AS", "7S 2D 6C"), down=down)
    tab.turn()
    tab.match.tap(0)
    captions = {}
    while tab.match.snapshot.report is None:
        captions[len(tab.match.snapshot.table[0])] = tab.narrator.caption(0)
        tab.clock.wait(20)
    assert list(captions.values()) == beats


def test_fast_auto_sums_up():
    tab = Tab().deal(PLAIN)
    tab.match.set_speed("fast")
    tab.match.set_auto(True)
    tab.clock.wait()
    assert tab.spoken == [
        "After 12 battles: You lead 36 to 16.",
        "After 24 battles: You lead 48 to 4.",
        "You win! 50 cards to 2.",
    ]


def test_a_reshuffle_is_spoken():
    tab = Tab().deal([NAMES[:26], NAMES[27:] + NAMES[26:27]], length="full")
    for _ in range(26):
        tab.turn()
    assert tab.spoken[-1].endswith(
        "Your won pile is shuffled. The computer’s won pile is shuffled."
    )


def test_running_out_on_a_tie_is_explained():
    tab = Tab().deal(chain_of_wars(8, 3))
    for _ in range(8):
        tab.turn()
    assert tab.spoken[-2:] == [
        "Two aces, and no cards left for a war. Each side keeps its own.",
        "It’s a draw! 26 cards each.",
    ]


def test_losing_for_want_of_a_card_is_explained():
    battle = Battle(winner=1, wars=1, cards=2)
    report = Report(number=9, battle=battle, faces=faces("7C 7D"), held=(0, 52), shuffled=[])
    assert COMPUTER.verdict(report) == "Two sevens, and you have no card left for the war."
    assert COMPUTER.result(Outcome(winner=1, reason="out-in-war"), (0, 52)) == (
        "The computer wins.",
        "You had no card left for the war.",
    )


def test_an_endless_game_says_why_it_is_a_draw():
    headline, detail = COMPUTER.result(Outcome(winner=None, reason="endless"), (30, 22))
    assert headline == "It’s a draw!"
    assert "would never end" in detail


def test_the_standing_tells_of_a_war_and_a_card_that_is_up():
    tab = Tab().deal(ONE_WAR, mode="two")
    tab.turn(0, 1), tab.turn(0)
    assert tab.narrator.wording.standing(tab.match.snapshot) == (
        "Battle 1. It is 26 each. A war is on. Orange’s ace is up."
    )


def test_words_for_learners():
    assert [comparison(faces(pair)) for pair in ("5C 9D", "KC 10D", "7C 7D")] == [
        "9 > 5",
        "K > 10",
        "7 = 7",
    ]
    assert cards_aloud(faces("5C QD")) == "queen beats five"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("美咲", "美咲"),
        ("🦊" * 40, "🦊" * 16),
        ("a\u202eb\x00", "ab"),
        ("{name}<b>", "{name}<b>"),
    ],
)
def test_names_are_bounded_and_stay_text(typed, name):
    assert clean_name(typed) == name
    assert Wording("two", [name, ""]).about(0, "wins") == f"{name} wins!"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Maximiliana", "Maximiliana"),
        ("Maximiliana-Rose", "Maximilian…"),
        ("美咲" * 3, "美咲美咲美…"),
    ],
)
def test_a_long_name_leaves_room_for_the_cards_taken(name, shown):
    battle = Battle(winner=0, wars=1, cards=10)
    report = Report(number=1, battle=battle, faces=faces("AC 6D"), held=(31, 21), shuffled=[])
    assert Wording("two", [name, ""]).verdict_caption(report) == f"{shown} takes 10"


def test_a_right_to_left_name_cannot_reorder_its_sentence():
    assert Wording("two", ["", "ليلى"]).lead([20, 32]) == "\u2068ليلى\u2069 leads 32 to 20."
