"""Names, the record, stickers, and the story of a game."""

import pytest

from tests.support.fakes import Tab, dealt
from tests.support.stacking import DOUBLE_WAR, ONE_WAR, PLAIN, chain_of_wars, stacked
from war.app.names import wins_by_name
from war.app.play.stickers import stickers_at_end
from war.engine.events import Battle, Outcome
from war.model.record import STICKERS
from war.model.saved_game import Answers
from war.model.story import MOST_POINTS, Story, with_battle

THREE = "players=person,person,computer"


def play(storage, query, decks, *names):
    tab = Tab(query, decks, storage)
    for seat, name in enumerate(names):
        tab.change(f"name-{seat}", name)
    return tab.press("play").skip()


def rivalry(tab):
    return wins_by_name(tab.frame.words, tab.frame.ending.rivalry)


def test_each_game_is_counted_once_in_its_own_row():
    tab = dealt("", PLAIN)
    storage, unfinished = tab.storage, tab.storage.texts["save-2"]
    tab.skip()
    storage.texts["save-2"] = unfinished
    tab.reopened().skip()
    play(storage, "players=computer,person", PLAIN)
    play(storage, "mode=two", chain_of_wars(8, 3))
    play(storage, THREE, stacked("", "", "")[::-1])
    play(storage, THREE + ",person&length=full&limit=5", stacked("", "", "", ""))
    dealt("", None, storage).turn().press("leave", "confirm")
    assert {row: counts for row, counts in tab.record().rows.items() if any(counts)} == {
        "computer-quick": (1, 1, 0),
        "two-quick": (0, 0, 1),
        "three-quick": (0, 0, 1, 0),
        "four-medium": (1, 0, 0, 0, 0),
    }


def test_wins_follow_a_name_from_seat_to_seat_in_any_letter_case():
    storage = play(None, "mode=two", PLAIN, "Jo", "Sam").storage
    assert rivalry(play(storage, "mode=two", PLAIN[::-1], "sam", "Jo")) == "sam 0, Jo 2"
    assert rivalry(play(storage, "mode=two", PLAIN, "Jo", "")) == "Jo 1, Purple 0"
    assert rivalry(play(storage, "mode=computer", PLAIN, "Computer")) == "Computer 1, Computer 0"
    assert rivalry(play(storage, "mode=two", PLAIN, "Sam", "Jo")) == "Sam 1, Jo 2"


def test_a_new_name_is_used_at_once_and_in_the_record():
    tab = dealt("mode=two", PLAIN).turn().change("name-0", "  Grandma \n Jo\u202e")
    assert tab.table.captions[0] == "Grandma Jo takes 2 cards"
    assert rivalry(tab.skip()) == "Grandma Jo 1, Purple 0"
    assert (
        tab.change("name-0", "A name that is much too long").frame.commentary.names[0]
        == "A name that is m"
    )


def test_several_computers_go_by_their_mascots_names():
    assert Tab(THREE + ",computer").frame.commentary.names == ("Orange", "Purple", "Fin", "Lulu")


def test_a_coded_game_counts_in_no_record():
    tab = dealt("deal=GRANDMA7&ask=1&length=full&pack=short").turn().answer(0, 1, None)
    ending = tab.press("auto").wait().frame.ending
    assert tab.table.answers.scores and 0 in ending.held
    assert (ending.rivalry, ending.stickers, tab.record()) == (None, (), Tab().record())


def test_the_last_ten_scores_are_kept_by_name_and_wins_and_scores_are_cleared_apart():
    tab = Tab("ask=1").change("name-0", "Jo")
    for game in range(12):
        dealt("ask=1", PLAIN, tab.storage).turn().answer(game % 3, 0).skip()
    assert tab.record().scores == (("Jo", "bigger", ((1, 1), (1, 1), (0, 1)) * 3 + ((1, 1),)),)
    assert tab.press("reset", "clear", "cancel").record().rows["computer-quick"] == (12, 0, 0)
    record = tab.press("reset", "confirm").record()
    assert (record.rows["computer-quick"], record.rivals, len(record.scores)) == ((0, 0, 0), (), 1)
    assert tab.press("clear", "confirm").record().scores == ()


@pytest.mark.parametrize(
    ("query", "decks", "turns", "earned"),
    [
        ("", ONE_WAR, 2, []),
        ("", DOUBLE_WAR, 3, ["double-war"]),
        ("down=0", stacked("2C 3C 4C 9C", "2D 3D 4D 8C"), 4, ["double-war", "triple-war"]),
        (THREE, stacked("7C", "7D", "7H"), 1, ["big-war"]),
        (
            THREE,
            stacked("7C 2C 3C 4C 8C 2H 3H 4H KC", "7D 2D 3D 4D 8D 2S 3S 4S QC", "5C"),
            3,
            ["double-war"],
        ),
        (
            THREE + ",computer&among=all",
            stacked("7C 2C 3C 4C AC", "7D 2D 3D 4D 9C", "5C 2H 3H 4H 9D", "5D 2S 3S 4S 9H"),
            2,
            ["big-haul"],
        ),
        ("", stacked("7H 2C 3C 4C KS", "7S 2D AD 4D 6C"), 2, ["ace-rescue"]),
        ("", stacked("7S 2D AD 4D 6C", "7H 2C 3C 4C KS"), 2, []),
        ("ranking=two-beats-ace", stacked("2C", "AS"), 1, ["giant-slayer"]),
        ("ranking=two-beats-ace", stacked("AS", "2C"), 1, []),
        ("length=full&limit=1", PLAIN, 1, ["photo-finish"]),
        ("length=full&limit=2", PLAIN, 2, ["dead-heat"]),
        ("", stacked(), 26, ["clean-sweep"]),
        ("", stacked()[::-1], 26, []),
        ("", stacked("2C 2D 2H 2S 3C 3D", "9C 9D 9H 9S 10C 10D"), 26, ["comeback"]),
    ],
)
def test_a_sticker_is_for_something_rare(query, decks, turns, earned):
    assert list(dealt(query, decks).turn(turns).record().stickers) == earned
    assert set(earned) <= set(STICKERS)


def test_a_sticker_is_announced_once_and_outlives_a_reset():
    tab = dealt("", DOUBLE_WAR).turn(2)
    assert "Double war" in " ".join(tab.speech())
    assert "double-war" in tab.skip().frame.ending.stickers
    tab.press("reset", "confirm")
    assert dealt("", DOUBLE_WAR, tab.storage).turn(2).skip().frame.ending.stickers == ()


def test_the_story_of_5000_battles_stays_small_and_true_and_is_a_marathon():
    story = Story(((), ()), (), 0)
    for number in range(1, 5001):
        held = number % 52, 52 - number % 52
        battle = Battle(winner=0, wars=int(number % 10 == 0), cards=number % 7, held=held)
        story = with_battle(story, number, battle, battle.wars)
    assert MOST_POINTS / 2 < len(story.held[0]) == len(story.wars) <= MOST_POINTS
    assert (sum(story.wars), story.biggest_haul) == (500, 6)
    assert (story.held[0][0], story.held[0][-1]) == (64 % 52, 5000 % 52)
    outcome = Outcome(winner=1, reason="more-cards")
    assert stickers_at_end(Tab().frame.choices, outcome, 5000, story, Answers()) == ["marathon"]
