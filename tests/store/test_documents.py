"""What is stored comes back, and what cannot be read is set aside."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.interpreter import result_on_cpython, result_on_micropython
from tests.app.monkey import play_out
from tests.support.fakes import SAVE, Chance, Storage, Tab
from tests.support.samples import sample
from tests.support.stacking import NAMES, PLAIN
from war.model.marks import Run, asked_in
from war.store.marks import MarkBook
from war.store.players import Naming, RosterBook
from war.store.save import read_save
from war.store.storage import Storage as SafeStorage

DEVICE = json.loads(sample("device-3"))
OLD_KEYS = ["save-2", "settings-2", "record-2", "save", "settings", "record"]
KEYS = [SAVE, "settings-3", "players-3", "record-3:wins:guest", "record-3:awards:guest"]
KEYS += ["marks-3:guest:0", *OLD_KEYS]
MID_WAR, QUESTION = [
    Tab(storage=Storage({"save-2": sample(name)})).storage.texts[SAVE]
    for name in ("save-2", "save-2-question")
]
# As source, for MicroPython. Storage cuts a longer text before Python sees it.
MONSTERS = (
    "'x' * 300000",
    "'[' * 20000",
    "'{\"version\":' + '[' * 590 + ']' * 590 + '}'",
    "'{[]:1}'",
)

junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.floats()
    | st.text()
    | st.sampled_from(NAMES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)


def visited(storage):
    tab = Tab(storage=storage, wish="continue").wait()
    tab.record(), tab.refresh(), tab.record()
    return tab


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(("text", "cause"), [("{oops", "damaged"), ('{"version":9}', "newer")])
def test_what_cannot_be_read_is_set_aside_and_told_once(key, text, cause):
    tab = visited(Storage({key: text, f"{key}-aside-1": "earlier"}))
    told = [sentence for sentence in tab.speech() if "set aside" in sentence]
    assert len(told) == 1 and cause in told[0] and key.split("-")[0] in told[0]
    kept = {name: text for name, text in tab.storage.texts.items() if text}
    assert kept == {f"{key}-aside-1": "earlier", f"{key}-aside-2": text}


def test_only_the_first_two_and_the_latest_are_kept_aside():
    storage = Storage()
    for number in range(10):
        storage.texts[SAVE] = f"bad {number}"
        visited(storage)
    aside = [text for key, text in sorted(storage.texts.items()) if "aside" in key]
    assert aside == ["bad 0", "bad 1", "bad 9"]


def test_with_no_room_to_set_it_aside_nothing_is_written_over():
    texts = {SAVE: '{"version":9}'} | {f"{SAVE}-aside-{n}": f"bad {n}" for n in (1, 2, 3)}
    storage = Storage(texts)
    storage.is_full = True
    tab = Tab("", PLAIN, storage)
    storage.is_full = False
    assert tab.press("play").turn().scene.battles == 1
    assert {key: storage.texts[key] for key in texts} == texts


@pytest.mark.builds
def test_a_huge_or_deeply_nested_document_is_set_aside_whole_on_both_interpreters():
    program = f"""
from tests.support.fakes import SAVE, Chance, Storage, Tab
from tests.app.monkey import play_out
from war.model.marks import Run, asked_in
from war.store.marks import MarkBook
from war.store.players import Naming, RosterBook
result = []
for text in [{", ".join(MONSTERS)}]:
    for key in {KEYS}:
        tab = Tab(storage=Storage({{key: text, "choices": text, "unseen-result": text}}))
        tab.record()
        result.append("damaged" in tab.frame.notice and tab.storage.texts[key + "-aside-1"] == text)
