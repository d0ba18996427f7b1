"""The report, its CSV, and the changes that a grown-up can make."""

import pytest

from tests.app.interpreter import result_on_micropython
from tests.support.fakes import Grammar, Storage, Tab, dealt
from tests.support.grown_ups import child, downloaded, lesson, marks, names, report
from tests.support.samples import ENGLISH
from tests.support.stacking import PLAIN
from war.app import commands
from war.app.report.class_list import names_in
from war.text.translator import Translator


def is_value(question):
    return question.kind == "value"


@pytest.fixture
def storage():
    """Mia missed her sums eight days ago. This week Leo and Ana missed the same three times."""
    storage = lesson(None, "Mia", "lesson=adding", 5, is_value).storage
    storage.day += 8
    lesson(storage, "Mia", "lesson=times", seed=2)
    for seed, name in enumerate(["Leo", "Ana"], 3):
        lesson(storage, name, "lesson=times&tables=7&deal=A", 3, is_value, seed)
    return storage


def test_it_says_who_needs_help_with_what_this_week(storage):
    shown = (tab := report(storage)).frame.report
    assert (shown.period, shown.since, shown.overview.lessons) == ("week", "2027-02-15", ("times",))
    needs = [(row.player.name, *row.results[0][:4]) for row in shown.overview.in_need]
    assert needs == [("Ana", "times", "2027-02-21", 0, 3), ("Leo", "times", "2027-02-21", 0, 3)]
    (trouble,) = shown.overview.troubles
    assert {children for _, children in trouble.facts} == {2}
    assert trouble.query == "mode=computer&lesson=times&tables=7&who=1"
    assert len(tab.press("period:month").wait().frame.report.overview.in_need) == 3


def test_with_no_mark_this_week_it_opens_at_all_time(storage):
    storage.day += 7
    assert report(storage).frame.report.period == "all"


def test_a_childs_page_has_their_games_and_grids(storage):
    shown = child(storage, "Mia").frame.report.child
    assert [(it.lesson, it.day, len(it.missed)) for it in shown.games] == [
        ("times", "2027-02-21", 0),
        ("adding", "2027-02-13", 5),
    ]
    assert [name for name, _ in shown.grids] == ["adding", "times"]


def test_a_long_report_comes_in_slices_with_its_progress(storage):
    tab = report(storage).type("add-class", ",".join(f"x{n}" for n in range(90))).press("add-class")
    for at, player in enumerate(names(storage)[:40]):
        lesson(storage, player, count=1, seed=at)
    tab.frames.clear()
    tab.clock.now = iter(range(10**9)).__next__
    progress = [frame.report.progress for frame in tab.refresh().wait().frames]
    assert len(progress) > 5 and progress[:-1] == sorted(progress[:-1]) and progress[-1] is None


def test_the_csv_has_a_row_for_each_game_even_one_played_over_two_days():
    tab = lesson(None, "Mia", "lesson=taking&deal=kiwi80", 1, is_value)
    tab.storage.day += 1
    tab.reopened().wait().answer(0, 1, None).wait().turn().answer(999)
    text = downloaded(report(tab.storage), "marks")
    assert text.startswith(
        "\ufeffplayer,date,lesson,right,asked,missed\r\nMia,2027-02-13,taking,0,2,"
    )
    assert "7 − 2 = 5 | " in text and text.count("\r\n") == 2


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "3/4", 'Jo, "J"; x'])
def test_a_name_stays_text_in_the_csv(name):
    (row,) = marks(lesson(None, name, count=1).storage)
    assert row[0] == (name if name[0] == "J" else "'" + name)


def test_the_csv_has_semicolons_where_the_decimal_mark_is_a_comma(storage):
    class German(Grammar):
        def number(self, value):
            return str(value).replace(".", ",")

    tab = report(storage).do(commands.Translate(Translator("de", {}, ENGLISH, German())))
    assert downloaded(tab, "marks").startswith("\ufeffplayer;date;lesson;")


