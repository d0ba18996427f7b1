"""A backup carries everything, merges in any order, and when refused changes nothing."""

import json
import random
from copy import deepcopy
from functools import cache
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.app.interpreter import result_on_cpython, result_on_micropython
from tests.app.monkey import play_out
from tests.store.test_documents import junk
from tests.support.fakes import Chance, Storage, Tab
from tests.support.games import seeds
from tests.support.grown_ups import backup, child, lesson, marks, names, report, restore
from tests.support.samples import sample
from war.app import commands

NAMES = ["Mia", "MIA", "Leo", "Zoë 🦊", ""]


def use(storage, seed):
    """One thing that a child might do."""
    chance = Chance(seed)
    name, roll = chance.pick(NAMES), chance.below(5)
    storage.day += chance.below(2)
    if roll < 2:
        query = "lesson=" + chance.pick(["times", "bigger", "fractions"])
        lesson(storage, name, query, 1 + chance.below(4), lambda _: not chance.below(3), seed)
    elif roll == 2:
        tab = Tab("mode=two&pack=short", None, storage, seed).seat(name, chance.pick(NAMES))
        tab.press(f"character:{chance.below(12)}", "play", "confirm").skip()
    elif roll == 3:
        Tab("pack=short", None, storage, seed).seat(name).press("play", "confirm").wait().turn()
    else:
        play_out(Tab("today=1", None, storage, seed).seat(name).press("play", "confirm"))
    return storage


@cache
def backups():
    """Of three tablets, each at three times. The last tablet started from the first's backup."""
    texts = []
    for tablet in range(3):
        storage = Storage(device=f"tablet {tablet}")
        if tablet == 2:
            restore(storage, texts[0])
        for time in range(3):
            for step in range(3):
                use(storage, 100 * tablet + 10 * time + step)
            texts.append(backup(storage))
    return texts


def everything(storage):
    """With names in place of ids, which differ from device to device."""
    text = backup(deepcopy(storage))
    for entry in json.loads(text)["players"][1:]:
        text = text.replace(entry["player"][0], entry["player"][1].lower())
    fields = json.loads(text)
    for entry in fields["players"]:
        del entry["aliases"]
    for party in fields["parties"]:
        party["ids"].sort()
        party["tallies"] = sorted(line.replace("own", "") for line in party["tallies"])
        party["game"] = party["game"] and party["game"] | {"restored": None}
    parties = [party for party in fields["parties"] if party["game"] or party["counted"]]
    return fields["players"], sorted(parties, key=lambda party: party["ids"])


def merged(*texts, into=None):
    storage = deepcopy(into) or Storage(device="teacher")
    assert restore(storage, *texts).count("Merged.") == len(texts)
    return storage


any_backup = st.integers(0, 8).map(lambda at: backups()[at])


@settings(max_examples=25)
@given(any_backup, any_backup, st.integers(0, 3))
def test_two_files_give_the_same_in_either_order_and_nothing_new_a_second_time(one, other, seed):
    own = use(Storage(device="teacher"), seed)
    storage = merged(one, other, into=own)
    assert everything(storage) == everything(merged(other, one, into=own))
    assert merged(other, one, into=storage).texts == storage.texts


@settings(max_examples=15)
@given(any_backup, any_backup)
def test_a_merge_loses_no_mark(one, other):
    def asked(storage):
        return sum(int(row[4]) for row in marks(storage))

    apart = asked(merged(one)), asked(merged(other))
    assert max(apart) <= asked(merged(one, other)) <= sum(apart)


def test_a_new_phone_gets_everything_and_its_own_backup_adds_nothing_to_the_old():
    old = Storage()
    for seed in range(12):
        use(old, seed)
    new = merged(backup(old))
    assert everything(new) == everything(old) == everything(merged(backup(new), into=old))
    assert report(old).frame.report.backed_up and not report(Storage()).frame.report.backed_up


def test_ten_tablets_become_one_report():
    tablets = [lesson(Storage(device=f"t{n}"), f"mia{' ' * n}", count=1, seed=n) for n in range(10)]
    storage = merged(*[backup(tab.storage) for tab in tablets])
    (row,) = report(storage).frame.report.overview.rows
    assert (row.player.name, row.results[0].asked) == ("mia", 10)


def test_games_won_on_two_devices_after_a_move_add_up():
    def win(storage):
        return Tab("pack=short", None, storage).seat("Mia").press("play").skip().storage

    old = win(Storage())
    new = win(merged(backup(old)))
    tab = Tab(storage=merged(backup(new), into=win(old)))
    assert sum(tab.games()["computer-quick"]) == 3


def test_a_game_under_way_here_is_never_replaced():
    here = lesson(None, "Mia", "lesson=adding", 2).storage
    there = lesson(Storage(device="zz"), "Mia", "lesson=times", 2).storage
    assert "Adding" in Tab(storage=merged(backup(there), into=here)).frame.start.saved


