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
        self._slot = side.find(".slot")
        self._sticker = side.find(".sticker")
        self._cards: list[Node] = []
        self._drawn: tuple[int, int, bool] | None = None
        # Cards on their way to a pile. They stay put in the page, as moving them costs a redraw.
        self._leaving: list[Node] = []

    def reset(self, snapshot: Snapshot) -> None:
        """Lay the table out afresh, with no motion."""
        self._lane.empty()
        self._cards, self._leaving, self._drawn = [], [], None
        self._side.set("data-breath", False)
        for card in snapshot.table[self._seat]:
            self._lay(card, "card")

    def follow(self, cues: list[Cue]) -> None:
        is_gathering = False
        for cue in cues:
            if cue.kind == "gather":
                is_gathering = True
                if cue.count == 1:
                    self._drop_leaving()
            if cue.kind == "clear" and not is_gathering:
                self._drop_leaving()
            elif cue.report is not None:
                if cue.report.battle.winner == self._seat:
                    self._cards[-1].element.classList.add("winner")
            elif cue.seat == self._seat:
                self._follow_own(cue)

    def draw(self, snapshot: Snapshot) -> None:
        is_up, laid = snapshot.is_up[self._seat], len(self._cards)
        if self._drawn == (snapshot.wars, laid, is_up):
            return
        self._drawn = snapshot.wars, laid, is_up
        spots = places(snapshot.wars, snapshot.rules.cards_down)
        span = f";--span:{spots[-1] + 1:.2f}"
        for card, spot in zip(self._cards, spots):
            card.style(f"--at:{spot:.2f}{span}")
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
            self._lay(cue.card, "card turned" if cue.card else "card dealt")
        if cue.kind in ("breath", "up"):
            self._side.set("data-breath", cue.kind == "breath")
        elif cue.kind == "gather":
            self._leaving.append(self._cards.pop())
            element = self._leaving[-1].element
            element.removeAttribute("data-card")
            element.removeAttribute("data-seat")
            element.setAttribute("aria-hidden", "true")
            element.classList.add("leaving", ("to-orange", "to-purple")[cue.taker])

    def _drop_leaving(self) -> None:
        while self._leaving:
            self._leaving.pop().element.remove()

    def _lay(self, card: Card | None, classes: str) -> None:
        self._drawn = None
        art, names = faces.back(self._seat), ""
        if card is not None:
            art = faces.face(card) + art
            names = f'data-card="{card}" data-seat="{self._seat}" role="img"'
            names += f' aria-label="{card_name(card)}"'
        self._cards.append(self._lane.add_markup(f'<div class="{classes}" {names}>{art}</div>'))