"""
    expected = [True] * len(MONSTERS) * len(KEYS)
    assert result_on_cpython(program) == result_on_micropython(program) == expected


@st.composite
def mangled(draw):
    name = draw(st.sampled_from(["save-1", "save-2", "save-2-question", "settings-2", "record-2"]))
    key, text = "-".join(name.split("-")[:2]).removesuffix("-1"), sample(name)
    if draw(st.booleans()):
        key = draw(st.sampled_from([key for key in sorted(DEVICE) if DEVICE[key][:1] == "{"]))
        text = DEVICE[key]
    fields, way = json.loads(text), draw(st.sampled_from(["text", "part", "part", "cards"]))
    if way == "text":
        at = draw(st.integers(1, len(text)))
        return key, text[:at] + draw(st.text(max_size=3)) + text[at + draw(st.integers(0, 9)) :]
    if way == "cards" and "decks" in fields:
        pile = st.tuples(st.sampled_from(["decks", "won", "table"]), st.integers(0, 1))
        (source, seat), (target, other), count = draw(st.tuples(pile, pile, st.integers(1, 26)))
        cards = fields[source][seat].split()
        fields[source][seat] = " ".join(cards[count:])
        fields[target][other] = " ".join(fields[target][other].split() + cards[:count])
        return key, json.dumps(fields)
    holder, place = fields, draw(st.sampled_from(sorted(fields)))
    while isinstance(holder[place], list | dict) and holder[place] and draw(st.integers(0, 3)):
        holder = holder[place]
        place = draw(
            st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[place] = draw(junk)
    return key, json.dumps(fields)


@settings(max_examples=150)
@given(mangled())
def test_a_mangled_document_is_set_aside_or_else_the_game_plays_to_a_proper_end(document):
    key, text = document
    tab = visited(Storage(({} if key in OLD_KEYS else DEVICE) | {key: text}))
    is_told = "set aside" in " ".join(tab.speech()).replace("is set aside", "")
    assert tab.storage.texts.get(f"{key}-aside-1") == (text if is_told else None)
    tab.press("play").answer(0, 1).turn()
    assert all(map(tab.frame.commentary.recollection, tab.table.recent))
    assert sum(play_out(tab.skip()).frame.ending.held) in (40, 52, 54)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MID_WAR.replace("XR", "XB"), "repeated card"),
        (MID_WAR.replace(" XR", "").replace("XR ", ""), "53 cards"),
        (MID_WAR.replace("jokers", "tarot"), "rule pack"),
        (changed(MID_WAR, seats=["computer"] * 3), "no person"),
        (changed(MID_WAR, deal="?"), "deal code"),
        (changed(QUESTION, unseen=[[0, 1], [], False, ""]), "seats due"),
        (changed(QUESTION, unseen=[[1], ["2C 3C"], False, ""]), "shuffle too many"),
        (MID_WAR + " " * 300_000, "too large"),
        ("[" * 4000, "nested"),
        ("[]", "not an object"),
    ],
    ids=lambda value: value[:16],
)
def test_the_cause_of_a_fault_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_save(text)


def test_a_name_made_of_brackets_and_a_long_run_of_marks_are_read_back():
    device = Storage()
    names = [f'"\\{"[{" * 17}{number:02}' for number in range(100)]
    roster = RosterBook(SafeStorage(device), Naming(str.lower, Chance(1).bytes))
    ids = [roster.add(name, "").id for name in names]
    book = MarkBook(SafeStorage(device), ids[0])
    for first in range(2000):
        book.add(Run(day="2027-01-01", game="g#0", first=first, lesson="cards", text="!K,7"))
    assert [player.name for player in Tab(storage=device).frame.start.who.players] == names
    assert sum(map(asked_in, book.runs())) == 2000
    assert max(len(text) for name, text in device.texts.items() if "marks" in name) < 7000


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("settings-2", {"muted": 1}),
        ("settings-2", {"speed": "warp"}),
        ("settings-2", {"names": ["x" * 41, "", "", ""]}),
        ("record-2", {"rows": {"two-quick": [1, 2]}}),
        ("record-2", {"rivals": [[["Jo", 4], [1, 1], 0]]}),
        ("record-2", {"scores": [["Jo", "sum", "7 of 10"]]}),
        ("save-2", {"ask": "yes"}),
    ],
    ids=str,
)
def test_a_field_of_the_wrong_kind_is_damage(key, fields):
    text = changed(sample(key), **fields)
    assert visited(Storage({key: text})).storage.texts[f"{key}-aside-1"] == text
