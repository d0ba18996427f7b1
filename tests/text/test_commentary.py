"""What is written and spoken of a game, as the controller gives it to the page."""

import re
from itertools import groupby

import pytest

from tests.support.fakes import WORDS, Tab, dealt
from tests.support.stacking import DOUBLE_WAR, NAMES, ONE_WAR, PLAIN, chain_of_wars, stacked
from tests.text.languages import FILES, words_in
from war.app import commands
from war.engine.events import Battle, Outcome
from war.engine.game import Game
from war.engine.rules import Rules
from war.text.cards import chain_written
from war.text.commentary import Commentary

THREE, FOUR = "players=person,computer,computer", "players=person,person,person,computer"


def speaking(code, query="", decks=None, seed=1):
    return Tab(query, decks, None, seed, [commands.Translate(words_in(code))], "play").wait()


def first_battle(rules, *decks):
    """The commentary of a game among Jo, Sam and Al, and the events of its first battle."""
    game, events = Game(rules, [deck.split() for deck in decks]), []
    while not game.battles:
        events += game.flip(game.due[0])
    (battle,) = [event for event in events if isinstance(event, Battle)]
    return Commentary(WORDS, rules, ["Jo", "Sam", "Al"][: rules.players], None), battle, game


def captions(tab, seat=0):
    shown = [frame.table.captions[seat] for frame in tab.frames if frame.table]
    return [caption for caption, _ in groupby(shown) if caption]


def test_a_lone_person_is_you_and_hears_each_battle_once():
    assert dealt("", PLAIN).turn(2).speech() == [
        "Everyone has 26 cards. Press your deck to turn a card.",
        "Nine beats five. You take 2 cards. You lead 27 to 25.",
        "Jack beats three. Computer takes 2 cards. It is 26 each.",
    ]


def test_a_lesson_says_how_many_cards_it_has_dealt():
    tab = dealt("lesson=tens")
    assert tab.speech()[0].startswith(f"Everyone has {tab.scene.sides[0].deck} cards. Press")


def test_two_people_hear_the_card_that_is_waiting():
    assert dealt("mode=two", PLAIN).tap(1).wait().tap(0).wait().speech()[1:] == [
        "Purple has a five.",
        "Nine beats five. Orange takes 2 cards. Orange leads 27 to 25.",
    ]


def test_wars_are_told_as_they_come_and_counted_afterwards():
    tab = dealt("", DOUBLE_WAR).turn(3)
    assert tab.speech()[1:4] == [
        "Two kings. War!",
        "Two nines. War again! New sticker: Double war!",
        "Ace beats queen. You take 18 cards. You lead 35 to 17.",
    ]
    recalled = tab.frame.commentary.recollection(tab.table.recent[-1])
    assert recalled == "After 2 wars: " + tab.speech()[3]


@pytest.mark.parametrize(
    ("code", "down", "chant"),
    [
        ("en", 3, ["I", "I – de", "I – de – clare", "I – de – clare – war!"]),
        ("en", 1, ["This means", "This means – war!"]),
        ("de", 2, ["Achtung", "Achtung – fertig", "Achtung – fertig – Krieg!"]),
        ("es", 0, ["¡Guerra!"]),
    ],
)
def test_the_chant_gains_a_beat_with_each_card(code, down, chant):
    tab = speaking(code, f"down={down}", stacked("7H AS AH AD AC", "7S 2D 3D 4D 6C")).turn()
    tab.frames.clear()
    tab.turn()
    assert captions(tab)[: len(chant)] == chant


def test_an_ace_lost_face_down_is_named_only_after_the_verdict():
    tab = dealt("", stacked("7H AC 3C 4C 2S", "7S 2D 3D 4D 6C")).turn(2)
    assert tab.speech()[1:4] == [
        "Two sevens. War!",
        "Six beats two. Computer takes 10 cards. Computer leads 31 to 21.",
        "You lost an ace, face down!",
    ]
    assert "Ooh, an ace was in there!" in captions(tab)


def test_three_seats_hear_every_card_and_who_shares_the_lead():
    assert dealt(THREE, stacked("AS 2C", "8D KS", "5C 3D")).turn(2).speech() == [
        "Everyone has 17 cards. 1 card is set aside. Press your deck to turn a card.",
        "You have an ace. Gus has an eight. Fin has a five. You take 3 cards. You lead 19 to 16.",
        "You have a two. Gus has a king. Fin has a three. Gus takes 3 cards. "
        "Level in the lead with 18: You and Gus.",
    ]


