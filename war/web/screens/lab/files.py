"""A run's games, as files to download."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.browser import js_value
from war.web.files import download

if TYPE_CHECKING:
    from war.odds.experiment import Experiment


class CsvFiles:
    """The rows are kept by the browser, since a Python's heap never shrinks."""

    def __init__(self, count: int) -> None:
        self._parts = [js_value([]) for _ in range(count)]

    def take_from(self, experiment: Experiment) -> None:
        for parts, trial in zip(self._parts, experiment.trials):
            parts.push(trial.take_csv())

    def download(self, index: int) -> None:
        name = f"war-games{'-' + 'ab'[index] if len(self._parts) > 1 else ''}.csv"
        download(name, "text/csv", self._parts[index])
