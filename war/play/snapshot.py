"""What may be shown: counts and face-up cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.rules import SEATS

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.position import Position
    from war.play.cues import Cue, Report


class Snapshot:
    """The table as the players see it, which trails the game while a move is being shown.

    In `table`, None is a face-down card. `standing` counts cards on the table with their owner
    until the verdict. `report` is the verdict on the cards that are still being cleared.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        turns = [rules.turns_in(len(lane)) for lane in position.table]
        self.rules = rules
        self.decks = [len(deck) for deck in position.decks]
        self.won = [len(pile) for pile in position.won]
        self.table: list[list[Card | None]] = [
            [card if rules.is_face_up(at, len(lane)) else None for at, card in enumerate(lane)]
            for lane in position.table
        ]
        self.wars = min(turns)
        self.is_up = [turn > self.wars for turn in turns]
        self.standing = [self.decks[s] + self.won[s] + len(self.table[s]) for s in SEATS]
        self.battles = position.battles
        self.report: Report | None = None

    @property
    def battle_number(self) -> int:
        """The battle being fought, or the one whose cards are still being cleared."""
        return self.battles + (1 if self.report is None else 0)

    def top_face(self, seat: int) -> Card:
        """The newest face-up card of a seat that has one on the table."""
        return [card for card in self.table[seat] if card is not None][-1]

    def apply(self, cue: Cue) -> None:
        if cue.kind in ("down", "up"):
            self.decks[cue.seat] -= 1
            self.table[cue.seat].append(cue.card)
            self.is_up[cue.seat] = cue.kind == "up"
        elif cue.kind == "shuffle":
            self.decks[cue.seat] += cue.count
            self.won[cue.seat] -= cue.count
        elif cue.kind == "war":
            self.wars = cue.count
            self.is_up = [False, False]
        elif cue.report is not None:
            self.report = cue.report
            self.battles = cue.report.number
            self.standing = list(cue.report.held)
        elif cue.kind == "gather":
            self.table[cue.seat].pop()
            piles = self.decks if self.rules.won_cards == "under" else self.won
            piles[cue.taker] += 1
        elif cue.kind == "clear":
            self.wars = 0
            self.is_up = [False, False]
            self.report = None
