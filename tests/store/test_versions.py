"""Every sample opens whole, and earlier versions come over once."""

import json

import pytest

from tests.app.monkey import play_out
from tests.support.fakes import Storage, Tab
from tests.support.grown_ups import marks, names
from tests.support.samples import SAMPLES, sample
from war import Rules
from war.store.documents import VERSION
from war.store.save import read_save, write_save

OLD_SAMPLES = sorted(path.stem for path in SAMPLES.glob("*-[12]*.json"))


def holding(*names):
    """Storage with these samples, each under the key of its version."""
    keys = ["-".join(name.split("-")[:2]).removesuffix("-1") for name in names]
    return Storage({key: sample(name) for key, name in zip(keys, names, strict=True)})


def continued(*names):
    return Tab(storage=holding(*names), wish="continue").wait()


def record_of(storage, name):
    return Tab(storage=storage).seat(name).record()


def test_every_version_has_its_samples():
    for name in ("save", "settings", "record"):
        assert [json.loads(sample(f"{name}-{n}"))["version"] for n in (1, 2)] == [1, 2]
    documents = json.loads(sample(f"device-{VERSION}"))
    kinds = {"save", "settings", "record", "marks", "players", "choices"}
    assert {name.split("-")[0] for name in documents} == kinds
    assert json.loads(sample(f"backup-{VERSION}"))["version"] == VERSION


@pytest.mark.parametrize("name", OLD_SAMPLES)
def test_every_old_sample_opens_and_leaves_only_todays_documents(name):
    tab, blank = continued(name), Tab()
    assert [frame.notice for frame in tab.frames if frame.notice] == []
    assert [key for key in tab.storage.texts if "-3" not in key and key != "choices"] == []
    if name.startswith("save"):
        assert play_out(tab.skip()).frame.state == "over"
    else:
        assert (tab.frame.settings, tab.record()) != (blank.frame.settings, blank.record())


def test_version_1_opens_whole_in_the_middle_of_a_war():
    tab = continued("save-1", "settings-1", "record-1")
    assert (tab.counts("deck"), tab.counts("won")) == ([19, 23], [2, 2])
    assert (tab.scene.battles, tab.scene.wars, tab.table.can_tap) == (2, 1, (False, True))
    lane = [laid.card and laid.card.name for laid in tab.scene.sides[0].lane]
    assert lane == ["7H", None, None, None, "AS"]
    assert (tab.frame.commentary.names, tab.frame.settings.speed) == (("Zoë 🦊", "Purple"), "fast")
    assert tab.turn().counts("standing") == [31, 21]
    assert sum(tab.skip().games()["two-full"]) == 1
    assert Tab(storage=tab.storage).seat("").games() == {"computer-quick": (3, 2, 1)}


def test_version_1_with_won_cards_under_loses_no_field():
    old = json.loads(sample("save-1-under"))
    new = json.loads(continued("save-1-under").storage.texts["save-3:guest"])
    for name in ("key", "battles", "decks", "won", "table", "landmark", "biggest_haul"):
        assert new[name] == old[name]
    assert Rules(**new["rules"]) == Rules(length="full", cards_down=1, won_cards="under")
    assert [mine - yours for mine, yours in zip(*new["held"], strict=True)] == old["leads"]
    assert (new["wars"], new["seats"]) == (old["ties"], ["guest", "computer"])


def test_version_2s_game_goes_on_with_its_people():
    tab = continued("save-2", "settings-2", "record-2")
    assert (tab.frame.choices.rules.players, tab.frame.choices.rules.pickup) == (3, "random")
    assert (tab.scene.wars, tab.table.can_tap) == (1, (False, False, True))
    assert tab.frame.commentary.names == ("Zoë 🦊", "Computer", "ليلى")
    assert (tab.frame.settings.seating, tab.frame.settings.lang) == ("beside", "fr")


