"""What a teacher does with a device, through frames."""

import csv
import io

from tests.app.monkey import right_answer
from tests.support.fakes import Tab
from war.app import commands


def answer(tab, count, is_wrong=lambda question: False):
    """Give this many marked answers, or all that are left. A wrong one is then put right."""

    def marks():
        return sum(score.asked for score in tab.table.answers.scores)

    goal = marks() + count
    while tab.wait().frame.state == "playing" and marks() < goal:
        question = tab.table.question
        if question is None:
            tab.turn()
            continue
        right = right_answer(tab.frame)
        if is_wrong(question):
            tab.answer(999 if question.kind == "value" else 1 if right == 0 else 0)
        tab.answer(right)
    return tab


def lesson(storage, name, query="lesson=times", count=99, is_wrong=lambda question: False, seed=1):
    tab = Tab(query + "&who=1", None, storage, seed).seat(name).press("play", "confirm")
    return answer(tab, count, is_wrong)


def report(storage):
    return Tab("report=1", None, storage, seed=storage.stamps + len(storage.texts)).wait()


def downloaded(tab, action):
    tab.press(action).wait()
    return "".join([frame.report.file for frame in tab.frames if frame.report.file][-1].parts)


def marks(storage):
    """The CSV's rows, without its heading."""
    return list(csv.reader(io.StringIO(downloaded(report(storage), "marks"))))[1:]


def backup(storage):
    return downloaded(report(storage), "backup")


def restore(storage, *texts):
    """Returns what the page says of it."""
    files = tuple(commands.BackupFile(f"{at}.json", text, "") for at, text in enumerate(texts))
    return report(storage).do(commands.Restore(files)).wait().frame.report.messages["restore"]


def names(storage):
    return [player.name for player in Tab(storage=storage).frame.start.who.players]


def child(storage, name):
    """The report, open at this player."""
    tab = report(storage)
    (player,) = [row.player for row in tab.frame.report.overview.rows if row.player.name == name]
    return tab.press("child:" + player.id).wait()
