"""The address, the link to share, and deal codes."""

from dataclasses import replace

import pytest

from tests.app.monkey import any_query
from tests.support.fakes import Chance, Storage, Tab, dealt
from tests.support.stacking import PLAIN
from war import Rules
from war.app.setup.address import fields_of
from war.app.setup.links import link_query, query_of
from war.app.setup.presets import made_up_code
from war.app.show import cues
from war.engine.deal import read_code

HOUSE = "players=person,person,computer&length=full&won=under&down=1&ask=1"
TIMES = "pack=numbers&down=0&ask=1&score=product"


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
        # Who plays is always said, and so is the rival.
        for at in [at for at, field in enumerate(fields) if field[:5] not in ("mode=", "rival")]:
            assert opened(fields[:at] + fields[at + 1 :]) != {choices}


def test_a_link_has_the_aids_and_the_language_but_no_name():
    tab = Tab("mode=two&deal=grandma-7&seating=beside").seat("Jo")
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
    assert far.frame.start.page == "invitation"
    far.press("play").wait().turn(5)
    assert cards_turned(near) == cards_turned(far)
    assert cards_turned(near)[0] == (0, "8C")
    assert (near.frame.commentary.names, far.frame.commentary.names) == (
        ("You", "Friend"),
        ("Friend", "You"),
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


# The address and the screen agree


@pytest.mark.parametrize("link", ["", "down=1&start=1&mode=two", TIMES + "&deal=CLASS3", "hand=3"])
@pytest.mark.parametrize(
    "change",
    [
        lambda tab: tab.choose("mode=two"),
        lambda tab: tab.choose("length=medium"),
        lambda tab: tab.choose("lesson=bonds").choose("upto=20"),
        lambda tab: tab.choose("deal=panda 7"),
        lambda tab: tab.press("common"),
        lambda tab: tab.press("page-tactics", "rival:medium"),
        lambda tab: tab.choose("hand=0").press("apart"),
    ],
)
@pytest.mark.parametrize("room", [None, 0])
def test_a_reload_keeps_whatever_the_player_has_changed(link, change, room):
    storage = remembering()
    storage.room = room
    tab = change(Tab(link, storage=storage, wish=""))
    again = tab.reloaded()
    assert (again.frame.state, again.frame.choices) == ("setup", tab.frame.choices)


def test_a_plain_address_stays_plain_and_other_peoples_names_stay_in_one():
    assert Tab().choose("down=1").press("play").address() == ""
    assert Tab("down=1&utm=x").choose("down=3").address() == "down=3&utm=x&mode=computer"


def test_an_aid_or_a_language_that_the_player_changes_is_not_undone_by_the_link():
    tab = Tab("aids=ladder,aloud&seating=beside&lang=ar").change("ladder", False)
    again = tab.change("seating", "across").change("lang", "en").reloaded()
    assert again.address() == "aids=aloud&lang=en"
    assert (again.frame.settings.ladder, again.frame.settings.seating) == (False, "across")


def test_back_to_the_common_game_keeps_the_seats():
    choices = Tab(HOUSE).press("common").frame.choices
    assert choices == Tab("players=person,person,computer").frame.choices


@pytest.mark.parametrize("start", ["", "&start=1"])
def test_a_links_game_stays_on_offer_while_another_is_continued(start):
    tab = dealt("", PLAIN).turn().reopened(TIMES + "&deal=CLASS3" + start)
    offered = tab.frame.choices
    assert "different game under way" in tab.frame.notice and not tab.frame.start.is_saved_first
    tab.press("continue").skip().press("again", "leave")
    assert (tab.press("play").frame.choices, offered.deal) == (offered, "CLASS3")


@pytest.mark.parametrize("ask", ["0", "1"])
def test_leaving_a_lesson_by_you_call_it_leaves_none_of_its_rules(ask):
    choices = Tab().choose("lesson=smaller").choose("ask=" + ask).frame.choices
    assert (choices.rules, choices.asks, choices.lesson) == (Rules(), ask == "1", None)


def shared(tab):
    return tab.press("share").frame.sheets[-1].query


def test_share_has_the_four_colours_and_only_a_seating_that_somebody_picked():
    assert shared(Tab().change("four_colours", True)) == "mode=computer&down=3&aids=colours"
    assert Tab("aids=colours").frame.settings.four_colours

    class Desktop(Tab):
        can_lie_flat = False

    assert Desktop().frame.settings.seating == "beside"
    assert shared(Desktop("mode=two")) == "mode=two&down=3"


def test_two_players_is_not_forgotten_after_a_look_at_playing_apart():
    tab = Tab("mode=two").press("share", "apart", "close", "share", "together")
    assert tab.frame.choices == Tab("mode=two").frame.choices


def test_back_closes_one_thing_at_a_time():
    tab = Tab().press("page-tactics", "page-rules", "menu", "help")
    seen = [(tab.press("back").frame.depth, tab.frame.start.page) for _ in range(4)]
    assert seen == [(3, "rules"), (2, "rules"), (1, "tactics"), (0, "first")]
    assert tab.frame.choices == Tab().frame.choices


@pytest.mark.parametrize("link", ["lesson=times&who=1", "deal=PANDA", "today=1"])
def test_back_from_change_game_is_to_the_invitation(link):
    invited, tab = Tab(link).frame, Tab(link).press("page-first").choose("mode=two")
    assert tab.frame.depth > 0
    frame = tab.press("back").frame
    assert (frame.choices, frame.start.page, frame.depth) == (
        invited.choices,
        invited.start.page,
        0,
    )


def test_the_address_of_todays_deal_names_no_day():
    tab = Tab().press("today")
    assert (tab.frame.address, tab.reloaded().frame.start.is_today) == ({"today": "1"}, True)


# Links as people write them


@pytest.mark.parametrize("limit", ["1,000", "1.000", "1 000", "1_000", "1'000", "01000"])
def test_a_limit_may_be_grouped_in_threes(limit):
    assert Tab("length=full&limit=" + limit).frame.choices.rules.battle_limit == 1000


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("score=sum", "score=sum was ignored, because it needs pack=numbers"),
        ("limit=50", "needs length=full"),
        ("length=full&limit=1,5", "limit=1,5 was ignored. It can be limit=none | 1–1000000"),
        ("among=all", "needs players=3 | 4"),
        ("down=9", "down=3 | 2 | 1 | 0"),
        ("mode=three", "mode=computer | two"),
        ("players=computer,computer", "players=person,computer"),
        ("ask=maybe", "ask=1 | 0"),
        ("aids=loud", "aids=compare"),
        ("apart=1", "needs deal"),
        ("rival=hard", "needs hand=3"),
        ("hand=3&length=full", "needs length=quick"),
        ("hand=3&ask=1", "needs hand=0"),
        ("lesson=adding&tables=3", "needs lesson=times"),
        ("lesson=times&down=3", "needs lesson=none"),
        ("lesson=times&hand=3", "needs lesson=none"),
        ("today=1&mode=two", "mode=two was ignored, because it needs today=0"),
        ("today=1&deal=PANDA", "needs today=0"),
        ("today=1&lesson=times", "needs today=0"),
    ],
)
def test_a_value_that_is_ignored_is_named_with_the_reason(query, told):
    assert told in Tab(query).frame.notice
    assert told in Tab(query + "&start=1").frame.notice
    assert Tab(query).choose("mode=two").reloaded().frame.notice == ""


def test_a_link_that_the_game_wrote_has_nothing_to_be_told_of():
    chance = Chance(2)
    for _ in range(60):
        assert Tab(shared(Tab(any_query(chance)))).frame.notice == ""


def test_a_publishers_choices_are_only_a_new_visitors():
    class Branded(Tab):
        first_choices = fields_of("length=full&down=1&aids=ladder&seating=beside")

    tab = Branded()
    assert (tab.frame.settings.ladder, tab.frame.settings.seating) == (True, "beside")
    assert not Branded(storage=Branded().change("ladder", False).storage).frame.settings.ladder
    assert tab.frame.choices.rules == Rules(length="full", cards_down=1)
    assert Branded(storage=tab.choose("length=quick").storage).frame.choices.rules.length == "quick"


def test_a_link_that_only_turns_the_questions_off_keeps_the_remembered_rules():
    first = Tab("pack=numbers&down=0&ask=1&score=sum&start=1")
    choices = Tab("ask=0&start=1", storage=first.storage).frame.choices
    assert (choices.rules, choices.asks) == (first.frame.choices.rules, False)
