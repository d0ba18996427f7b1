"""Who is playing, and that whatever happens belongs to them."""

import pytest

from tests.app.monkey import play_out
from tests.support.fakes import Storage, Tab, dealt
from tests.support.grown_ups import answer, child, lesson, marks, names, report
from tests.support.stacking import PLAIN
from war.app.names import wins_by_name
from war.app.show import cues

TIMES = "pack=numbers&down=0&ask=1&score=product"


def scores(storage):
    return [(row[0], row[2], int(row[3]), int(row[4])) for row in marks(storage)]


def test_a_guest_plays_with_one_tap():
    tab = Tab().press("play")
    assert (tab.frame.state, tab.frame.commentary.names[0]) == ("playing", "You")


def test_a_game_stays_its_players_whoever_is_chosen_afterwards():
    storage = lesson(None, "Mia", "ask=1&length=full", 25).storage
    leo = Tab(storage=storage, seed=2).press("page-who").seat("Leo")
    assert leo.frame.start.saved == ""
    answer(leo.press("play"), 1)
    mia = Tab(storage=storage).seat("mia").press("continue")
    answer(mia, 1)
    assert scores(storage) == [("Leo", "cards", 1, 1), ("Mia", "cards", 26, 26)]


def test_a_game_of_two_is_under_way_for_each_and_outlives_a_game_of_either():
    storage = Tab("mode=two", PLAIN).seat("Mia", "Leo").press("play").wait().turn().storage
    alone = Tab("mode=computer", storage=storage).seat("Leo").press("play")
    assert (alone.frame.confirming, alone.frame.state) == ("", "playing")
    mia = Tab("", storage=storage).seat("Mia")
    assert mia.frame.start.saved == "Mia and Leo, Quick, battle 2"
    assert mia.press("continue").frame.commentary.names == ("Mia", "Leo")


@pytest.mark.parametrize("link", [TIMES, "lesson=times", "lesson=times&who=1&start=1", "who=1"])
def test_a_lessons_link_asks_who_is_playing_and_never_assumes_the_last_child(link):
    start = Tab(link, storage=lesson(None, "Mia", count=2).storage).frame.start
    assert (start.page, start.who.seated, start.saved) == ("who", (None,), "")


def test_a_lessons_link_that_goes_straight_to_the_table_plays_as_a_guest():
    storage = lesson(None, "Mia", count=2).storage
    answer(Tab(TIMES + "&start=1", storage=storage), 1)
    assert scores(storage) == [("Mia", "times", 2, 2), ("Guest", "times", 1, 1)]


def test_a_reload_in_a_lesson_keeps_its_child():
    tab = lesson(None, "Mia", count=2).reloaded()
    assert (tab.frame.start.who.seated[0].name, tab.frame.start.is_saved_first) == ("Mia", True)


def test_next_player_asks_again_and_deals_the_classs_code():
    tab = lesson(None, "Mia", "lesson=adding&deal=CLASS3")
    offered = tab.frame.choices
    play_out(tab.press("again")).press("next-player")
    assert (tab.frame.start.page, tab.frame.start.who.seated) == ("who", (None,))
    assert tab.reloaded().frame.choices == offered
    assert tab.seat("Leo").press("play").frame.choices == offered


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_one_childs_practice_leaves_the_classs_lesson_for_the_next(is_reloaded):
    missing = iter([True] + [False] * 9)
    link = "lesson=times&deal=FRIDAY"
    tab = lesson(None, "Mia", link, 99, lambda it: it.kind == "value" and next(missing))
    offered = tab.frame.choices
    assert tab.press("practise").frame.choices.lesson.tables
    if is_reloaded:
        tab = tab.reloaded()
        assert (tab.frame.start.who.seated[0].name, tab.frame.start.is_saved_first) == ("Mia", True)
        tab.press("continue")
    assert answer(tab, 99).press("next-player").frame.choices == offered


@pytest.mark.parametrize(
    ("count", "way"), [(3, ["leave", "confirm"]), (99, ["menu", "report", "back"])]
)
def test_a_classs_link_asks_again_however_a_child_leaves_it(count, way):
    tab = lesson(None, "Mia", "lesson=times&deal=FRIDAY", count)
    offered = tab.frame.choices
    frame = tab.press(*way).frame
    assert (frame.start.page, frame.start.who.seated, frame.choices) == ("who", (None,), offered)