@pytest.mark.parametrize(
    "text",
    [
        "Mia\nLeo K.\nSam 2",
        "\ufeff Mia \r\n\r\n Leo  K.\r\nSam 2\r\n\r\n",
        "Mia, Leo K., Sam 2,",
        "Mia;Leo K.;Sam 2",
        "Mia\tLeo K.\t\tSam 2",
        "1. Mia\n2. Leo K.\n10. Sam 2",
        "1) Mia\n2)Leo K.\n(3) Sam 2",
        "1 Mia\n2 - Leo K.\n#3 Sam 2",
        "No.\tName\n1\tMia\n2\tLeo K.\n3\t\n4\tSam 2",
        'Name\n"Mia"\n"Leo K."\n"Sam 2"',
        "Class 3B\n\nStudent Name\nMia\nLeo K.\nSam 2",
        "Nr.;Nachname;Vorname;Geboren\n1;;Mia;1.2.2019\n2;K.;Leo;3.4.2019\n3;;Sam 2",
        "1\tMia\t12/03/2019\n2\tLeo K.\t1.2.2019\n3\tSam 2\t2019-01-02",
        "- Mia\n• Leo K.\n* Sam 2",
        "1. Mia 2. Leo K. 3. Sam 2",
        "Mia, Leo K. and Sam 2",
        "Name\nMia, Leo K., Sam 2",
        "Klasse 3b\nFrau Müller\n\nName\nMia\nLeo K.\nSam 2",
        "NOM\tPRÉNOM(S)\n\tMia\nK.\tLeo\n\tSam 2",
        "Nachname\tRufname\n\tMia\nK.\tLeo\n\tSam 2",
        "Apellidos y nombre\nMia\nLeo, K.\nSam 2",
        "Class 3B\nName\nMia\nLeo K.\nName\nSam 2",
        "\u200f1. Mia\n\u202b2. Leo K.\u202c\n\u200e3. Sam 2",
        "\uf0b7\tMia\n\uf0b7\tLeo K.\n\uf0b7\tSam 2",
        "Mia, Leo K., & Sam 2",
        "\u0661. Mia\u060c Leo K.\u060c Sam 2",
    ],
)
def test_a_class_is_read_as_a_teacher_has_it(text):
    assert names_in(text) == ["Mia", "Leo K.", "Sam 2"]


@pytest.mark.builds
def test_names_in_any_script_are_read_alike_on_both_interpreters():
    children = ["محمد", "🦊 Zoë", "太郎", "Émile", "Ωμέγα"]
    text = "\n".join(f"\u0661. • {name}" for name in children)
    program = f"from war.app.report.class_list import names_in\nresult = names_in({text!r})"
    assert result_on_micropython(program) == names_in(text) == children


def test_a_list_may_be_a_sentence_and_a_surname_keeps_its_own_and():
    assert names_in("Mia, Leo y Sam.") == names_in("Mia, Leo und Sam.") == ["Mia", "Leo", "Sam"]
    assert names_in("Mia, Sam et Leo K.") == ["Mia", "Sam", "Leo K."]
    assert names_in("Mia, José Ortega y Gasset") == ["Mia", "José Ortega y Gasset"]
    assert names_in("1\tMaria e Silva\n2\tLeo") == ["Maria e Silva", "Leo"]


def test_under_a_heading_a_comma_is_part_of_a_name_and_no_child_is_taken_for_a_heading():
    table = "Student Name\tGrade\nSmith, John\t3\nJones, Mary\t3"
    assert names_in(table) == ["Smith, John", "Jones, Mary"]
    assert names_in("Name\nSmith, John\nJones, Mary") == ["Smith John", "Jones Mary"]
    assert names_in("1. Mia\n2. Leo\nChild\nSam") == ["Mia", "Leo", "Child", "Sam"]


