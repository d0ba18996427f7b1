"""The table: two seats and the bar between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.rules import SEATS
from war.play.messages import message
from war.web.seat import Seat

if TYPE_CHECKING:
    from war.play.cues import Cue
    from war.play.match import Match
    from war.play.narrator import Narrator
    from war.play.settings import Settings
    from war.web.dom import Node


class Table:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._table = root.find("#table")
        self._seats = [Seat(self._table, seat) for seat in SEATS]
        self._battle = self._table.find_all(".battle span")
        self._lead_words = self._table.find(".lead .unseen")
        self._lead_counts = self._table.find_all(".lead b")
        self._lead_share = self._table.find(".track span")
        self._auto = self._table.find(".auto")
        self._toast_lines = root.find_all("#toast span")
        self._toast_until = 0

    def reset(self, match: Match) -> None:
        self._root.set("data-mode", match.sitting.mode)
        self._root.set("data-under", match.snapshot.rules.won_cards == "under")
        self._toast_until = 0
        for seat in self._seats:
            seat.reset(match)

    def focus(self) -> None:
        self._seats[0].deck.focus()

    def toast(self, sentence: str, match: Match) -> None:
        """Show a notice until two more battles are over, so that it needs no timer."""
        for line in self._toast_lines:
            line.text(sentence)
        self._toast_until = match.snapshot.battles + 2
        self._root.set("data-notice", True)

    def draw(self, cues: list[Cue], match: Match, narrator: Narrator, settings: Settings) -> None:
        snapshot = match.snapshot
        if cues and cues[0].kind == "jump":
            self.reset(match)
        for seat in self._seats:
            seat.follow(cues, match)
            seat.draw(match, narrator, settings)
        self._table.style(f"--pace:{match.pace}")
        self._root.set("data-war", snapshot.wars > 0 and snapshot.report is None)
        self._auto.set("aria-pressed", match.is_auto)
        self._root.set("data-notice", snapshot.battles < self._toast_until)
        for label in self._battle:
            label.text(message("battle", number=snapshot.battle_number))
        for count, held in zip(self._lead_counts, snapshot.standing):
            count.text(held)
        self._lead_share.style(f"--share:{snapshot.standing[0] / sum(snapshot.standing):.3f}")
        self._lead_words.text(narrator.wording.lead(snapshot.standing))