def test_change_game_at_the_end_of_a_classs_lesson_seats_nobody():
    start = lesson(None, "Mia").press("leave").frame.start
    assert (start.page, start.who.seated) == ("first", (None,))


def test_a_look_at_change_game_leaves_it_the_classs_lesson():
    tab = Tab("lesson=times&who=1").press("page-first", "back").seat("Mia").press("play")
    assert tab.press("leave", "confirm").frame.start.who.seated == (None,)


def test_a_child_who_chose_a_lesson_stays_seated_on_leaving_it():
    tab = answer(Tab().seat("Mia").choose("lesson=times").press("play"), 1)
    start = tab.press("leave", "confirm").frame.start
    assert (start.page, start.who.seated[0].name) == ("first", "Mia")


def test_two_names_that_would_shorten_alike_are_written_in_full():
    both = ("Maximilian Schneider", "Maximilian Schulz")
    tab = Tab("mode=two", PLAIN).seat(*both).press("play")
    assert tab.frame.commentary.names == tab.skip().record().rivalries[0].sides == both


def test_a_name_that_is_typed_and_not_entered_is_still_who_plays():
    tab = Tab("who=1").type("new-player", "  Grandma \n Jo\u202e").press("play")
    assert tab.frame.commentary.names[0] == "Grandma Jo"


def test_a_name_past_the_limit_is_refused_and_a_long_one_is_shortened_only_at_the_table():
    tab = Tab("who=1").type("new-player", "x" * 41).press("play")
    assert (tab.frame.state, tab.frame.start.who.fault) == (
        "setup",
        "A name can have 40 letters at most.",
    )
    tab.seat("Maximilian von Schneider").press("play")
    assert tab.frame.commentary.names[0] == "Maximilian S."
    assert names(tab.storage) == ["Maximilian von Schneider"]


def test_one_player_cannot_take_two_seats():
    tab = Tab("mode=two").seat("Sam", "sam")
    assert [player and player.name for player in tab.frame.start.who.seated] == [None, "Sam"]


def test_the_later_seat_borrows_another_character_and_a_rival_never_does():
    tab = Tab("mode=two").seat("Mia", "Leo").press("character:0")
    assert [player.character for player in tab.frame.start.who.seated] == [0, 0]
    assert tab.frame.characters == (0, 1)
    tab.press("place:0", "character:1", "page-tactics", "rival:hard")
    assert tab.frame.characters == (0, 1)


def test_renaming_changes_the_label_and_moves_nothing():
    storage = Tab("mode=two", PLAIN).seat("Mia", "Leo").press("play").skip().storage
    child(storage, "Mia").type("rename", "Amelia").press("rename")
    record = Tab(storage=storage).record()
    assert (record.player.name, record.rivalries[0][:2]) == ("Amelia", (("Amelia", "Leo"), (1, 0)))
    taken = child(storage, "Leo").type("rename", "AMELIA").press("rename")
    assert "already a player" in taken.frame.report.messages["rename"]


@pytest.mark.parametrize("query", ["lesson=adding", "lesson=adding&deal=CLASS3"])
def test_marks_are_kept_when_a_lesson_is_left_coded_or_not(query):
    tab = lesson(None, "Mia", query, 4).press("leave", "confirm")
    assert scores(tab.storage) == [("Mia", "adding", 4, 4)]


def test_calls_are_no_marks_where_values_are_asked():
    wrong = iter([True] * 4 + [False] * 6)
    tab = lesson(None, "Mia", "lesson=adding", 99, lambda it: it.kind == "who" or next(wrong))
    assert [score[1:3] for score in tab.frame.ending.scores] == [(6, 10)]
    assert scores(tab.storage) == [("Mia", "adding", 6, 10)]


def test_nobody_is_dropped_to_make_room_and_the_limit_is_said():
    storage = Storage()
    for number in range(31):
        lesson(storage, f"Child {number:02}", count=1, seed=number)
    assert len(marks(storage)) == 31
    tab = report(storage).type("add-class", ",".join(f"More x{n}" for n in range(69)))
    assert tab.press("add-class").frame.report.messages["add-class"] == "69 players were added."
    fault = Tab("who=1", storage=storage).seat("One more").frame.start.who.fault
    assert ("100 players" in fault, "backup" in fault, len(names(storage))) == (True, True, 100)