def test_version_2s_names_become_players_with_their_wins_scores_and_the_stickers():
    storage = continued("settings-2", "record-2", "record-1").storage
    assert names(storage) == ["Jo", "Sam", "Zoë 🦊", "ليلى"]
    for name in ("", *names(storage)):
        assert record_of(storage, name).stickers == ("clean-sweep", "double-war")
    assert set(record_of(storage, "Jo").rivalries) == {
        (("Jo", "Sam"), (2, 1), 0),
        (("Jo", "Computer", "Blue"), (0, 0, 1), 0),
        (("Jo", "Computer"), (1, 0), 0),
    }
    assert marks(storage) == [["Jo", "", "bigger", "1", "2", ""]]
    assert Tab(storage=storage).seat("").games() == {
        "computer-quick": (4, 2, 1),
        "two-quick": (2, 1, 0),
        "three-quick": (0, 0, 1, 0),
    }


def test_version_2_opens_at_its_question_and_its_answers_become_marks():
    tab = continued("save-2-question")
    question = tab.table.question
    assert (question.kind, question.seat, bool(question.why)) == ("value", 1, True)
    assert (tab.frame.choices.lesson.lesson, tab.table.answers.calls) == ("times", 1)
    assert [row[2:] for row in marks(tab.storage)] == [
        ["times", "1", "2", "8 × 3 = 24"],
        ["times", "1", "2", ""],
    ]


def test_a_kind_of_question_that_is_not_known_costs_the_record_nothing():
    storage = Storage({"record-2": sample("record-2").replace("bigger", "divide")})
    assert record_of(storage, "Jo").stickers and marks(storage)[0][2] == "divide"


def test_version_3_opens_whole_and_its_saves_are_written_as_they_were_read():
    documents = json.loads(sample("device-3"))
    storage = Storage(documents)
    for name, text in documents.items():
        if name.startswith("save") and text:
            assert json.loads(write_save(read_save(text))) == json.loads(text)
    assert [row[:5] for row in marks(storage)] == [
        ["Leo", "2027-02-13", "fractions", "0", "3"],
        ["Zoë 🦊", "2027-02-13", "times", "0", "10"],
        ["Zoë 🦊", "2027-02-14", "times", "2", "2"],
    ]
    for name in ("Leo", "Zoë 🦊", ""):
        tab = play_out(Tab(storage=storage).seat(name).press("continue"))
        assert [frame.notice for frame in tab.frames if frame.notice] == []
    assert sum(record_of(storage, "Leo").rivalries[0].wins) == 1


@pytest.mark.parametrize(
    ("text", "notice"),
    [("two.0", "Zoë 🦊 won the last game!"), ("draw", "The last game was a draw."), ("x.7", "")],
)
def test_a_result_that_version_1_never_showed_is_told_once(text, notice):
    tab = Tab(storage=Storage({"unseen-result": text, "settings": sample("settings-1")}))
    assert (tab.frame.notice, tab.reopened().frame.notice) == (notice, "")


def test_version_1s_choices_are_remembered():
    storage = Storage({"choices": "mode=two&length=quick&down=1&won=under"})
    assert Tab(storage=storage).frame.choices == Tab("mode=two&down=1").frame.choices


def test_a_later_versions_documents_are_left_alone():
    later = {f"{name}-4": '{"version":4}' for name in ("save", "settings", "record")}
    storage = Storage(holding("save-1", "settings-1", "record-1").texts | later)
    Tab(storage=storage, wish="continue").press("mute").skip().press("again")
    assert later.items() <= storage.texts.items()


def test_with_no_room_to_migrate_all_still_opens_nothing_is_lost_and_nothing_counts_twice():
    storage = holding("save-2", "settings-2", "record-2")
    before, storage.room = dict(storage.texts), storage.size()
    tab = Tab(storage=storage, wish="continue")
    assert (tab.frame.commentary.names[0], storage.texts) == ("Zoë 🦊", before)
    storage.room = None
    tab.press("mute")
    assert Tab(storage=storage, wish="continue").frame.settings.muted
    assert (len(marks(storage)), len(record_of(storage, "Jo").rivalries)) == (1, 3)
    assert record_of(storage, "Sam").rivalries == ((("Jo", "Sam"), (2, 1), 0),)


def test_of_two_old_games_the_earlier_waits_its_turn():
    tab = continued("save-1", "save-2")
    assert tab.frame.choices.rules.players == 3
    assert tab.skip().reopened().scene.battles == 2
