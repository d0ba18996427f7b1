"""A run's games, as files to download."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.text.spreadsheet import Spreadsheet
from war.web.files import TextFile
from war.web.screens.lab.setup import labels_of

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from war.engine.rules import Rules
    from war.odds.experiment import Experiment
    from war.text.translator import Translator

_COLUMNS = ("game", "winner", "reason", "battles", "wars", "rules")
_REASONS = ("more-cards", "equal-cards", "all-cards", "out-in-war", "endless")
_ROWS_A_STEP = 10


class CsvFiles:
    def __init__(self, words: Translator, rule_sets: Sequence[Rules]) -> None:
        self._sheet, self._words = Spreadsheet(words), words
        self._rules = [" · ".join(labels_of(words, rules)) for rules in rule_sets]
        self._winners = {seat: words(f"name.seat.{seat}") for seat in range(4)}
        self._reasons = {reason: words("lab.csv.reasons." + reason) for reason in _REASONS}
        head = self._sheet.first_row([words("lab.csv." + column) for column in _COLUMNS])
        self._files = [TextFile("text/csv", head) for _ in rule_sets]

    def take_from(self, experiment: Experiment) -> Iterator[bool]:
        draw = self._words("lab.wins.draws")
        for file, trial, rules in zip(self._files, experiment.trials, self._rules):
            lines = []
            for row in trial.take_rows():
                winner = draw if row.winner is None else self._winners[row.winner]
                cells = [row.game, winner, self._reasons[row.reason], row.battles, row.wars, rules]
                lines.append(self._sheet.row(cells))
                if not len(lines) % _ROWS_A_STEP:
                    yield False
            file.add("".join(lines))

    def download(self, index: int) -> None:
        name = f"war-games{'-' + 'ab'[index] if len(self._files) > 1 else ''}.csv"
        self._files[index].download(name)
