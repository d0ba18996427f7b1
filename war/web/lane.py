"""One seat's cards on the table. This says where they lie; static/css/cards.css moves them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.play.wording import card_name
from war.web import faces

if TYPE_CHECKING:
    from war.engine.cards import Card
    from war.play.cues import Cue
    from war.play.snapshot import Snapshot
    from war.web.dom import Node

# How much of a card stays in sight, in card widths: (face up, all its face-down cards together).
_NEWEST_WAR = (1.06, 0.9)
_EARLIER_WAR = (0.32, 0.24)


def places(wars: int, cards_down: int) -> list[float]:
    """Where each card of a battle lies, up to the last of the war now being fought."""
    found = [0.0]
    for war in range(wars):
        face_up, face_down = _NEWEST_WAR if war == wars - 1 else _EARLIER_WAR
        step = min(face_down / cards_down, face_down / 2)
        start = found[-1] + face_up
        found += [round(start + step * index, 2) for index in range(cards_down + 1)]
    return found


class Lane:
    def __init__(self, side: Node, seat: int) -> None:
        self._seat = seat
        self._side = side
        self._lane = side.find(".lane")
        self._leaving = side.find(".leaving")
        self._slot = side.find(".slot")
        self._sticker = side.find(".sticker")
        self._cards: list[Node] = []

    def reset(self, snapshot: Snapshot) -> None:
        """Lay the table out afresh, with no motion."""
        self._lane.empty()
        self._leaving.empty()
        self._cards = []
        self._side.set("data-breath", False)
        for card in snapshot.table[self._seat]:
            self._lay(card, "card")

    def follow(self, cues: list[Cue]) -> None:
        is_gathering = False
        for cue in cues:
            if cue.kind == "gather":
                is_gathering = True
                if cue.count == 1:
                    self._leaving.empty()
            if cue.kind == "clear" and not is_gathering:
                self._leaving.empty()
            elif cue.report is not None:
                if cue.report.battle.winner == self._seat:
                    self._cards[-1].element.classList.add("winner")
            elif cue.seat == self._seat:
                self._follow_own(cue)

    def draw(self, snapshot: Snapshot) -> None:
        spots = places(snapshot.wars, snapshot.rules.cards_down)
        span = f";--span:{spots[-1] + 1:.2f}"
        for card, spot in zip(self._cards, spots):
            card.style(f"--at:{spot:.2f}{span}")
        is_up, laid = snapshot.is_up[self._seat], len(self._cards)
        self._slot.show(not is_up)
        if not is_up:
            self._slot.style(f"--at:{spots[laid]:.2f}{span}")
        if snapshot.wars:
            tied = len(spots) - snapshot.rules.cards_down - 2
            is_laying = is_up or laid > tied + 1
            self._side.set("data-laying", is_laying)
            self._sticker.style(f"--at:{spots[tied] if is_laying else spots[-1] - 0.12:.2f}{span}")

    def _follow_own(self, cue: Cue) -> None:
        if cue.kind in ("down", "up"):
            self._lay(cue.card, "card dealt")
        if cue.kind in ("breath", "up"):
            self._side.set("data-breath", cue.kind == "breath")
        elif cue.kind == "gather":
            element = self._cards.pop().element
            element.removeAttribute("data-card")
            element.removeAttribute("data-seat")
            element.style.setProperty("--to", "1" if cue.taker == 0 else "-1")
            self._leaving.element.appendChild(element)

    def _lay(self, card: Card | None, classes: str) -> None:
        node = self._lane.add("div")
        node.set("class", classes)
        node.element.innerHTML = faces.back(self._seat) + (faces.face(card) if card else "")
        if card is not None:
            node.set("data-card", str(card))
            node.set("data-seat", self._seat)
            node.set("role", "img")
            node.set("aria-label", card_name(card))
        self._cards.append(node)