def test_tiles_near_each_other_never_look_alike():
    pupils = [f"x{number * 7 % 30:02}" for number in range(30)]
    tab = report(Storage()).type("add-class", ",".join(pupils)).press("add-class")
    looks = [player.character for player in Tab(storage=tab.storage).frame.start.who.players]
    assert all(len(set(looks[at : at + 5])) == 5 for at in range(26)) and len(set(looks)) == 12


def test_a_quoted_cell_keeps_its_comma_and_a_name_its_own_signs():
    assert names_in('"Smith, Jo"\nAnne-Marie O\'Neil\n3Kings') == [
        "Smith, Jo",
        "Anne-Marie O'Neil",
        "3Kings",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mia\n" + "x" * 41, "40 letters"),
        (",".join(f"x{n}" for n in range(101)), "100 players"),
        ("Mia," * 2501, "10000 letters"),
        ("Smith, John\nMiller, Mia", "Smith, John"),
        ("1\tMia\tKoch\tF\n2\tLeo\tMeier\tM", "one child or several"),
        ("Mia\tKoch\nLeo\tMeier\nAli\t", "one child or several"),
        ("Koch, Mia\nMeier, Leo\nAli\nRoth, Eva", "one child or several"),
        ("Names\nMia, Leo\nSam, Ava", "one child or several"),
        ("Known as\tSurname\nMia\tKoch\nLeo\tKoch", "one child or several"),
        ("No.\tName\tNo.\tName\n1\tMia\t3\tSam\n2\tLeo\t4\tAva", "one child or several"),
        ("1.\n2.", "Type a name"),
    ],
    ids=lambda value: value[:12],
)
def test_a_list_that_cannot_be_taken_whole_changes_nothing_and_stays_in_its_field(text, cause):
    shown = (tab := report(Storage()).type("add-class", text).press("add-class")).frame.report
    assert cause in shown.messages["add-class"]
    assert (names(tab.storage), shown.typed["add-class"]) == ([], text)


def test_a_name_that_is_here_already_is_pointed_out():
    tab = report(Storage()).type("add-class", "Sam\nMia\nsam").press("add-class")
    assert tab.frame.report.messages["add-class"].startswith(
        "2 players were added. Here already: sam."
    )


def test_merging_two_players_keeps_all_of_both(storage):
    Tab("mode=two&down=3", PLAIN, storage).seat("Leo", "Mia").press("play").skip()
    rows = sorted(row[1:] for row in marks(storage))
    child(storage, "Leo").type("merge", "ana").press("merge", "confirm")
    assert (names(storage), sorted(row[1:] for row in marks(storage))) == (["Ana", "Mia"], rows)
    assert Tab(storage=storage).seat("Ana").games() == {"two-quick": (1, 0, 0)}


def test_removing_a_player_leaves_nothing_of_theirs_and_all_of_the_others(storage):
    Tab("mode=two&down=3", PLAIN, storage).seat("Mia", "Leo").press("play").skip()
    tab = child(storage, "Leo")
    gone = tab.frame.report.child.player.id
    tab.type("remove", "leo").press("remove", "confirm")
    assert [it for it in storage.texts.items() if gone in str(it) or "Leo" in str(it)] == []
    assert Tab(storage=storage).seat("Mia").games()["two-quick"] == (1, 0, 0)


def test_tapping_about_deletes_nothing(storage):
    tab, before = child(storage, "Leo"), dict(storage.texts)
    tab.press("remove", "confirm", "merge", "confirm", "rename", "confirm", "add-class")
    assert storage.texts == before


def test_it_opens_from_a_game_and_goes_back_to_it():
    tab = dealt("", PLAIN).turn().press("menu", "report")
    assert tab.reloaded().frame.report is not None
    assert (tab.press("back").scene.battles, tab.address()) == (1, "")
    assert [it for it in tab.events() if it not in ("pause", "resume")] == [
        "ready",
        "start",
        "stop",
        "start",
    ]
