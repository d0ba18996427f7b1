"""The end of a game: a celebration for the winner, a kind word for the rest, and its story."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import PERSON, people
from war.web.dom import by_id, drawing, mascot
from war.web.screens.end.story import tell_story
from war.web.table.corners import edges_of
from war.web.table.geometry import BOTTOM
from war.web.table.lettering import ems

if TYPE_CHECKING:
    from war.app.frame import Ending, Frame

_CONFETTI = 28


class EndScreen:
    """One ending's. The next gets a new one."""

    def __init__(self, frame: Frame) -> None:
        assert frame.ending is not None
        self._node = node = by_id("end")
        self._result, self._detail = by_id("result"), by_id("detail")
        self._far, self._story = node.find(".far-results"), node.find(".story")
        buttons = node.find_all(".buttons [data-action]")
        self._buttons = {each.element.getAttribute("data-action"): each for each in buttons}
        self._first = self._buttons[frame.ending.offers[0]]
        self._worded: object = None
        self._celebrate(frame, frame.ending)

    def focus(self) -> None:
        self._first.focus()

    def show(self, frame: Frame) -> None:
        ending, table = frame.ending, frame.table
        assert ending is not None and table is not None
        for action, button in self._buttons.items():
            is_held = not ending.is_ready or (frame.is_host_paused and action != "leave")
            button.show(action in ending.offers)
            button.set("aria-disabled", is_held)
        if (frame.commentary, frame.settings.seating) != self._worded:
            self._worded = frame.commentary, frame.settings.seating
            self._show_result(frame, ending)
            tell_story(self._story, frame, table, ending)

    def _show_result(self, frame: Frame, ending: Ending) -> None:
        headline, detail = frame.commentary.result(ending.outcome, ending.held)
        self._result.text(headline)
        self._result.style(f"--ems:{ems(headline):.1f}")
        is_kind = ending.outcome.winner not in people(frame.choices) + [None]
        detail += (" " + frame.words("end.kind")) * is_kind
        self._detail.text(detail)
        self._detail.style(f"--ems:{ems(detail):.1f}")
        self._show_far_results(frame, ending, headline)

    def _celebrate(self, frame: Frame, ending: Ending) -> None:
        winner, seats = ending.outcome.winner, list(range(len(ending.held)))
        is_won = winner in people(frame.choices)
        self._node.set("data-mood", "won" if is_won else "calm")
        podium, confetti = self._node.find(".podium"), self._node.find(".confetti")
        podium.empty()
        if winner is not None:
            seats.remove(winner)
            seats.insert(len(seats) // 2, winner)
        for seat in seats:
            place = podium.add("div", "winner" if seat == winner else "")
            place.add_markup(_mascot_at_end(frame, ending, seat))
            if seat == winner:
                place.add_markup(drawing("trophy", classes="trophy"))
        confetti.empty()
        for at in range(_CONFETTI * is_won):
            piece = confetti.add("i", f"colour-{at % 5}")
            piece.style(f"left:{at * 37 % 100}%;animation-delay:{at * 53 % 90 * 12}ms")

    def _show_far_results(self, frame: Frame, ending: Ending, headline: str) -> None:
        """Each person who faces another edge gets the result at that edge, in brief."""
        is_endless = ending.outcome.reason == "endless"
        result = headline if is_endless else headline + " " + frame.commentary.margin(ending.held)
        seated = tuple([kind == PERSON for kind in frame.choices.players])
        is_wide = self._node.element.clientWidth > self._node.element.clientHeight
        edges = edges_of(seated, frame.settings.seating == "beside", is_wide)
        self._far.empty()
        self._far.style(f"--ems:{ems(result):.1f}")
        for seat, edge in enumerate(edges):
            if edge != BOTTOM:
                banner = self._far.add("p", f"edge-{edge % 360}")
                banner.add_markup(_mascot_at_end(frame, ending, seat))
                banner.add("span", text=result)
        self._node.set("data-edges", " ".join([str(edge % 360) for edge in edges]))


def _mascot_at_end(frame: Frame, ending: Ending, seat: int) -> str:
    return mascot(frame.characters[seat], "cheer" if seat == ending.outcome.winner else "clap")
