"""Picks the sentence for a fact, in the voice of the seat that it is about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.rules import SEATS
from war.play.messages import RANK_NAMES, SUIT_NAMES, message

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.engine.events import Outcome
    from war.play.cues import Report
    from war.play.snapshot import Snapshot

_RIGHT_TO_LEFT = ((0x590, 0x8FF), (0xFB1D, 0xFEFC), (0x10800, 0x10FFF), (0x1E800, 0x1EFFF))
# In narrow letters. Chinese, Japanese, Korean and emoji start at _FIRST_WIDE, and count as two.
_ROOM_IN_A_CAPTION = 11
_FIRST_WIDE = "\u2e80"


def card_name(card: Card) -> str:
    return message("card", rank=RANK_NAMES[card.rank][0], suit=SUIT_NAMES[card.suit])


def comparison(faces: list[Card]) -> str:
    """Such as "K > 10" or "9 = 9"."""
    high, low = _by_strength(faces)
    return f"{high.rank} {'=' if high.rank == low.rank else '>'} {low.rank}"


def cards_aloud(faces: list[Card]) -> str:
    high, low = _by_strength(faces)
    if high.rank == low.rank:
        return message("war", ranks=RANK_NAMES[high.rank][1])
    return message("aloud.beats", high=RANK_NAMES[high.rank][0], low=RANK_NAMES[low.rank][0])


def _by_strength(faces: list[Card]) -> tuple[Card, Card]:
    return (faces[0], faces[1]) if faces[0].strength > faces[1].strength else (faces[1], faces[0])


def _shortened(name: str) -> str:
    """Leave room on a phone for the words and the number that follow."""
    widths = [1 if char < _FIRST_WIDE else 2 for char in name]
    if sum(widths) <= _ROOM_IN_A_CAPTION:
        return name
    while sum(widths) >= _ROOM_IN_A_CAPTION:
        widths.pop()
    return name[: len(widths)].rstrip() + "…"


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the words and numbers next to it."""
    if any(low <= ord(char) <= high for char in name for low, high in _RIGHT_TO_LEFT):
        return "\u2068" + name + "\u2069"
    return name


class Wording:
    """Against the computer the seats are "you" and "the computer"; otherwise they have names."""

    def __init__(self, mode: str, names: list[str]) -> None:
        if mode == "computer":
            self._voices = ("you", "computer")
            self.names = [message("name." + voice) for voice in self._voices]
        else:
            self._voices = ("named", "named")
            self.names = [_isolated(names[seat]) or message(f"name.{seat}") for seat in SEATS]
        self._short_names = [_isolated(_shortened(names[s])) or self.names[s] for s in SEATS]

    def about(self, seat: int, key: str, **fields: object) -> str:
        names = self._short_names if key.startswith("caption.") else self.names
        return message(f"{key}.{self._voices[seat]}", name=names[seat], **fields)

    def lead(self, standing: list[int]) -> str:
        if standing[0] == standing[1]:
            return message("level", own=standing[0])
        leader = 0 if standing[0] > standing[1] else 1
        return self.about(leader, "leads", own=max(standing), other=min(standing))

    def standing(self, snapshot: Snapshot) -> str:
        """The battle, the lead, and whatever lies undecided on the table."""
        lead = self.lead(snapshot.standing)
        sentences = [message("standing", number=snapshot.battle_number, lead=lead)]
        if snapshot.wars and snapshot.report is None:
            sentences.append(message("war-is-on"))
        for seat in SEATS:
            if snapshot.is_up[seat] and not snapshot.is_up[1 - seat]:
                rank = RANK_NAMES[snapshot.top_face(seat).rank][0]
                sentences.append(message("is-up", name=self.names[seat], rank=rank))
        return " ".join(sentences)

    def verdict_caption(self, report: Report) -> str:
        winner = report.battle.winner
        if winner is None:
            return message("caption.taken-back")
        if report.faces[0].rank == report.faces[1].rank:
            return self.about(1 - winner, "caption.out")
        return self.about(winner, "caption.takes", cards=report.battle.cards)

    def verdict(self, report: Report) -> str:
        """Such as "Your nine beats five. You take 2, and lead 28 to 24."."""
        winner = report.battle.winner
        ranks = [RANK_NAMES[card.rank] for card in report.faces]
        if winner is None:
            sentences = [message("taken-back", ranks=ranks[0][1])]
        elif ranks[0] == ranks[1]:
            sentences = [self.about(1 - winner, "out", ranks=ranks[0][1])]
        else:
            own, other = report.held[winner], report.held[1 - winner]
            takes = (
                "takes-ahead" if own > other else "takes-behind" if own < other else "takes-level"
            )
            sentences = [
                self.about(winner, "beats", high=ranks[winner][0], low=ranks[1 - winner][0]),
                self.about(winner, takes, cards=report.battle.cards, own=own, other=other),
            ]
        shuffles = [self.about(seat, "shuffles") for seat in SEATS if seat in report.shuffled]
        return " ".join(sentences + shuffles)

    def recollection(self, report: Report) -> str:
        """A verdict that stands alone, in the list of recent battles."""
        wars = report.battle.wars - (report.faces[0].rank == report.faces[1].rank)
        if not wars:
            return self.verdict(report)
        opening = message("after-war" if wars == 1 else "after-wars", wars=wars)
        return f"{opening} {self.verdict(report)}"

    def result(self, outcome: Outcome, held: tuple[int, int]) -> tuple[str, str]:
        """The headline, and the count or the cause."""
        winner = outcome.winner
        headline = message("draw") if winner is None else self.about(winner, "wins")
        if winner is not None and outcome.reason == "out-in-war":
            return headline, self.about(1 - winner, "out-in-war")
        return headline, message(outcome.reason, own=max(held), other=min(held))
