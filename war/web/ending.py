"""The end screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.rules import SEATS
from war.play.messages import message
from war.web.chart import lead_paths
from war.web.seat import Mascot, mood_after

if TYPE_CHECKING:
    from war.engine.events import Outcome
    from war.play.sitting import Sitting
    from war.play.wording import Wording
    from war.web.dom import Node


# static/css/end.css guards the buttons for 1200 ms. Each early tap leaves it 700 ms still to run.
_GUARD_REWINDS_TO = 500
_MOST_REWINDS = 20


class Ending:
    def __init__(self, root: Node) -> None:
        self._end = root.find("#end")
        self._rewinds = 0

    def prolong_guard(self) -> None:
        """Keep the buttons out of reach while a child goes on tapping where the deck was."""
        guards = self._end.find(".buttons").element.getAnimations()
        if guards.length and self._rewinds < _MOST_REWINDS:
            self._rewinds += 1
            guards[0].currentTime = min(guards[0].currentTime, _GUARD_REWINDS_TO)

    def focus(self) -> None:
        # Not on Play again, where one more press of Space would sweep the result away.
        self._end.find("#result").focus()

    def draw(self, sitting: Sitting, outcome: Outcome, wording: Wording) -> None:
        end, winner = self._end, outcome.winner
        self._rewinds = 0
        headline, detail = wording.result(outcome, sitting.game.held)
        end.set("data-celebrate", winner == 0 or (winner == 1 and sitting.mode == "two"))
        for seat in SEATS:
            result = end.find(f'.result[data-side="{seat}"]')
            result.find(".headline").text(headline)
            result.find(".detail").text(detail)
            result.find(".consolation").text(message("consolation") if winner == 1 - seat else "")
            for picture in end.find_all((".pip", ".gus")[seat]):
                Mascot(picture, seat).feel(mood_after(winner, seat))
        figures = (sitting.game.battles, sitting.history.wars, sitting.history.biggest_haul)
        for cell, figure in zip(end.find_all("dd"), figures):
            cell.text(f"{figure:,}")
        self._draw_chart(sitting, wording)

    def _draw_chart(self, sitting: Sitting, wording: Wording) -> None:
        chart = self._end.find(".chart")
        curve, area, marks = lead_paths(sitting.history)
        for selector, path in (
            (".curve", curve),
            (".above", area),
            (".below", area),
            (".marks", marks),
        ):
            chart.find(selector).set("d", path)
        for label, seat in zip(chart.find_all(".side"), (1, 0)):
            label.text(wording.names[seat])
        leads = sitting.history.leads + [0]
        description = message(
            "chart",
            battles=sitting.game.battles,
            first=wording.names[0],
            most=max(leads),
            second=wording.names[1],
            least=-min(leads),
        )
        chart.set("aria-label", description)