@pytest.mark.parametrize(
    ("among", "fighters"),
    [("tied", ""), ("all", " In this war: Orange, Purple, Blue and Computer.")],
)
def test_four_seats_hear_who_tied_and_who_else_fights(among, fighters):
    tab = dealt(f"{FOUR}&among={among}", stacked("9S", "2D", "9C", "3H")).turn()
    assert tab.speech()[-1] == (
        "Orange has a nine. Purple has a two. Blue has a nine. Computer has a three. "
        "A tie: Orange and Blue. War!" + fighters
    )


@pytest.mark.parametrize(
    ("rules", "decks", "said"),
    [
        ({"ranking": "lowest-wins"}, ("KC", "3D"), "Three beats king."),
        ({"ranking": "two-beats-ace"}, ("AC", "2D"), "Two beats ace."),
        ({"pack": "jokers"}, ("AC", "XR"), "Joker beats ace."),
        ({"pack": "jokers"}, ("XB", "XR"), "Two jokers."),
        (
            {"pack": "numbers", "score": "sum"},
            ("7C 8C", "1D 2D"),
            "Jo has 7 plus 8, which is 15. Sam has 1 plus 2, which is 3.",
        ),
        (
            {"pack": "numbers", "score": "difference"},
            ("2C 7C", "9D 4D"),
            "Jo has 7 minus 2, which is 5. Sam has 9 minus 4, which is 5. A tie: Jo and Sam.",
        ),
        (
            {"pack": "numbers", "score": "product", "length": "full"},
            ("7C 8C", "8D"),
            "Jo has 7 times 8, which is 56. Sam has an eight.",
        ),
    ],
)
def test_a_comparison_is_said_as_the_rules_see_it(rules, decks, said):
    commentary, battle, _ = first_battle(Rules(**rules), *decks)
    assert commentary.compared(battle.comparison) == said


def test_a_question_does_not_give_its_answer_away_until_a_wrong_one():
    decks = stacked("7C 8C", "9D 2S", pack="numbers")
    tab = dealt("pack=numbers&score=product&ask=1", decks).turn()
    assert tab.speech()[-1] == "What is 7 times 8?"
    assert "56" not in " ".join(tab.speech() + captions(tab))
    assert tab.answer(54).wait().speech()[-1] == (
        "Let’s look again. Count in steps of 7: 7, 14, 21, 28, 35, 42, 49 and 56. "
        "What is 7 times 8?"
    )


def test_a_tie_with_no_cards_left_is_explained_and_is_no_war():
    commentary, battle, game = first_battle(Rules(), "7C", "7D")
    assert commentary.recollection(battle) == (
        "Two sevens. Nobody has a card left for a war, so everyone keeps their own. It is 1 each."
    )
    assert commentary.result(game.outcome, game.held) == ("It’s a draw!", "1 card each.")


def test_losing_for_want_of_a_card_is_explained():
    commentary, battle, game = first_battle(Rules(length="full"), "7C", "7D 2D")
    alone = "Only Sam had a card left for the war."
    assert commentary.verdict(battle) == f"Two sevens. {alone} Sam takes 2 cards. Sam leads 3 to 0."
    assert commentary.result(game.outcome, game.held) == ("Sam wins!", f"{alone} All 3 cards.")


@pytest.mark.parametrize(
    ("winner", "reason", "held", "result"),
    [
        (0, "more-cards", (30, 22), "You win! 30 cards to 22."),
        (1, "all-cards", (0, 52), "Sam wins! All 52 cards."),
        (2, "more-cards", (9, 12, 30), "Al wins! Cards: Jo 9, Sam 12, Al 30."),
        (None, "equal-cards", (21, 21, 9), "It’s a draw! Cards: Jo 21, Sam 21, Al 9."),
        (None, "endless", (30, 22), "It’s a draw! " + WORDS("end.endless")),
    ],
)
def test_the_result_says_who_won_and_by_what(winner, reason, held, result):
    commentary = Commentary(WORDS, Rules(players=len(held)), ["Jo", "Sam", "Al"][: len(held)], 0)
    assert " ".join(commentary.result(Outcome(winner=winner, reason=reason), held)) == result


def test_a_reshuffle_is_spoken():
    tab = dealt("length=full", [NAMES[:26], NAMES[27:] + NAMES[26:27]]).turn(26)
    assert tab.speech()[-1].endswith("Your won pile is shuffled. Computer’s won pile is shuffled.")


def test_fast_auto_only_sums_up():
    tab = dealt("", PLAIN).change("speed", "fast").press("auto").wait()
    assert tab.speech()[1:3] == ["Battle 12. You lead 36 to 16.", "Battle 24. You lead 48 to 4."]
    assert tab.speech()[-1].startswith("You win! 50 cards to 2.")


