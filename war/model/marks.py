"""Marks: a player's first answers to questions."""

from __future__ import annotations

from typing import NamedTuple

# The lesson that You call it with ordinary cards is marked under.
CARDS = "cards"
# In place of a question that an earlier release counted, but did not keep.
UNKNOWN = "?"
WRONG = "!"


class Run(NamedTuple):
    """Marks that one seat of one `game` was given running, on one `day`, which may be unknown.

    `first` is how many came before them in that game. `text` has their questions with spaces
    between, and WRONG before each that was missed: "7*8 !6*7".
    """

    day: str
    game: str
    first: int
    lesson: str
    text: str


def marks_in(runs: list[Run]) -> list[tuple[str, bool]]:
    """Each question, and whether its first answer was right."""
    written = " ".join([run.text for run in runs]).split()
    # A year's marks are the same few, many times over.
    read = {mark: (mark.lstrip(WRONG), mark[0] != WRONG) for mark in set(written)}
    return [read[mark] for mark in written]


def asked_in(run: Run) -> int:
    return run.text.count(" ") + 1


def right_in(run: Run) -> int:
    return asked_in(run) - run.text.count(WRONG)


def missed_in(run: Run) -> list[str]:
    questions = [rest.partition(" ")[0] for rest in run.text.split(WRONG)[1:]]
    return [question for question in questions if question != UNKNOWN]