def test_no_name_is_in_a_link_a_message_or_the_devices_voice():
    tab = Tab("mode=two&lesson=times&aids=aloud").seat("Josephine", "Bartholomew").press("play")
    answer(tab, 4, lambda question: True).press("share")
    aloud = " ".join(frame.aloud for frame in tab.frames)
    assert "Pip" in aloud and "Josephine" in " ".join(tab.speech())
    leaving = aloud + tab.frame.sheets[-1].query + tab.address()
    leaving += str([frame.signals for frame in tab.frames])
    assert "Josephine" not in leaving and "Bartholomew" not in leaving


def test_a_brand_with_no_players_never_asks():
    class Branded(Tab):
        hidden = ("players",)

    assert Branded("lesson=times&who=1&start=1").frame.state == "playing"


# Playing apart


def apart(name, seed):
    here = Tab(seed=seed).seat(name).press("apart")
    return here, Tab(here.frame.sheets[-1].query, storage=Tab().seat("Grandpa").storage)


def cards(tab):
    return [(cue.seat, cue.card) for _, cue in tab.shown(cues.Up)]


def test_one_tap_sets_both_devices_up_and_each_keeps_its_own_name():
    here, there = apart("Mia", 1)
    here = here.reloaded().type("friend", "Opa").press("play").wait().turn(3)
    there.press("play").wait().turn(3)
    assert cards(here) == cards(there) != []
    assert here.frame.commentary.names == ("Mia", "Opa")
    assert there.frame.commentary.names == ("Friend", "Grandpa")


def test_play_again_goes_on_to_the_same_next_deal_and_each_keeps_the_tally():
    tabs, codes = [tab.press("close", "play") for tab in apart("Mia", 2)], set()
    for _ in range(3):
        assert tabs[0].skip().frame.ending.story == tabs[1].skip().frame.ending.story
        codes.add(tabs[0].frame.choices.deal)
        tallies = [tab.frame.ending.rivalry for tab in tabs]
        tabs = [tab.press("again").reloaded().press("continue") for tab in tabs]
    assert tallies[0][1:] == tallies[1][1:] and sum(tallies[0].wins) + tallies[0].draws == 3
    assert wins_by_name(tabs[1].frame.words, tallies[1]).startswith("Friend ")
    assert (len(codes), tabs[0].games()) == (3, {})


def test_the_borrowed_seat_ends_with_the_game():
    there = apart("Mia", 3)[1].press("play").skip().press("leave")
    assert there.frame.choices == there.reloaded().frame.choices == Tab().frame.choices


def test_chosen_at_the_table_it_sets_this_device_up_too_and_loses_no_game():
    tab = dealt("mode=two&deal=GRANDMA7").turn().press("menu", "apart")
    assert tab.frame.sheets[-1].query == "players=computer,person&deal=GRANDMA7&apart=1"
    assert tab.frame.choices.is_apart and tab.press("close", "play").frame.confirming == "play"


def test_a_reload_at_the_end_or_the_first_link_again_goes_on_to_the_next_deal():
    here, there = apart("Mia", 4)
    link = there.address()
    wanted = here.press("close", "play").skip().press("again").frame.choices.deal
    assert there.press("play").skip().reloaded().frame.choices.deal == wanted
    assert Tab(link, storage=there.storage).frame.choices.deal == wanted


# Two tabs


def test_another_tab_does_not_change_who_is_seated_in_this_one():
    first = Tab("who=1").seat("Mia")
    Tab("who=1", storage=first.storage, seed=2).seat("Leo")
    assert first.refresh().press("play").frame.commentary.names[0] == "Mia"


@pytest.mark.parametrize("count", [2, 99])
def test_no_mark_goes_to_a_player_whom_another_tab_has_merged_away(count):
    tab = lesson(lesson(None, "Leo", count=1).storage, "Maya", count=count, seed=2)
    child(tab.storage, "Maya").type("merge", "Leo").press("merge", "confirm")
    before = marks(tab.storage)
    assert tab.answer(0, 1, None).press("again").frame.state == "setup"
    assert marks(tab.storage) == before and {row[0] for row in before} == {"Leo"}