def test_the_standing_tells_of_a_war_and_a_card_that_is_up():
    tab = dealt("mode=two", ONE_WAR).turn().tap(0).wait().press("standing")
    assert tab.speech()[-1] == "Battle 1. It is 26 each. A war is on. Orange has an ace."


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("es", "La reina gana a la jota. La máquina se lleva 2 cartas. Empate a 26."),
        ("fr", "La dame bat le valet. L’ordi prend 2 cartes. 26 partout."),
        ("de", "Die Dame schlägt den Buben. Der Computer bekommt 2 Karten. Es steht 26 zu 26."),
        ("pt", "A dama ganha do valete. O robô leva 2 cartas. Está 26 a 26."),
        ("ar", "الملكة أقوى من الولد. ورقتان من نصيب الحاسوب. تعادل: 26 لكل لاعب."),
    ],
)
def test_cards_and_the_computer_have_their_gender_and_case(code, said):
    assert speaking(code, "", stacked("9H JC", "5D QD")).turn(2).speech()[-1] == said


def test_only_the_computer_itself_takes_an_article():
    tab = Tab("mode=two", PLAIN).do(commands.Translate(words_in("de")))
    tab.seat("Computer").press("play").wait().turn()
    assert tab.speech()[-1].endswith(". Computer führt 27 zu 25.")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("a\u202eb\x00", "ab"),
        ("{{own}}<b>", "{{own}}<b>"),
    ],
)
def test_a_typed_name_is_tidied_and_stays_text(typed, name):
    tab = Tab("mode=two", PLAIN).seat(typed).press("play").wait().turn()
    assert tab.speech()[-1] == f"Nine beats five. {name} takes 2 cards. {name} leads 27 to 25."


def test_a_right_to_left_name_cannot_reorder_its_sentence():
    commentary = Commentary(WORDS, Rules(), ["Jo", "ليلى"], None)
    assert commentary.lead([20, 32]) == "\u2068ليلى\u2069 leads 32 to 20."


GAMES = [
    ("aids=aloud", chain_of_wars(8, 3)),
    ("mode=two&pack=jokers&down=2", None),
    (f"{THREE}&pack=short&length=full&limit=50&among=all", None),
    (f"{FOUR}&pack=numbers&score=difference&down=1", None),
    ("pack=numbers&score=product&ranking=lowest-wins&ask=1", None),
]


def play_out(tab):
    """Questions get every answer in turn, so wrong ones are heard too."""
    while tab.frame.ending is None:
        question = tab.table.question
        if question is None:
            tab.turn()
        for reply in () if question is None else (None, 0, 1, *range(2, 101)):
            if tab.table.question and tab.table.question.kind == question.kind:
                tab.answer(reply).wait()


@pytest.mark.parametrize("code", FILES)
def test_whole_games_are_told_in_whole_sentences(code):
    spoken, written = set(), set()
    for query, decks in GAMES:
        tab = speaking(code, query, decks)
        play_out(tab)
        spoken |= {text for frame in tab.frames for text in (frame.speech, frame.aloud) if text}
        spoken |= {tab.frame.commentary.recollection(battle) for battle in tab.table.recent}
        written |= set(captions(tab))
    assert len(spoken) > 100 and len(written) > 15
    for text in spoken | written:
        assert not re.search(r"[{}|_]|  |None|\w\.\w", text), text
        assert text.count("\u2068") == text.count("\u2069"), text
        assert code != "ar" or not re.search("[A-Za-z]", text), text
    for text in spoken:
        sentences = re.split(r"(?<=[.!?؟]) ", text)
        assert text[-1] in ".!?؟" and not any(s.lstrip("¡¿")[0].islower() for s in sentences), text


def test_the_result_says_when_the_limit_ended_the_game():
    commentary, _, game = first_battle(Rules(length="full", battle_limit=1), "9C 2C", "7D 2D")
    detail = commentary.result(game.outcome, game.held)[1]
    assert detail == "The game stopped at its limit of 1 battle. 3 cards to 1."


@pytest.mark.parametrize(
    ("values", "order", "text"),
    [
        ((5, 9), (), "5 < 9"),
        ((5, 9), (1, 0), "9 > 5"),
        ((4, 3, 5), (), "5 > 4 > 3"),
        ((7, 2, 9, 7), (3, 2, 1, 0), "9 > 7 = 7 > 2"),
    ],
)
def test_a_comparison_of_more_than_two_is_written_in_order(values, order, text):
    assert chain_written(values, [str(value) for value in values], order) == text
