"""The address, the link to share, and deal codes."""

from dataclasses import replace

import pytest

from tests.app.monkey import any_query
from tests.support.fakes import Chance, Storage, Tab, dealt
from war import Rules
from war.app.setup.links import link_query, query_of
from war.app.setup.presets import made_up_code
from war.app.show import cues
from war.engine.deal import read_code

HOUSE = "players=person,person,computer&length=full&won=under&down=1&ask=1"


def remembering(query=HOUSE):
    return Storage({"choices": query})


def cards_turned(tab):
    return [(cue.seat, cue.card.name) for _, cue in tab.shown(cues.Up)]


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        (
            "length=FULL&won=Under&pickup=random",
            Rules(length="full", won_cards="under", pickup="random"),
        ),
        ("length=full&limit=75&down=0", Rules(length="full", battle_limit=75, cards_down=0)),
        ("pack=jokers&ranking=Two Beats_Ace", Rules(pack="jokers", ranking="two-beats-ace")),
        ("pack=numbers&score=sum", Rules(pack="numbers", score="sum")),
        ("players=computer, PERSON,person&among=all", Rules(players=3, war_among="all")),
        ("score=product&won=under&limit=5&among=all&down=2", Rules(cards_down=2)),
        ("pack=short&ranking=two-beats-ace", Rules(pack="short")),
        ("length=full&limit=0&down=4&pack=<b>", Rules(length="full")),
        ("length=full&limit=-5&down=²", Rules(length="full")),
        ("length=full&limit=" + "9" * 900, Rules(length="full")),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_link_that_names_a_rule_is_the_same_game_for_everyone(query, rules):
    for storage in (Storage(), remembering()):
        choices = Tab(query, storage=storage).frame.choices
        assert (choices.rules, choices.asks) == (rules, False)


@pytest.mark.parametrize(
    "query", ["", "lang=fr&aids=ladder", "down=9", "players=computer,computer"]
)
def test_a_link_that_names_no_rule_keeps_the_remembered_game(query):
    assert Tab(query, storage=dealt(HOUSE).storage).frame.choices == Tab(HOUSE).frame.choices


def test_players_overrides_mode_unless_it_makes_no_sense():
    def players(value):
        return Tab(f"mode=two&players={value}").frame.choices.players

    assert players("computer,person") == ("computer", "person")
    for value in ("person", "person,dog", "person," * 5, "computer,computer"):
        assert players(value) == ("person", "person")


def test_aids_and_seating_last_for_the_visit_and_are_not_stored():
    tab = Tab("aids=Ladder,aloud,x&seating=beside").change("speed", "slow").refresh()
    settings = tab.frame.settings
    assert (settings.compare, settings.ladder, settings.seating) == (False, True, "beside")
    assert not tab.change("ladder", False).frame.settings.ladder
    assert tab.reopened().frame.settings == replace(Tab().frame.settings, speed="slow")


def test_any_choices_come_back_from_their_link_and_no_field_of_it_is_spare():
    chance = Chance(1)
    remembered = [HOUSE, "mode=two&down=1", "mode=computer&ask=1"]

    def opened(fields):
        return {
            Tab("&".join(fields), storage=remembering(each)).frame.choices for each in remembered
        }

    for _ in range(25):
        choices = Tab(any_query(chance)).frame.choices
        fields = query_of(choices).split("&")
        assert opened(fields) == {choices}
        for at in range(len(fields)):
            assert opened(fields[:at] + fields[at + 1 :]) != {choices}


def test_a_link_has_the_aids_and_the_language_but_no_name():
    tab = Tab("mode=two&deal=grandma-7&seating=beside").change("name-0", "Jo")
    frame = tab.change("compare", True).frame
    query = link_query(frame.choices, frame.settings, "fr")
    assert query == "mode=two&deal=GRANDMA7&aids=compare&seating=beside&lang=fr"


def test_a_code_gives_the_same_game_through_reshuffles_and_reloads_however_it_is_typed():
    whole = dealt("length=full&pack=short&deal=Grandma 7").press("auto").wait()
    tab = dealt("length=full&pack=short&deal=grandma-7", seed=9)
    while tab.frame.state != "over":
        tab = tab.press("auto").wait(9000)
        tab = tab.reopened() if tab.frame.state != "over" else tab
    assert whole.shown(cues.Shuffle)
    assert tab.frame.ending.story == whole.frame.ending.story


def test_two_people_apart_see_the_same_battles_each_from_their_own_seat():
    near = dealt("mode=computer&deal=GRANDMA7&apart=1").turn(5)
    far = Tab("players=computer,person&deal=GRANDMA7&apart=1")
    assert "not connected" in far.frame.notice
    far.press("play").wait().turn(5)
    assert cards_turned(near) == cards_turned(far)
    assert cards_turned(near)[0] == (0, "8C")
    assert (near.frame.commentary.names, far.frame.commentary.names) == (
        ("You", "Purple"),
        ("Orange", "You"),
    )


def test_a_coded_game_can_be_played_again_but_a_new_game_is_shuffled_afresh():
    tab = dealt("deal=GRANDMA7").skip()
    first = tab.frame.ending
    assert tab.press("replay").skip().frame.ending == first
    assert tab.press("again").frame.choices.deal == ""
    assert dealt("deal=GRANDMA7").press("new").frame.choices.deal == ""
    assert dealt("deal=GRANDMA7").reopened("lang=en").frame.choices.deal == ""


@pytest.mark.parametrize("code", ["grand!ma", "x" * 41, "-", "straße"])
def test_a_bad_code_is_explained_and_no_game_takes_its_place(code):
    for storage in (Storage(), dealt().turn().storage):
        tab = Tab(f"deal={code}&start=1", storage=storage)
        assert (tab.frame.state, "1 to 40 letters" in tab.frame.notice) == ("setup", True)


def test_a_typed_code_that_is_bad_holds_play_back_until_it_is_mended():
    tab = Tab().choose("deal=grand!ma").press("play")
    assert (tab.frame.state, tab.frame.start.is_code_bad) == ("setup", True)
    assert tab.choose("deal=grandma").press("play").frame.choices.deal == "GRANDMA"


def test_a_made_up_code_is_a_good_one_with_nothing_that_can_be_misread():
    chance = Chance(1)
    codes = {made_up_code(chance.bytes) for _ in range(200)}
    assert len(codes) > 195
    assert all(read_code(code) == code.replace(" ", "") for code in codes)
    assert {char for code in codes for char in code.split()[1]} == set("23456789")
