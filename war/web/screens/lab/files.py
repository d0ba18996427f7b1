"""A run's games, as files to download."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.browser import document, js_value, window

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
        link = document.createElement("a")
        link.download = f"war-games{'-' + 'ab'[index] if len(self._parts) > 1 else ''}.csv"
        file = window.Blob.new(self._parts[index], js_value({"type": "text/csv"}))
        link.href = window.URL.createObjectURL(file)
        link.click()
        # Safari reads the file only once the player has agreed to the download.
        window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