@pytest.mark.parametrize(("action", "name"), [("rename", "Mia S"), ("merge", "Leo")])
def test_a_tablets_backup_still_finds_a_player_who_was_renamed_or_merged_here(action, name):
    text = backup(lesson(lesson(None, "Leo").storage, "Mia", seed=2).storage)
    storage = merged(text)
    child(storage, "Mia").type(action, name).press(action, "confirm")
    assert merged(text, into=storage).texts == storage.texts


def asked_of(storage):
    return sorted((row[0], row[2], int(row[4])) for row in marks(storage))


def renamed(storage, name, new_name):
    child(storage, name).type("rename", new_name).press("rename")
    return storage


@pytest.mark.parametrize("has_newcomer", [False, True])
def test_marks_follow_a_child_through_a_renaming_and_never_reach_the_next_of_that_name(
    has_newcomer,
):
    tablet = lesson(None, "Sam", count=2).storage
    old = backup(tablet)
    renamed(tablet, "Sam", "Sam B")
    if has_newcomer:
        lesson(tablet, "Sam", "lesson=adding", 1, seed=2)
    new, wanted = backup(tablet), asked_of(tablet)
    assert ("Sam B", "times", 2) in wanted and len(wanted) == 1 + has_newcomer
    for storage in (merged(old, new), merged(new, old), merged(old, into=tablet)):
        assert (names(storage), asked_of(storage)) == (names(tablet), wanted)
        assert merged(old, new, into=storage).texts == storage.texts


def test_a_tablets_child_is_still_found_after_the_teacher_gives_their_name_to_another():
    text = backup(lesson(None, "Sam", count=2).storage)
    storage = renamed(merged(text), "Sam", "Sam B")
    lesson(storage, "Sam", "lesson=adding", 1, seed=2)
    for device in (storage, merged(backup(storage), into=Storage(device="phone"))):
        assert asked_of(merged(text, into=device)) == [("Sam", "adding", 1), ("Sam B", "times", 2)]


def test_two_namesakes_on_two_tablets_stay_two_once_one_is_renamed():
    one = backup(renamed(lesson(None, "Sam", count=2).storage, "Sam", "Sam B"))
    other = backup(lesson(Storage(device="b"), "Sam", count=1, seed=2).storage)
    for storage in (merged(one, other), merged(other, one)):
        assert asked_of(storage) == [("Sam", "times", 1), ("Sam B", "times", 2)]


def won(storage, name):
    return Tab("pack=short", None, storage).seat(name).press("play", "confirm").skip().storage


def test_two_namesakes_who_were_merged_as_one_come_apart_once_renamed_in_any_order():
    files = []
    for count, name in enumerate(["Sam Ash", "Sam Bell"], 1):
        tablet = won(lesson(Storage(device=name), "Sam", count=count).storage, "Sam")
        files.append(backup(tablet))
        lesson(renamed(tablet, "Sam", name), name, "lesson=adding", count + 2, seed=2)
        files.append(backup(tablet))
    wanted = [
        *[("Sam Ash", "adding", 3), ("Sam Ash", "times", 1)],
        *[("Sam Bell", "adding", 4), ("Sam Bell", "times", 2)],
    ]
    for order in permutations(files):
        storage = merged(*order)
        assert (names(storage), asked_of(storage)) == (["Sam Ash", "Sam Bell"], wanted)
        for name in names(storage):
            assert sum(Tab(storage=storage).seat(name).games()["computer-quick"]) == 1


@pytest.mark.parametrize("action", ["rename", "merge"])
def test_a_misspelling_that_is_mended_on_a_tablet_is_mended_here_and_counts_once(action):
    tablet = lesson(None, "Mai", count=3).storage
    if action == "merge":
        lesson(tablet, "Mia", "lesson=adding", 2, seed=2)
    old = backup(tablet)
    child(tablet, "Mai").type(action, "Mia").press(action, "confirm")
    new, listed = backup(tablet), Storage(device="teacher")
    report(listed).type("add-class", "Mia").press("add-class")
    for storage in (merged(old, new, into=listed), merged(old, new), merged(new, old)):
        assert (names(storage), asked_of(storage)) == (["Mia"], asked_of(tablet))


def test_a_renaming_here_reaches_a_tablet_and_never_joins_two_of_its_players():
    tablet = lesson(None, "Sam", count=1).storage
    here = renamed(merged(backup(tablet)), "Sam", "Sam Ash")
    lesson(tablet, "Sam", "lesson=adding", 2, seed=2)
    both = [("Sam Ash", "adding", 2), ("Sam Ash", "times", 1)]
    assert asked_of(merged(backup(here), into=tablet)) == both
    other = lesson(lesson(Storage(device="b"), "Sam", count=3).storage, "Sam Ash", count=4, seed=2)
    assert asked_of(merged(backup(other.storage), into=here))[0] == ("Sam", "times", 3)


