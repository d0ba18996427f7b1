"""A seat's open cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.web.table.faces import face_of, label_of
from war.web.table.geometry import css, offset

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.engine.cards import Card
    from war.web.dom import Node
    from war.web.table.geometry import Box
    from war.web.table.motions import Keyframes
    from war.web.table.stations import Station

_DEALT_AFTER, _DEALT_EVERY = 450, 130


class Hand:
    """A button stays at each place while the cards come and go, so the focus is never lost."""

    def __init__(self, holder: Node, seat: int, frame: Frame, is_person: bool) -> None:
        self._seat = seat
        self._node = holder.add("div", f"open-hand colour-{frame.characters[seat]}")
        self.buttons = [self._node.add("button") for _ in range(frame.choices.rules.hand)]
        for number, button in enumerate(self.buttons, 1):
            button.set("type", "button")
            button.set("data-key", number if is_person else None)
            button.set("tabindex", None if is_person else -1)
        self._cards: tuple[Card, ...] = ()
        self._drawn: object = None

    def show(self, frame: Frame, table: Table, station: Station) -> None:
        cards = table.scene.sides[self._seat].hand
        self._node.set("data-turn", table.scene.turn == self._seat)
        for button in self.buttons:
            button.set("aria-disabled", not table.can_pick[self._seat])
        if (cards, station, frame.commentary) == self._drawn:
            return
        self._drawn = cards, station, frame.commentary
        before, self._cards = self._cards, cards
        for at, (button, place) in enumerate(zip(self.buttons, station.hand)):
            card = cards[at] if at < len(cards) else None
            self._show_card(button, card, frame)
            button.style(css(place) + f"font-size:{max(12, place.width * 0.2):.1f}px")
            if card is not None and frame.cues:
                start = station.hand[before.index(card)] if card in before else station.deck
                self._bring(at, start, place, frame, table)

    def _show_card(self, button: Node, card: Card | None, frame: Frame) -> None:
        button.show(card is not None)
        button.set("data-pick", card and card.name)
        button.set("data-hand", card and self._seat)
        button.set("aria-label", card and label_of(card, self._seat, frame))
        button.empty()
        if card is not None:
            button.add_markup(face_of(card, frame))

    def _bring(self, at: int, start: Box, place: Box, frame: Frame, table: Table) -> None:
        if start == place:
            return
        across, down = offset(place, start)
        away = f"translate({across:.0f}px,{down:.0f}px) scale({start.width / place.width:.2f})"
        path: Keyframes = [{"transform": away, "offset": 0}]
        delay = 0
        if any(isinstance(cue, cues.Deal) for cue in frame.cues):
            delay = _DEALT_AFTER + at * _DEALT_EVERY
            path[0]["opacity"] = 0
        duration = director.FLIGHT * table.pace
        self.buttons[at].animate(path, duration, delay=delay, easing="ease-out", fill="backwards")
