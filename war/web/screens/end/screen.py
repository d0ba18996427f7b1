"""The end of a game: a celebration for the winner, a kind word for the rest, and its story."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import wins_by_name
from war.model.choices import PERSON, people
from war.web.dom import by_id, drawing, mascot
from war.web.screens.end.chart import chart
from war.web.table.corners import edges_of
from war.web.table.geometry import BOTTOM
from war.web.table.lettering import ems

if TYPE_CHECKING:
    from war.app.frame import Ending, Frame, Table
    from war.web.dom import Node

_CONFETTI = 28


class EndScreen:
    def __init__(self, frame: Frame | None = None) -> None:
        self._node = node = by_id("end")
        self._result, self._detail = by_id("result"), by_id("detail")
        self._podium, self._story = node.find(".podium"), node.find(".story")
        self._confetti, self._far = node.find(".confetti"), node.find(".far-results")
        self._buttons = node.find_all(".buttons [data-action]")
        self._drawn: object = None
        self._celebrated = -1

    def focus(self) -> None:
        self._buttons[0].focus()

    def show(self, frame: Frame) -> None:
        ending, table = frame.ending, frame.table
        assert ending is not None and table is not None
        again, replay, leave = self._buttons
        again.set("aria-disabled", not ending.is_ready or frame.is_host_paused)
        replay.set("aria-disabled", not ending.is_ready or frame.is_host_paused)
        leave.set("aria-disabled", not ending.is_ready)
        replay.show(bool(frame.choices.deal))
        if (table.number, frame.commentary) == self._drawn:
            return
        self._drawn = table.number, frame.commentary
        headline, detail = frame.commentary.result(ending.outcome, ending.held)
        self._result.text(headline)
        self._result.style(f"--ems:{ems(headline):.1f}")
        is_kind = ending.outcome.winner not in people(frame.choices) + [None]
        detail += (" " + frame.words("end.kind")) * is_kind
        self._detail.text(detail)
        self._detail.style(f"--ems:{ems(detail):.1f}")
        self._show_far_results(frame, ending, headline)
        self._tell_story(frame, table, ending)
        if table.number != self._celebrated:
            self._celebrated = table.number
            self._celebrate(frame, ending)

    def _celebrate(self, frame: Frame, ending: Ending) -> None:
        winner, seats = ending.outcome.winner, list(range(len(ending.held)))
        is_won = winner in people(frame.choices)
        self._node.set("data-mood", "won" if is_won else "calm")
        self._podium.empty()
        if winner is not None:
            seats.remove(winner)
            seats.insert(len(seats) // 2, winner)
        for seat in seats:
            place = self._podium.add("div", "winner" if seat == winner else "")
            place.add_markup(_mascot_at_end(frame, ending, seat))
            if seat == winner:
                place.add_markup(drawing("trophy", classes="trophy"))
        self._confetti.empty()
        for at in range(_CONFETTI * is_won):
            piece = self._confetti.add("i", f"colour-{at % 5}")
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

    def _tell_story(self, frame: Frame, table: Table, ending: Ending) -> None:
        commentary, words, story = frame.commentary, frame.words, self._story
        story.empty()
        if table.answers.scores:
            from war.web.screens.end.marks import add_marks

            add_marks(story, frame, table.answers)
        for name in ending.stickers:
            _add_new_sticker(story, name, words("end.sticker", name=words(f"sticker.{name}.name")))
        figure = story.add("div", "chart")
        figure.set("role", "img")
        most = [max(row) for row in ending.story.held]
        figure.set("aria-label", words("end.chart", counts=commentary.counts(most)))
        figure.add_markup(chart(ending.story, frame.characters))
        key = figure.add("div", "key")
        for seat, held in enumerate(ending.held):
            key.add(
                "span",
                f"colour-{frame.characters[seat]}",
                words("record.wins", name=commentary.listed([seat]), wins=held),
            )
        figures = story.add("p", "chips")
        figures.add("span", text=words("end.battles", count=table.scene.battles))
        figures.add("span", text=words("end.wars", count=sum(ending.story.wars)))
        figures.add("span", text=words("end.haul", cards=ending.story.biggest_haul))
        if ending.rivalry is not None:
            story.add(
                "p", "rivalry", words("end.rivalry", counts=wins_by_name(words, ending.rivalry))
            )


def _mascot_at_end(frame: Frame, ending: Ending, seat: int) -> str:
    return mascot(frame.characters[seat], "cheer" if seat == ending.outcome.winner else "clap")


def _add_new_sticker(story: Node, name: str, sentence: str) -> None:
    from war.web.screens.stickers import add_sticker

    line = story.add("p", "new-sticker")
    add_sticker(line, name)
    line.add("b", text=sentence)