@settings(max_examples=30)
@given(seeds)
@example(15760091858375)
def test_however_tablets_rename_and_merge_each_mark_is_here_once(seed):
    chance = random.Random(seed)
    tablets, files = [Storage(device=name) for name in ("a", "b")], []
    for step in range(10):
        tablet, name = chance.choice(tablets), chance.choice(["Sam", "Sam B", "Mia", "Mai"])
        if names(tablet) and chance.random() < 0.5:
            action = "merge" if name in names(tablet) else "rename"
            child(tablet, chance.choice(names(tablet))).type(action, name).press(action, "confirm")
        else:
            lesson(tablet, name, count=1, seed=step)
        files.append(backup(tablet))
    chance.shuffle(files)
    assert len(marks(merged(*files))) == sum(len(marks(tablet)) for tablet in tablets)


def test_a_removed_players_aliases_go_with_them():
    storage = merged(backup(renamed(lesson(None, "Sam", count=1).storage, "Sam", "Sam B")))
    child(storage, "Sam B").type("remove", "Sam B").press("remove", "confirm")
    assert "Sam" not in str(storage.texts)


def test_a_removed_player_comes_back_from_a_backup():
    storage = lesson(None, "Mia").storage
    text, before = backup(storage), everything(storage)
    child(storage, "Mia").type("remove", "Mia").press("remove", "confirm")
    assert (names(storage), everything(merged(text, into=storage))) == ([], before)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"Zed"', '" "'), "damaged"),
        (lambda text: text.replace("|times|", "|times|<b>"), "damaged"),
        (lambda text: text.replace('"aliases":["', '"aliases":[1,"'), "damaged"),
        (lambda text: text.replace('"ids":["', '"ids":["x'), "damaged"),
        (lambda text: text.replace('"version":3', '"version":4', 1), "newer version"),
        (lambda text: sample("record-2"), "not a backup"),
        (lambda text: "[1]", "not a backup"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_the_others_are_still_merged(spoil, cause):
    bad, good = spoil(backup(lesson(None, "Zed", count=2).storage)), backups()[2]
    storage = Storage(device="teacher")
    assert (cause in restore(storage, bad), storage.texts) == (True, {})
    assert restore(storage, bad, good).endswith("Nothing was changed.\n1.json: Merged.")
    assert everything(storage) == everything(merged(good))


@settings(max_examples=80)
@given(st.data())
def test_a_mangled_file_is_refused_whole_or_else_leaves_a_device_that_works(data):
    fields = json.loads(backups()[2])
    holder, place = fields, data.draw(st.sampled_from(["players", "parties"]))
    while isinstance(holder[place], list | dict) and holder[place] and data.draw(st.integers(0, 7)):
        holder = holder[place]
        places = sorted(holder) if isinstance(holder, dict) else range(len(holder))
        place = data.draw(st.sampled_from(places))
    holder[place] = data.draw(junk)
    storage = Storage()
    if "Merged" not in restore(storage, json.dumps(fields)):
        assert storage.texts == {}
    tabs = [report(storage)] + [Tab(storage=storage).seat(name) for name in names(storage)]
    tabs[-1].record()
    assert [tab.frame.notice for tab in tabs if "set aside" in tab.frame.notice] == []


def test_with_no_room_or_too_many_players_nothing_is_merged():
    storage = lesson(None, "Mia", count=2).storage
    before, storage.room = dict(storage.texts), storage.size() + 500
    assert ("no room" in restore(storage, backups()[2]), storage.texts) == (True, before)
    storage.room = None
    report(storage).type("add-class", ",".join(f"x{n}" for n in range(99))).press("add-class")
    before = dict(storage.texts)
    assert ("100 players" in restore(storage, backups()[2]), storage.texts) == (True, before)


def test_a_mark_that_another_tab_stores_during_a_merge_is_not_written_over():
    playing = lesson(None, "Mia", count=1)
    other = backup(lesson(Storage(device="b"), "Mia").storage)
    tab = report(playing.storage)
    tab.clock.now = iter(range(0, 10**9, 20)).__next__
    tab.do(commands.Restore((commands.BackupFile("b", other, ""),))).wait(3)
    lesson(playing.storage, "Mia", count=1)
    assert "Another tab" in tab.wait().frame.report.messages["restore"]
    assert [row[4] for row in marks(playing.storage)] == ["1", "1"]


@pytest.mark.builds
def test_the_sample_merges_and_reports_alike_on_both_interpreters():
    later = Storage(device="b")
    restore(later, sample("backup-3"))
    texts = [sample("backup-3"), backup(renamed(later, names(later)[0], "Renamed"))]
    program = f"""
from tests.support.fakes import Tab
from war.app import commands
tab = Tab("report=1").wait()
for text in {texts!r}:
    tab.do(commands.Restore((commands.BackupFile("b", text, ""),))).wait()
shown = tab.frame.report
rows = [[row.player.name, [list(it[:4]) for it in row.results]] for row in shown.overview.rows]
result = [shown.messages["restore"], rows]
tab.press("marks").wait()
result += [frame.report.file.parts for frame in tab.frames if frame.report.file]
"""
    result = result_on_cpython(program)
    assert result == result_on_micropython(program)
    assert result[0] == "b: Merged." and len("".join(result[2]).splitlines()) > 3
    assert sorted(row[0] for row in result[1] if row[0] != "Guest") == sorted(names(later))
