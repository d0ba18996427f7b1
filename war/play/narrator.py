"""Follows a match, and decides what is written on the table and what is spoken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.rules import SEATS
from war.play.messages import CHANTS, RANK_NAMES, message

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.play.cues import Cue, Report
    from war.play.match import Match
    from war.play.wording import Wording

# On fast Auto, about one sentence in five seconds.
BATTLES_PER_SUMMARY = 12


class Narrator:
    """`faces` are the two cards last compared, for as long as that comparison stands."""

    def __init__(self, match: Match, wording: Wording) -> None:
        self.wording = wording
        self.faces: list[Card] = []
        self._match = match
        self._verdict: Report | None = None
        # By seat: the beats of the chant so far, and the face-down cards that it is for.
        self._beats = [0, 0]
        self._totals = [0, 0]

    def opening(self) -> str:
        """What to say as the table appears."""
        snapshot = self._match.snapshot
        if snapshot.battles or any(snapshot.table):
            return self.wording.standing(snapshot)
        return message("dealt." + self._match.sitting.mode)

    def hear(self, cue: Cue) -> str:
        """Follow a cue. Returns the sentence to speak, if there is one."""
        match, snapshot = self._match, self._match.snapshot
        sums_up = match.is_hurried
        if cue.kind in ("down", "up"):
            self._verdict = None
            self.faces = []
            self._totals[cue.seat] = cue.total
            if snapshot.wars:
                self._beats[cue.seat] = cue.count or cue.total + 1
        elif cue.kind == "war":
            self._beats = [0, 0]
            self.faces = [snapshot.top_face(seat) for seat in SEATS]
            ranks = RANK_NAMES[self.faces[0].rank][1]
            return "" if sums_up else message("war-again" if cue.count > 1 else "war", ranks=ranks)
        elif cue.report is not None:
            self._beats = [0, 0]
            self._verdict = cue.report
            self.faces = cue.report.faces
            if not sums_up:
                return self.wording.verdict(cue.report)
            if cue.report.number % BATTLES_PER_SUMMARY == 0:
                lead = self.wording.lead(snapshot.standing)
                return message("summary", number=cue.report.number, lead=lead)
        elif cue.kind == "jump":
            self._beats = [0, 0]
            self.faces = []
        elif cue.kind == "end" and match.sitting.game.outcome is not None:
            game = match.sitting.game
            headline, detail = self.wording.result(match.sitting.game.outcome, game.held)
            return message("result", headline=headline, detail=detail)
        return ""

    def chant(self, seat: int) -> str:
        """The war chant so far, as this seat reads it."""
        if self._match.sitting.mode == "computer" and self._totals[1] > self._totals[0]:
            seat = 1
        return " – ".join(CHANTS[self._totals[seat]][: self._beats[seat]])

    def caption(self, seat: int) -> str:
        """The few words in front of this seat."""
        match, snapshot = self._match, self._match.snapshot
        if match.is_paused:
            return message("caption.paused")
        if match.is_skipping:
            return message("caption.skipping")
        if self._verdict is not None:
            return self.wording.verdict_caption(self._verdict)
        if self.chant(seat):
            return self.chant(seat)
        if all(snapshot.is_up):
            return ""
        if snapshot.is_up[seat]:
            return message("caption.waiting", name=self.wording.names[1 - seat])
        if snapshot.wars:
            return message("caption.tie-on-auto" if match.is_auto else "caption.tie")
        return "" if match.is_auto else message("caption.tap")
