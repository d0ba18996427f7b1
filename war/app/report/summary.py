"""Adds marks up. Whatever may take a while yields after each page of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.report.frames import Child, Overview, Result, Row, Trouble
from war.app.setup.links import chosen, query_of
from war.learn.facts import fact_of
from war.learn.grid import grid_of
from war.learn.plan import NAMES, Plan
from war.learn.practice import plan_for
from war.model.choices import Choices
from war.model.marks import asked_in, marks_in, missed_in, right_in
from war.store.marks import MarkBook

if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from war.learn.grid import Grid
    from war.model.marks import Run
    from war.model.players import Player
    from war.store.storage import Storage

# Below four in five right, a child needs help. One slip in a few questions says too little.
_GOOD_SHARE, _FEWEST_MISSES = 0.8, 2
_FACTS_SHOWN, _GAMES_SHOWN = 6, 30


def needs_help(result: Result) -> bool:
    return (
        result.right < _GOOD_SHARE * result.asked and result.asked - result.right >= _FEWEST_MISSES
    )


def runs_of(storage: Storage, who: str) -> Generator[None, None, list[Run]]:
    book, runs = MarkBook(storage, who), []
    for page in book.pages():
        runs += book.runs_on(page)
        yield
    return runs


def games_in(runs: Sequence[Run]) -> list[Result]:
    """A result for each game, oldest first, under the day that it began."""
    order: list[str] = []
    games: dict[str, list[Run]] = {}
    for run in runs:
        if run.game not in games:
            order.append(run.game)
        games.setdefault(run.game, []).append(run)
    return [
        Result(
            lesson=parts[0].lesson,
            day=parts[0].day or parts[-1].day,
            right=sum([right_in(run) for run in parts]),
            asked=sum([asked_in(run) for run in parts]),
            missed=tuple([question for run in parts for question in missed_in(run)]),
        )
        for parts in [games[game] for game in order]
    ]


def grids_of(runs: Sequence[Run]) -> Generator[None, None, tuple[tuple[str, Grid], ...]]:
    grids = []
    for lesson in NAMES:
        marks = marks_in([run for run in runs if run.lesson == lesson])
        if marks:
            yield
            grids.append((lesson, grid_of(Plan(lesson=lesson), marks)))
            yield
    return tuple(grids)


def child_of(storage: Storage, player: Player) -> Generator[None, None, Child]:
    runs = yield from runs_of(storage, player.id)
    grids = yield from grids_of(runs)
    games = reversed(games_in(runs)[-_GAMES_SHOWN:])
    return Child(player=player, games=tuple(games), grids=grids)


class Summary:
    """Of the marks given since a day, or with an empty one, of all."""

    def __init__(self, since: str) -> None:
        self._since = since
        self._rows: list[Row] = []
        # By lesson and fact: how many children missed it, and how often.
        self._missed: dict[str, dict[str, tuple[int, int]]] = {}

    def add(self, storage: Storage, player: Player, is_listed: bool) -> Generator[None, None, None]:
        """One who `is_listed` has a row even with no marks."""
        runs = yield from runs_of(storage, player.id)
        runs = [run for run in runs if run.day >= self._since]
        results = []
        for lesson in _in_order({run.lesson for run in runs}):
            results.append(self._result(lesson, [run for run in runs if run.lesson == lesson]))
            yield
        if results or is_listed:
            self._rows.append(Row(player=player, results=tuple(results)))

    def overview(self) -> Generator[None, None, Overview]:
        pairs = [(row.player, it) for row in self._rows for it in row.results if needs_help(it)]
        worst = sorted({(it.right / it.asked, at) for at, (_, it) in enumerate(pairs)})
        lessons, troubles = _in_order(set(self._missed)), []
        for lesson in lessons:
            if lesson in NAMES and self._missed[lesson]:
                yield
                troubles.append(self._trouble(lesson))
        return Overview(
            rows=tuple(self._rows),
            lessons=tuple(lessons),
            in_need=tuple([Row(player=pairs[at][0], results=pairs[at][1:]) for _, at in worst]),
            troubles=tuple(troubles),
        )

    def _result(self, lesson: str, runs: list[Run]) -> Result:
        questions: dict[str, int] = {}
        for run in runs:
            for question in missed_in(run):
                questions[question] = questions.get(question, 0) + 1
        own: dict[str, int] = {}
        for question, times in questions.items():
            fact = fact_of(question, lesson)
            own[fact] = own.get(fact, 0) + times
        everyone = self._missed.setdefault(lesson, {})
        for fact, times in own.items():
            children, before = everyone.get(fact, (0, 0))
            everyone[fact] = children + 1, before + times
        commonest = sorted([(-times, fact) for fact, times in own.items()])
        return Result(
            lesson=lesson,
            day=max([run.day for run in runs]),
            right=sum([right_in(run) for run in runs]),
            asked=sum([asked_in(run) for run in runs]),
            missed=tuple([fact for _, fact in commonest[:_FACTS_SHOWN]]),
        )

    def _trouble(self, lesson: str) -> Trouble:
        counts = self._missed[lesson]
        # With a key, MicroPython's sort would call it at every comparison.
        commonest = sorted([(count, fact) for fact, count in counts.items()], reverse=True)
        facts = [fact for _, fact in commonest[:_FACTS_SHOWN]]
        plan = plan_for(lesson, facts)
        tables = ",".join([str(table) for table in plan.tables])
        choices = chosen(Choices(), {"lesson": lesson, "upto": str(plan.upto), "tables": tables})
        return Trouble(
            lesson=lesson,
            facts=tuple([(fact, counts[fact][0]) for fact in facts]),
            query=query_of(choices) + "&who=1",
        )


def _in_order(lessons: set[str]) -> list[str]:
    return [name for name in NAMES if name in lessons] + sorted(lessons - set(NAMES))
