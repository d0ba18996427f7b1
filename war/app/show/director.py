"""Turns a move's events into timed cues. Times are milliseconds at the pace of play by hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.engine.events import Battle, Drew, LaidDown, Outcome, Reshuffled, TurnedUp, WarDeclared

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.app.show.cues import Script
    from war.app.show.scene import Side
    from war.engine.cards import Card
    from war.engine.events import Event
    from war.engine.rules import Rules

# What Auto multiplies every time by. Fast stays under three battles a second, so nothing flashes.
AUTO_PACE = {"slow": 1.25, "normal": 0.6, "fast": 0.22}

DEAL = 1000
BEAT = 420  # from one face-down card to the next
BREATH = 520  # added before the last card of a war
SHUFFLE = 700
EDGE_ON = 70  # a card leaves its deck back up, and needs its face by now
FLIGHT = 280  # this and the next two count from the last card's turning
JUDGE = 460
ASK = 650  # a second tap on the deck or the slot must not answer
UNLOCK = 140  # the rest count from the judging
MAKE_ROOM = 750
GATHER = 760
FIRST_SPOIL = 550
SPOIL, LONGEST_SPOILS = 130, 1300
ADMIRE = 950  # the spoils lie in sight, and no tap cuts that short
READ = 1500  # added where the best cards do not win, and the table says why
COUNT, LONGEST_COUNT = 170, 2600
SLIDE = 380  # a card's way to the won pile
CURTAIN = 500  # before the end screen
READY = 1300  # after it, so that a child who taps on does not sweep the result away


def dealing() -> Script:
    return [(0, cues.Deal(is_over=False)), (DEAL, cues.Deal(is_over=True))]


def split(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """The laying of cards, and what followed from comparing them."""
    for at, event in enumerate(events):
        if isinstance(event, (WarDeclared, Battle)):
            return events[:at], events[at:]
    return events, []


def laying(events: list[Event], seats: Sequence[int]) -> Script:
    """Seats that move together turn their cards together."""
    script: Script = []
    turns, turn_at = [], 0
    for seat in seats:
        own = [e for e in events if isinstance(e, (LaidDown, TurnedUp, Reshuffled))]
        own = [event for event in own if event.seat == seat]
        beats = len([event for event in own if isinstance(event, LaidDown)])
        at = beat = 0
        for event in own:
            if isinstance(event, Reshuffled):
                script.append((at, cues.Shuffle(seat=seat, size=event.count)))
                at += SHUFFLE
            elif isinstance(event, LaidDown):
                beat += 1
                down = cues.Down(seat=seat, beat=beat, beats=beats, from_hand=event.from_hand)
                script.append((at, down))
                at += BEAT
            else:
                card, from_hand = event.card, event.from_hand
                turns.append(cues.Up(seat=seat, card=card, beats=beats, from_hand=from_hand))
        turn_at = max(turn_at, at + (BREATH if beats else 0))
    return script + [(turn_at, cue) for cue in turns]


def turning(start: float) -> Script:
    """The frame in which cards leave their decks draws little else. This one draws the rest."""
    return [(start + EDGE_ON, cues.Rest())]


def meeting(start: float, asks: bool) -> Script:
    """From the turning of a comparison's last card."""
    return [(start + FLIGHT, cues.Clash()), (start + (ASK if asks else JUDGE), cues.Judge())]


def judging(
    events: list[Event], sides: Sequence[Side], shuffled: Sequence[int], rules: Rules
) -> Script:
    """What a comparison came to. `sides` has the table as it is seen."""
    first = events[0]
    if isinstance(first, WarDeclared):
        return [
            (0, cues.Tie(war=first)),
            (UNLOCK, cues.Unlock()),
            (MAKE_ROOM, cues.MakeRoom()),
            (MAKE_ROOM + SLIDE, cues.Rest()),
        ]
    assert isinstance(first, Battle)
    refills = [event for event in events if isinstance(event, Reshuffled)]
    all_shuffled = tuple(shuffled) + tuple([event.seat for event in refills])
    script: Script = [(0, cues.Verdict(battle=first, shuffled=all_shuffled))]
    is_war = first.wars > 0
    at: float = GATHER
    if is_war:
        script += _spoils(first, sides, rules)
        at = max(script[-1][0], FIRST_SPOIL) + ADMIRE
        at += READ if len(sides) > 2 and len(first.comparison.best) > 1 else 0
    if not rules.hand:
        script.append((at if is_war else UNLOCK, cues.Unlock()))
    step = min(COUNT, LONGEST_COUNT / first.cards) if is_war else 0
    for number, (seat, _) in enumerate(_round_the_table(first), 1):
        taker = seat if first.winner is None else first.winner
        script.append((at, cues.Gather(seat=seat, taker=taker, number=number)))
        at += step
    is_last = isinstance(events[-1], Outcome)
    if rules.hand and not is_last:
        # Nobody picks before the hands are full.
        script += [(at, _drawing(events, len(sides))), (at, cues.Unlock())]
    at += SLIDE
    script.append((at, cues.Sweep(is_last=is_last)))
    script += [(at, cues.Shuffle(seat=event.seat, size=event.count)) for event in refills]
    at += SHUFFLE if refills else 0
    return script + [(at + CURTAIN, cues.End()) if is_last else (at, cues.Rest())]


def is_prize(card: Card, rules: Rules) -> bool:
    """Whether a player would hate to lose this card."""
    if card.rank == "A":
        return rules.ranking in ("ace-high", "two-beats-ace")
    return card.rank == "X" and rules.ranking != "lowest-wins"


def _drawing(events: list[Event], seats: int) -> cues.Draw:
    drawn = [event for event in events if isinstance(event, Drew)]
    cards = [tuple([event.card for event in drawn if event.seat == seat]) for seat in range(seats)]
    return cues.Draw(cards=tuple(cards))


def _spoils(battle: Battle, sides: Sequence[Side], rules: Rules) -> Script:
    hidden = [(seat, at) for seat, at in _round_the_table(battle) if not sides[seat].lane[at].card]
    script: Script = []
    for seat, place in hidden:
        card = battle.table[seat][place]
        is_loss = battle.winner not in (seat, None) and is_prize(card, rules)
        delay = FIRST_SPOIL + len(script) * min(SPOIL, LONGEST_SPOILS / len(hidden))
        script.append((delay, cues.Spoil(seat=seat, place=place, card=card, is_loss=is_loss)))
    return script


def _round_the_table(battle: Battle) -> list[tuple[int, int]]:
    """Every card's seat and place in its lane, one from each seat in turn."""
    depths = range(max([len(lane) for lane in battle.table]))
    return [(seat, at) for at in depths for seat, lane in enumerate(battle.table) if at < len(lane)]
