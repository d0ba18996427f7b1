"""The odds lab: plays an experiment in slices, and shows what it comes to as it goes."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from war.engine.rules import Rules
from war.odds.experiment import Experiment
from war.web.browser import listen, random_bytes, window
from war.web.dom import Node, closest, mascot
from war.web.screens.lab.files import CsvFiles
from war.web.screens.lab.results import Results
from war.web.screens.lab.setup import Setup
from war.web.slices import Slices

if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.app.frame import Frame, Sheet
    from war.text.translator import Translator

_REDRAW_TIME = 200
_LONG_GAME = 5000
_STEPS_BETWEEN_LOOKS = 10


class Lab:
    _words: Translator
    _files: CsvFiles

    def __init__(self, dialog: Node) -> None:
        self._dialog = dialog
        self._body = body = self._dialog.find(".sheet-body")
        self._intro = body.add("div", "lab-intro")
        self._intro.add_markup(mascot(0, "calm"))
        self._intro_text = self._intro.add("p")
        self._intro.add_markup(mascot(1, "calm"))
        self._setup = Setup(body.add("div", "lab-setup"))
        self._holder = body.add("div", "lab-results")
        footer = self._dialog.add("footer")
        self._progress = footer.add("label")
        self._progress_text = self._progress.add("span")
        self._meter = self._progress.add("progress")
        self._run_button = footer.add_button("run", "", "big")
        self._stop_button = footer.add_button("stop", "", "big")
        # The game's own announcer is out of reach behind a dialog.
        self._status = footer.add("p", "unseen")
        self._status.set("role", "status")
        self._slices = Slices()
        self._experiment: Experiment | None = None
        self._results: Results | None = None
        self._is_running = False
        listen(dialog.element, "click", self._clicked)
        listen(dialog.element, "close", self._closed)

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        """The last run's results stay."""
        if not is_new and frame.words is self._words:
            return
        self._words = words = frame.words
        # The lab plays by the rules alone, with no hands and no lesson's cards.
        rules = replace(frame.choices.rules, hand=0)
        self._setup.open(words, Rules(players=rules.players) if frame.choices.lesson else rules)
        self._intro_text.text(words("lab.intro"))
        self._run_button.text(words("lab.run"))
        self._stop_button.text(words("lab.stop"))
        self._show_progress()
        if self._experiment and not (self._results and self._results.words is words):
            self._start(self._experiment)

    def _closed(self, _event: Any) -> None:
        self._is_running = False

    def _clicked(self, event: Any) -> None:
        button = closest(event.target, "[data-action]")
        action = "" if button is None else button.getAttribute("data-action")
        if action == "run":
            self._run()
        elif action == "stop":
            self._is_running = False
        elif action == "download":
            self._files.download(int(button.value))

    def _run(self) -> None:
        rule_sets, games = self._setup.rule_sets, self._setup.games
        self._experiment = Experiment(rule_sets, games, random_bytes)
        self._files = CsvFiles(self._words, rule_sets)
        self._is_running = True
        self._status.text(self._words("lab.started", count=games))
        self._show_progress()
        self._start(self._experiment)

    def _start(self, experiment: Experiment) -> None:
        self._dialog.set("data-stage", "running")
        self._slices.start(self._work(experiment))

    def _work(self, experiment: Experiment) -> Iterator[bool]:
        """Draw afresh, and play on for as long as the run lasts."""
        self._results = results = Results(self._holder, self._words, experiment)
        yield from results.build()
        body = self._body.element
        # A strip of the choices stays in sight, to show where they have gone.
        body.scrollTop = self._holder.element.offsetTop - body.clientHeight // 12
        clock, due = window.performance, 0
        while self._is_running and not experiment.is_finished:
            for _ in range(_STEPS_BETWEEN_LOOKS):
                if not experiment.is_finished:
                    experiment.step()
                    yield False
            if clock.now() >= due:
                yield True
                yield from self._files.take_from(experiment)
                self._show_progress()
                yield from results.show(experiment.games)
                due = clock.now() + _REDRAW_TIME
        yield True
        yield from self._files.take_from(experiment)
        yield from results.show(experiment.played)
        yield from results.finish()
        self._is_running = False
        self._dialog.set("data-stage", "over")
        self._status.text(self._show_progress())

    def _show_progress(self) -> str:
        """Returns the sentence that it shows."""
        experiment, words = self._experiment, self._words
        played = experiment.played if experiment else 0
        mean = experiment.trials[0].tally.mean() if experiment and played else None
        self._dialog.set("data-games", played)
        self._dialog.set("data-mean", mean)
        self._swap_buttons()
        self._progress.show(experiment is not None)
        if experiment is None:
            return ""
        if self._is_running:
            sentence = words("lab.progress", played=played, count=experiment.games)
            if experiment.battles_so_far > _LONG_GAME:
                sentence += " · " + words("table.battle", number=experiment.battles_so_far)
        else:
            sentence = words(
                "lab.finished" if experiment.is_finished else "lab.stopped", count=played
            )
        self._progress_text.text(sentence)
        self._meter.set("max", experiment.games)
        self._meter.set("value", played)
        return sentence

    def _swap_buttons(self) -> None:
        shown, other = self._run_button, self._stop_button
        if self._is_running:
            shown, other = other, shown
        shown.show(True)
        if other.has_focus():
            shown.focus()
        other.show(False)
