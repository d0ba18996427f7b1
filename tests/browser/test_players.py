"""Who's playing, the report and backups. tests/app and tests/store have their logic."""

import csv
import json
import re

import pytest

from tests.support.inspection import REPORT_DRAWN
from tests.support.releases import unplug
from tests.support.samples import sample

pytestmark = pytest.mark.still

MARKUP = '<img src=x onerror="x()">'


def answer_a_value(player, is_right):
    player.turn()
    question = player.attribute("#war", "data-question")
    first, second = map(int, question.split("*"))
    player.page.keyboard.type(f"{first * second + (not is_right)}\n")
    return f"{first} × {second} = {first * second}"


def restore(player, **files):
    """Returns what the page says of each."""
    given = [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
    player.frame.set_input_files('[data-action="restore"]', given)
    last = json.dumps(given[-1]["name"] + ":")
    player.frame.wait_for_function(f"probe.pass(), restored.textContent.includes({last})")
    return player.text("#restored").splitlines()


def names_in_the_report(player):
    player.wait(), player.expect(REPORT_DRAWN)
    return player.each("#report tbody th", "it.innerText.trim()")


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_spellings_of_one_name_are_one_player_in_every_script(visit):
    player = visit("?who=1")
    same = [
        ("Léa", "Le\u0301a", " LÉA\u200b"),
        ("émile", "ÉMILE"),
        ("Anne Marie", "anne\u00a0 marie"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Groß", "GROSS"),
        ("İpek", "ipek"),
        ("ليلى", "\u200fليلى", "لي\u0640لى"),
        ("Ann-Li", "Ann\u2011Li"),
    ]
    for name in [*[name for spellings in same for name in spellings], "Lea", "\u200b\u2060"]:
        player.add_player(name)
    tiles = player.each("[data-player]", "it.dataset.player")
    assert tiles == ["Ann-Li", "Anne Marie", "émile", "Groß", "İpek", "Lea", "Léa", "Νίκος", "ليلى"]
    assert player.text("#line-new-player") == "Type a name first."


IS_IN_SIGHT = """selector => {
  const it = document.querySelector(selector), box = it.getBoundingClientRect();
  return it.contains(document.elementFromPoint(box.x + 9, box.y + box.height / 2));
}"""


@pytest.mark.online_only
def test_with_a_whole_class_what_matters_stays_in_sight(visit):
    player = visit("?lesson=times&who=1", None, viewport={"width": 320, "height": 568})
    player.press("menu"), player.press("report"), player.wait()
    pupils = [f"Child x{number}" for number in range(29)] + ["Zoë-Charlotte Wolfeschlegelsteinhaus"]
    player.frame.fill("#field-add-class", "\n".join(pupils))
    player.press("add-class"), player.wait(), player.expect("#report tbody tr:nth-child(30)")
    assert names_in_the_report(player)[-1] == pupils[-1]
    assert player.run(IS_IN_SIGHT, "#line-add-class")
    assert max(player.each("#report tbody .child", "it.offsetWidth")) < 130
    player.run("document.querySelector('#report tbody tr:last-child').scrollIntoView(false)")
    assert player.run(IS_IN_SIGHT, "#report thead th")

    player.frame.click('#report [data-action="back"]')
    player.frame.click(f'[data-player="{pupils[-1]}"]')
    assert set(player.each(".toolbar .round", "it.offsetWidth - it.offsetHeight")) == {0}
    player.press("play"), player.wait(), player.press("menu"), player.press("leave")
    player.expect('#start[data-page="who"]')
    assert player.run(IS_IN_SIGHT, ".who-picker h3")


@pytest.mark.both_runtimes
def test_offline_two_children_share_a_tablet_and_its_backup_reaches_another(visit, host):
    teacher = visit("?report=1&lang=de")
    player = visit("?lesson=times&tables=7&deal=CLASS3&who=1", None)
    teacher.expect("#offline-ready:not([hidden])"), unplug(player, host)
    player.add_player("Zoë 🦊"), player.press("play"), player.wait()
    missed = answer_a_value(player, False)
    player.visit(host.address + "?lesson=times&tables=7&deal=CLASS3&who=1")
    assert player.each('.tile[aria-pressed="true"]', "it.innerText.trim()") == ["Guest"]
    player.add_player(MARKUP), player.press("play"), player.wait()
    answer_a_value(player, True)
    player.press("menu"), player.press("report")
    assert names_in_the_report(player) == [MARKUP, "Zoë 🦊"]
    today = player.run("new Date().toLocaleDateString('sv')")
    assert list(csv.reader(player.download("marks").decode("utf-8-sig").splitlines())) == [
        ["player", "date", "lesson", "right", "asked", "missed"],
        [MARKUP, today, "times", "1", "1", ""],
        ["Zoë 🦊", today, "times", "0", "1", missed],
    ]
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4"))) == 1
    backup = player.download("backup")
    assert backup.isascii() and "Last backup" in player.text("#backed-up")

    restore(teacher, one=backup)
    assert names_in_the_report(teacher) == [MARKUP, "Zoë 🦊"]
    assert teacher.download("marks").decode().count(";times;") == 2


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_a_backup_opens_as_an_editor_saves_it_and_a_bad_one_changes_nothing(visit):
    player, text = visit("?report=1"), sample("backup-3")
    stored = player.run("({...localStorage})")
    said = restore(
        player,
        large=b" " * 10_000_001,
        deep=b'{"kind":"war-backup","x":' + b"[" * 100_000 + b"]" * 100_000 + b"}",
        cut=text[:900].encode(),
        photo=bytes(range(256)),
        empty=b"",
        newer=text.replace('"version":3', '"version":4', 1).encode(),
    )
    causes = ["10 MB", "nested", "damaged", "not a backup", "not a backup", "newer"]
    assert [cause in line for cause, line in zip(causes, said, strict=True)] == [True] * 6
    assert player.run("({...localStorage})") == stored
    notepad = json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    said = restore(player, marked=notepad.encode("utf-8-sig"), wide=notepad.encode("utf-16"))
    assert said == ["marked: Merged.", "wide: Merged."]
    assert names_in_the_report(player) == ["Leo", "Zoë 🦊"]


@pytest.mark.online_only
def test_a_class_is_added_and_changed_by_keyboard_and_the_browser_is_asked_to_keep_it(visit):
    player = visit(
        "?report=1",
        script="if (navigator.storage) navigator.storage.persist = async () => (self.kept = true)",
    )
    keyboard = player.page.keyboard
    player.frame.focus('[data-field="add-class"]')
    keyboard.type("1. Mia\n\n2. Leo, Sam"), keyboard.press("Tab"), keyboard.press("Enter")
    assert (names_in_the_report(player), player.run("kept")) == (["Leo", "Mia", "Sam"], True)
    player.frame.focus(".child >> nth=2"), keyboard.press("Enter"), player.wait()
    player.frame.focus('[data-field="remove"]'), keyboard.type("sam\n")
    keyboard.press("Tab"), keyboard.press("Enter")
    assert (names_in_the_report(player), player.spoken[-1]) == (["Leo", "Mia"], "Removed: Sam.")
    assert player.run("document.activeElement.matches('#report h2')")
    player.page.emulate_media(media="print", color_scheme="dark")
    assert player.run("getComputedStyle(report).color") == "rgb(0, 0, 0)"
