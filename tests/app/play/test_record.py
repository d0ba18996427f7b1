"""The record, stickers, and the story of a game."""

import pytest

from tests.support.fakes import SAVE, Tab, dealt
from tests.support.stacking import DOUBLE_WAR, ONE_WAR, PLAIN, chain_of_wars, stacked
from war.app.names import wins_by_name
from war.engine.events import Battle
from war.model.record import STICKERS
from war.model.story import MOST_POINTS, Story, with_battle

THREE = "players=person,person,computer"
BIG_HAUL = stacked("7C 2C 3C 4C AC", "7D 2D 3D 4D 9C", "5C 2H 3H 4H 9D", "5D 2S 3S 4S 9H")


def play(storage, query, decks, *names):
    return Tab(query, decks, storage).seat(*names).press("play").skip()


def rivalry(tab):
    return wins_by_name(tab.frame.words, tab.frame.ending.rivalry)


def test_each_game_is_counted_once_in_its_own_row():
    tab = dealt("", PLAIN)
    storage, unfinished = tab.storage, tab.storage.texts[SAVE]
    tab.skip()
    storage.texts[SAVE] = unfinished
    tab.reopened().skip()
    play(storage, "players=computer,person", PLAIN)
    play(storage, "mode=two", chain_of_wars(8, 3))
    play(storage, THREE, stacked("", "", "")[::-1])
    play(storage, THREE + ",person&length=full&limit=5", stacked("", "", "", ""))
    dealt("", None, storage).turn().press("leave", "confirm")
    assert tab.games() == {
        "computer-quick": (1, 1, 0),
        "two-quick": (0, 0, 1),
        "three-quick": (0, 0, 1, 0),
        "four-medium": (1, 0, 0, 0, 0),
    }


def test_wins_follow_a_player_from_seat_to_seat():
    storage = play(None, "mode=two", PLAIN, "Jo", "Sam").storage
    assert rivalry(play(storage, "mode=two", PLAIN[::-1], "sam", "Jo")) == "Jo 2, Sam 0"
    assert rivalry(play(storage, "mode=two", PLAIN, "Jo", "")) == "Jo 1, Purple 0"
    assert rivalry(play(storage, "mode=computer", PLAIN, "Computer")) == "Computer 1, Computer 0"
    tab = play(storage, "mode=two", PLAIN, "Sam", "Jo")
    assert (rivalry(tab), tab.games()) == ("Jo 2, Sam 1", {"two-quick": (1, 2, 0)})
    other = tab.record().people[1]
    assert tab.press("record:" + other.id).frame.sheets[-1].record.games[0].rows == (
        ("quick", (3, 1, 0)),
    )


def test_several_computers_go_by_their_mascots_names():
    assert Tab(THREE + ",computer").frame.commentary.names == ("Orange", "Purple", "Fin", "Lulu")


def test_a_coded_game_counts_in_no_record():
    ending = (tab := dealt("deal=GRANDMA7&length=full&pack=short").skip()).frame.ending
    assert 0 in ending.held
    assert (ending.rivalry, ending.stickers, tab.record()) == (None, (), Tab().record())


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
        (THREE + ",computer&among=all", BIG_HAUL, 2, ["big-haul"]),
        ("", stacked("7H 2C 3C 4C KS", "7S 2D AD 4D 6C"), 2, ["ace-rescue"]),
        ("", stacked("7S 2D AD 4D 6C", "7H 2C 3C 4C KS"), 2, []),
        ("ranking=two-beats-ace", stacked("2C", "AS"), 1, ["giant-slayer"]),
        ("ranking=two-beats-ace", stacked("AS", "2C"), 1, []),
        ("ranking=ace-low", stacked("2C", "AS"), 1, []),
        ("ranking=lowest-wins", stacked("2C", "AS"), 1, []),
        ("length=full&limit=1", PLAIN, 1, ["photo-finish"]),
        ("length=full&limit=2", PLAIN, 2, ["dead-heat"]),
        ("", stacked(), 26, ["clean-sweep"]),
        ("", stacked()[::-1], 26, []),
        ("", stacked("2C 2D 2H 2S 3C 3D", "9C 9D 9H 9S 10C 10D"), 26, ["comeback"]),
    ],
)
def test_a_sticker_is_for_something_rare_and_skip_withholds_none(query, decks, turns, earned):
    assert list(dealt(query, decks).turn(turns).record().stickers) == earned
    watched = dealt(query, decks).press("auto").wait().record().stickers
    assert dealt(query, decks).skip().record().stickers == watched
    assert dealt(query, decks).tap(0, 1).skip().record().stickers == watched
    assert set(earned) <= set(watched) <= set(STICKERS)


def test_a_sticker_is_announced_once():
    tab = dealt("", DOUBLE_WAR).turn(2)
    assert "Double war" in " ".join(tab.speech())
    assert "double-war" in tab.skip().frame.ending.stickers
    assert dealt("", DOUBLE_WAR, tab.storage).turn(2).skip().frame.ending.stickers == ()


def test_a_sticker_for_winning_is_the_winners_and_one_for_seeing_is_everyones():
    tab = Tab("mode=two", stacked("7H 2C 3C 4C 9C 5C 6C 8C KS", "7S 2D AD 4D 9D 5D 6D 8D 3D"))
    tab.seat("Mia", "Leo").press("play").wait().turn(3)
    books = [tab.press("record:" + it.id).frame.sheets[-1].record for it in tab.record().people]
    assert [book.stickers for book in books] == [("ace-rescue", "double-war"), ("double-war",)]


def test_a_game_of_500_battles_is_a_marathon():
    rules = "length=full&won=under&pickup=seat-order&down=0&pack=short&limit="
    endless = [
        [f"{rank}{suit}" for suit in suits for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"]]
        for suits in ("CD", "HS")
    ]
    endless[1] = [endless[1][at ^ 1] for at in range(16)]
    for limit in (499, 500):
        tab = dealt(rules + str(limit), endless).skip()
        assert (tab.scene.battles, "marathon" in tab.record().stickers) == (limit, limit == 500)


def test_the_story_of_5000_battles_stays_small_and_true():
    story = Story(((), ()), (), 0)
    for number in range(1, 5001):
        held = number % 52, 52 - number % 52
        battle = Battle(winner=0, wars=int(number % 10 == 0), cards=number % 7, held=held)
        story = with_battle(story, number, battle)
    assert MOST_POINTS / 2 < len(story.held[0]) == len(story.wars) <= MOST_POINTS
    assert (sum(story.wars), story.biggest_haul) == (500, 6)
    assert (story.held[0][0], story.held[0][-1]) == (64 % 52, 5000 % 52)
