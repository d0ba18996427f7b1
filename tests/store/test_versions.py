"""Every sample opens whole, and version 1's documents come over."""

import json

import pytest

from tests.support.fakes import Storage, Tab, dealt
from tests.support.samples import SAMPLES, sample
from tests.support.stacking import PLAIN
from war import Rules
from war.store import record, save, settings
from war.store.save import read_save, write_save

FORMATS = {"save": save, "settings": settings, "record": record}
ALL_SAMPLES = sorted(path.stem for path in SAMPLES.glob("*.json"))


def holding(*names):
    """Storage with these samples, each under the key of its version."""
    keys = ["-".join(name.split("-")[:2]).removesuffix("-1") for name in names]
    return Storage({key: sample(name) for key, name in zip(keys, names, strict=True)})


def continued(*names):
    return Tab(storage=holding(*names), wish="continue").wait()


def test_every_version_of_every_format_has_a_sample():
    for name, module in FORMATS.items():
        for version in range(1, module.VERSION + 1):
            assert json.loads(sample(f"{name}-{version}"))["version"] == version


@pytest.mark.parametrize("name", ALL_SAMPLES)
def test_every_sample_opens(name):
    tab, blank = continued(name), Tab()
    assert [frame.notice for frame in tab.frames if frame.notice] == []
    if name.startswith("save"):
        assert tab.skip().frame.state == "over"
    else:
        assert (tab.frame.settings, tab.record()) != (blank.frame.settings, blank.record())


def test_version_1_opens_whole_in_the_middle_of_a_war():
    tab = continued("save-1", "settings-1", "record-1")
    assert (tab.counts("deck"), tab.counts("won")) == ([19, 23], [2, 2])
    assert (tab.scene.battles, tab.scene.wars, tab.table.can_tap) == (2, 1, (False, True))
    assert [laid.card and laid.card.name for laid in tab.scene.sides[0].lane] == [
        "7H",
        None,
        None,
        None,
        "AS",
    ]
    assert (tab.frame.commentary.names, tab.frame.settings.speed) == (("Zoë 🦊", "Purple"), "fast")
    assert tab.turn().counts("standing") == [31, 21]
    assert tab.skip().record().rows["computer-quick"] == (3, 2, 1)
    assert sum(tab.record().rows["two-full"]) == 1


def test_version_1_with_won_cards_under_loses_no_field():
    old, new = (
        json.loads(sample("save-1-under")),
        json.loads(continued("save-1-under").storage.texts["save-2"]),
    )
    for name in ("key", "battles", "decks", "won", "table", "landmark", "biggest_haul"):
        assert new[name] == old[name]
    assert Rules(**new["rules"]) == Rules(length="full", cards_down=1, won_cards="under")
    assert [mine - yours for mine, yours in zip(*new["held"], strict=True)] == old["leads"]
    assert (new["wars"], new["players"]) == (old["ties"], ["person", "computer"])


@pytest.mark.parametrize("name", [name for name in ALL_SAMPLES if name.startswith("save-2")])
def test_a_version_2_save_is_written_as_it_was_read(name):
    assert json.loads(write_save(read_save(sample(name)))) == json.loads(sample(name))


def test_version_2_opens_whole():
    tab = continued("save-2", "settings-2", "record-2")
    assert (tab.frame.choices.rules.players, tab.frame.choices.rules.pickup) == (3, "random")
    assert (tab.scene.wars, tab.table.can_tap) == (1, (False, False, True))
    assert tab.frame.commentary.names == ("Zoë 🦊", "Computer", "ليلى")
    assert (tab.frame.settings.seating, tab.frame.settings.lang) == ("beside", "fr")
    kept = tab.record()
    assert (kept.rows["two-quick"], kept.stickers[0]) == ((2, 1, 0), "double-war")
    assert kept.rivals[0] == (("Jo", "Sam"), (2, 1), 0)
    assert kept.scores == (("Jo", "bigger", ((1, 2),)),)


def test_version_2_opens_at_its_question():
    table = continued("save-2-question").table
    assert (table.question.kind, table.question.seat, bool(table.question.why)) == (
        "value",
        1,
        True,
    )
    assert (len(table.answers.missed), table.answers.calls) == (1, 1)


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


def test_version_2_goes_under_new_keys_and_leaves_other_versions_alone():
    storage = holding("save-1", "settings-1", "record-1")
    storage.texts |= {f"{name}-3": '{"version":3}' for name in FORMATS}
    before = dict(storage.texts)
    tab = Tab(storage=storage, wish="continue").press("mute").skip().press("again")
    assert {key: storage.texts[key] for key in before} == before | {"save": ""}
    assert set(storage.texts) - set(before) == {"save-2", "settings-2", "record-2", "choices"}
    assert tab.reopened().frame.settings[:2] == (True, "fast")


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("ending", ["skip", "leave"])
def test_a_migrated_game_is_not_lost_and_not_brought_back_once_it_has_ended(ending, is_full):
    storage = holding("save-1")
    storage.is_full = is_full
    tab = Tab(storage=storage).reopened()
    assert tab.scene.battles == 2
    assert tab.press(ending, "confirm").wait().reopened().frame.start.saved == ""


def test_a_game_that_version_1_saves_later_waits_for_the_one_under_way():
    tab = dealt("", PLAIN).turn()
    tab.storage.texts["save"] = sample("save-1")
    assert tab.reopened().scene.battles == 1
    assert tab.skip().reopened().scene.battles == 2


def test_wins_that_version_1_counts_later_are_added_and_a_reset_clears_them_too():
    tab = dealt("", PLAIN).skip()
    tab.storage.texts["record"] = sample("record-1")
    assert tab.record().rows["computer-quick"] == (4, 2, 1)
    assert tab.press("reset", "confirm").reopened().record().rows["computer-quick"] == (0, 0, 0)
