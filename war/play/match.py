"""Who may tap, the computer, Auto, skipping and pausing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.events import Battle, LaidDown, Reshuffled, TurnedUp, WarDeclared
from war.engine.rules import SEATS
from war.play import pacing
from war.play.cues import Cue, Report
from war.play.snapshot import Snapshot
from war.play.timeline import Timeline

if TYPE_CHECKING:
    from war.engine.events import Event
    from war.play.ports import Clock, Stage
    from war.play.sitting import Sitting

RECENT_BATTLES = 10
# Few enough for one slice of a skip to be a short task on a slow phone.
MOVES_PER_SLICE = 12


class Match:
    """Plays a sitting for people. The game moves at once; cues then show what happened."""

    def __init__(self, sitting: Sitting, clock: Clock, stage: Stage) -> None:
        self.sitting = sitting
        self.snapshot = Snapshot(sitting.game.position())
        self.recent: list[Report] = []
        self.is_auto = False
        self.is_paused = False
        self.is_skipping = False
        self.is_over = False
        self.speed = "normal"
        self._game = sitting.game
        self._stage = stage
        self._timeline = Timeline(clock, self._on_due)
        self._is_locked = False
        # The battle being fought, as far as the game has gone: the snapshot may trail it.
        self._lanes = [len(lane) for lane in self.snapshot.table]
        self._faces = {seat: self.snapshot.top_face(seat) for seat in SEATS if self._lanes[seat]}
        self._shuffled: list[int] = []

    @property
    def pace(self) -> float:
        """What every delay and animation is multiplied by."""
        return pacing.AUTO_PACE[self.speed] if self.is_auto else 1.0

    @property
    def is_hurried(self) -> bool:
        """Whether battles come too fast for a sound or a sentence each."""
        return self.is_auto and self.speed == "fast"

    def can_tap(self, seat: int) -> bool:
        if self.is_auto or self.is_paused or self.is_skipping or self._is_locked:
            return False
        if self.sitting.mode == "computer":
            return seat == 0 and self._game.outcome is None
        return self._game.can_flip(seat)

    def tap(self, seat: int) -> None:
        """A tap that may not be taken is dropped, never queued."""
        if self.can_tap(seat):
            self._move(self._seats_due() if self.sitting.mode == "computer" else [seat])

    def set_auto(self, is_auto: bool) -> None:
        self.is_auto = is_auto and not self.is_over
        self._retime()

    def set_speed(self, speed: str) -> None:
        self.speed = speed
        self._retime()

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._retime()

    def skip(self) -> None:
        """Play the rest of the game out, in slices that leave the page free between them."""
        if not self.is_over:
            self.is_skipping = True
            self._timeline.flush()
            self._retime()

    def stop(self) -> None:
        """Leave for good: no timer outlives the match."""
        self.is_paused = True
        self._timeline.run(False, 1.0)

    def _seats_due(self) -> list[int]:
        return [seat for seat in SEATS if self._game.can_flip(seat)]

    def _retime(self) -> None:
        self._timeline.run(not self.is_paused, self.pace)
        self._on_due([])

    def _on_due(self, cues: list[Cue]) -> None:
        self._present(cues)
        if self.is_paused or self.is_over or not self._timeline.is_empty:
            return
        if self.is_skipping:
            self._skip_slice()
        elif self.is_auto:
            self._move(self._seats_due())

    def _present(self, cues: list[Cue]) -> None:
        for cue in cues:
            self.snapshot.apply(cue)
            if cue.kind == "unlock":
                self._is_locked = False
            elif cue.kind == "end":
                self.is_over = True
                self.is_auto = self.is_skipping = False
        self._stage.show(cues)

    def _move(self, seats: list[int]) -> None:
        if not self._stage.may_move():
            return
        # A seat that joins one already up must not hurry the other's cards along.
        leftovers = self._timeline.flush() if len(self._seats_due()) == len(SEATS) else []
        events, report, lanes = self._play(seats)
        self._stage.keep(self.sitting)
        script = pacing.script_laying(events)
        start = max(script[-1][0], self._timeline.time_left())
        last = events[-1]
        if isinstance(last, WarDeclared):
            script += pacing.script_tie(last, start)
        elif report is not None:
            is_last = self._game.outcome is not None
            script += pacing.script_verdict(report, lanes, events, is_last, start)
        self._is_locked = report is not None or isinstance(last, WarDeclared)
        self._present(leftovers + self._timeline.add(script))

    def _skip_slice(self) -> None:
        if self._game.outcome is None:
            if not self._stage.may_move():
                return
            for _ in range(MOVES_PER_SLICE):
                if self._game.outcome is None:
                    self._play(self._seats_due())
            self._stage.keep(self.sitting)
        self.snapshot = Snapshot(self._game.position())
        self._timeline.add([(1, Cue(kind="rest" if self._game.outcome is None else "end"))])
        self._present([Cue(kind="jump")])

    def _play(self, seats: list[int]) -> tuple[list[Event], Report | None, list[int]]:
        """Flip seats. Returns the events, any battle's report, and each seat's cards laid."""
        events = [event for seat in seats for event in self._game.flip(seat)]
        lanes, battle = self._lanes, None
        for event in events:
            if isinstance(event, (LaidDown, TurnedUp)):
                lanes[event.seat] += 1
            if isinstance(event, TurnedUp):
                self._faces[event.seat] = event.card
            elif isinstance(event, Reshuffled):
                self._shuffled.append(event.seat)
            elif isinstance(event, Battle):
                battle = event
        return events, None if battle is None else self._close(battle), lanes

    def _close(self, battle: Battle) -> Report:
        held = self._game.held
        report = Report(
            number=self._game.battles,
            battle=battle,
            faces=[self._faces[seat] for seat in SEATS],
            held=held,
            shuffled=self._shuffled,
        )
        self._lanes = [0, 0]
        self._shuffled = []
        self.recent = (self.recent + [report])[-RECENT_BATTLES:]
        self.sitting.history.add(report.number, battle, held[0] - held[1])
        return report
