"""When each part of a move is shown. Times are milliseconds at the pace of play by hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.events import LaidDown, Reshuffled, TurnedUp, WarDeclared
from war.engine.rules import SEATS
from war.play.cues import Cue

if TYPE_CHECKING:
    from war.engine.events import Event
    from war.play.cues import Report

    Script = list[tuple[float, Cue]]

# What Auto multiplies every time by. Fast stays under three battles a second, so nothing flashes.
AUTO_PACE = {"slow": 1.25, "normal": 0.6, "fast": 0.22}

BEAT = 420  # from one face-down card to the next
BREATH = 520  # added before the last card of a war
VERDICT = 340  # this and the next four count from the last card's turning
UNLOCK = 600
WAR_REST = 1300
GATHER = 1220
WAR_GATHER = 1700
COUNT = 170  # from one card of a war's haul to the next
LONGEST_COUNT = 2600
SLIDE = 380  # a card's way to the won pile
SHUFFLE = 700
CURTAIN = 500  # before the end screen


def script_laying(events: list[Event]) -> Script:
    """The cards that a move lays. Seats that move together turn their cards together."""
    script: Script = []
    turns = []
    turn_at = 0
    for seat in SEATS:
        total = len([e for e in events if isinstance(e, LaidDown) and e.seat == seat])
        at = count = 0
        for event in events:
            if isinstance(event, Reshuffled) and event.seat == seat and _turns_later(event, events):
                script.append((at, Cue(kind="shuffle", seat=seat, count=event.count)))
                at += SHUFFLE
            elif isinstance(event, LaidDown) and event.seat == seat:
                count += 1
                script.append((at, Cue(kind="down", seat=seat, count=count, total=total)))
                at += BEAT
            elif isinstance(event, TurnedUp) and event.seat == seat:
                if total:
                    script.append((at, Cue(kind="breath", seat=seat)))
                    at += BREATH
                turns.append(Cue(kind="up", seat=seat, card=event.card, total=total))
                turn_at = max(turn_at, at)
                break
    return script + [(turn_at, cue) for cue in turns]


def script_tie(war: WarDeclared, start: float) -> Script:
    """A tie between cards that turn at `start`."""
    return [
        (start + VERDICT, Cue(kind="war", count=war.number)),
        (start + UNLOCK, Cue(kind="unlock")),
        (start + WAR_REST, Cue(kind="rest")),
    ]


def script_verdict(
    report: Report, lanes: list[int], events: list[Event], is_last: bool, start: float
) -> Script:
    """A battle's end, from the turning of its last card. `lanes` counts each seat's cards."""
    battle = report.battle
    script: Script = [
        (start + VERDICT, Cue(kind="verdict", report=report)),
        (start + UNLOCK, Cue(kind="unlock")),
    ]
    at = start + (WAR_GATHER if battle.wars else GATHER)
    step = min(COUNT, LONGEST_COUNT / battle.cards) if battle.wars else 0
    owners = [seat for depth in range(max(lanes)) for seat in SEATS if depth < lanes[seat]]
    for count, seat in enumerate(owners, 1):
        taker = seat if battle.winner is None else battle.winner
        script.append((at, Cue(kind="gather", seat=seat, taker=taker, count=count)))
        at += step
    at += SLIDE
    script.append((at, Cue(kind="clear")))
    refills = [e for e in events if isinstance(e, Reshuffled) and not _turns_later(e, events)]
    script += [(at, Cue(kind="shuffle", seat=e.seat, count=e.count)) for e in refills]
    if refills:
        at += SHUFFLE
    script.append((at + CURTAIN, Cue(kind="end")) if is_last else (at, Cue(kind="rest")))
    return script


def _turns_later(reshuffle: Reshuffled, events: list[Event]) -> bool:
    """Whether this reshuffle came in mid-war, before its seat's card turned."""
    is_later = False
    for event in events:
        if is_later and isinstance(event, TurnedUp) and event.seat == reshuffle.seat:
            return True
        is_later = is_later or event is reshuffle
    return False
