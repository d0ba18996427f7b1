"""The marks' format. They lie in small pages, so that one more costs the same however many."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.position import require
from war.learn.facts import SIGNS
from war.model.marks import WRONG, Run, asked_in
from war.store.documents import cells_of, day_of, list_of, read_document, word_of, write_document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.store.storage import Storage

MARKS = "marks-3:"
_PAGE = 3000
_LONGEST_RUN = 100_000
_LETTERS = SIGNS + "0123456789JQKAX! "
_WRONG_FIRST, _WRONG_LAST = " " + WRONG, WRONG + " "


class MarkBook:
    """One player's."""

    def __init__(self, storage: Storage, who: str) -> None:
        self._storage, self._prefix = storage, f"{MARKS}{who}:"
        self._last_page: int | None = None

    def pages(self) -> list[int]:
        return sorted([int(name) for name in self._storage.names(self._prefix) if name.isdigit()])

    def runs_on(self, page: int, lesson: str = "") -> list[Run]:
        """Those of one lesson, or of all."""

        def parse(text: str) -> list[Run]:
            lines = list_of(read_document(text).get("runs"))
            return [read_run(line) for line in lines if not lesson or wanted in str(line)]

        wanted = f"|{lesson}|"
        return self._storage.load(self._prefix + str(page), parse) or []

    def runs(self, lesson: str = "") -> list[Run]:
        """Oldest first."""
        return [run for page in self.pages() for run in self.runs_on(page, lesson)]

    def add(self, mark: Run) -> None:
        """A run of one mark, which joins the last if it follows on from that."""
        page = max(self.pages() + [0]) if self._last_page is None else self._last_page
        # Another tab may have begun a page.
        while self._storage.read(self._prefix + str(page + 1)):
            page += 1
        runs = self.runs_on(page)
        last = runs[-1] if runs else None
        if last and len(last.text) < _PAGE and _following(last, mark.text) == mark:
            runs[-1] = _with_text(last, last.text + " " + mark.text)
        elif len(self._storage.read(self._prefix + str(page)) or "") < _PAGE:
            runs.append(mark)
        else:
            page, runs = page + 1, [mark]
        self._last_page = page
        self._store(page, [write_run(run) for run in runs])

    def merge(self, more: Sequence[Run]) -> None:
        """Of two copies of a run, the longer is the later."""
        known = self.runs()
        best: dict[tuple[str, str, int], Run] = {}
        for run in known + list(more):
            other = best.get((run.day, run.game, run.first), run)
            is_later = (len(run.text), run.text) >= (len(other.text), other.text)
            best[run.day, run.game, run.first] = run if is_later else other
        if set(best.values()) != set(known):
            self.rewrite([best[place] for place in sorted(best)])

    def rewrite(self, runs: Sequence[Run]) -> None:
        for page in self.pages():
            self._storage.remove(self._prefix + str(page))
        page, lines, size = 0, [], 0
        for run in runs:
            lines.append(write_run(run))
            size += len(lines[-1])
            if size >= _PAGE:
                self._store(page, lines)
                page, lines, size = page + 1, [], 0
        if lines:
            self._store(page, lines)

    def _store(self, page: int, lines: list[str]) -> None:
        self._storage.write(self._prefix + str(page), write_document({"runs": lines}))


def write_run(run: Run) -> str:
    return f"{run.game}|{run.first}|{run.day}|{run.lesson}|{run.text}"


def read_run(line: Any) -> Run:
    game, first, day, lesson, text = cells_of(line, 5, _LONGEST_RUN)
    padded = f" {text} "
    is_spaced = "  " not in padded and _WRONG_LAST not in padded
    is_marked_once = padded.count(WRONG) == padded.count(_WRONG_FIRST)
    require(is_spaced and is_marked_once and not text.strip(_LETTERS), "a mark is no question")
    return Run(day=day_of(day), game=game, first=int(first), lesson=word_of(lesson), text=text)


def _following(run: Run, text: str) -> Run:
    first = run.first + asked_in(run)
    return Run(day=run.day, game=run.game, first=first, lesson=run.lesson, text=text)


def _with_text(run: Run, text: str) -> Run:
    return Run(day=run.day, game=run.game, first=run.first, lesson=run.lesson, text=text)
