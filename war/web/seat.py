"""One player's side of the table: deck, won pile, mascot, lane and words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.engine.cards import RANKS
from war.play.wording import comparison
from war.web.lane import Lane

if TYPE_CHECKING:
    from war.play.cues import Cue
    from war.play.match import Match
    from war.play.narrator import Narrator
    from war.play.settings import Settings
    from war.web.dom import Node


class Mascot:
    """Pip sits with seat 0 and Gus with seat 1."""

    def __init__(self, picture: Node, seat: int) -> None:
        self._picture = picture
        self._drawing = picture.find("use")
        self._name = ("pip", "gus")[seat]

    def feel(self, mood: str) -> None:
        self._picture.set("data-mood", mood)
        self._drawing.set("href", f"#{self._name}-{mood}")


class Seat:
    def __init__(self, table: Node, seat: int) -> None:
        self._seat = seat
        self._side = table.find(f'.seat[data-side="{seat}"]')
        self.deck = self._side.find(".deck")
        self._won = self._side.find(".won")
        self._counts = self._side.find_all("b")
        self._name = self._side.find(".name")
        self._mascot = Mascot(self._side.find(".mascot"), seat)
        self._lane = Lane(self._side, seat)
        words = table.find(f'.words[data-side="{seat}"]')
        self._caption = words.find(".caption")
        self._compare = words.find(".compare")
        ladder = words.find(".ladder")
        self._rungs = [ladder.add("span") for _ in RANKS]
        for rung, rank in zip(self._rungs, RANKS):
            rung.text(rank)

    def reset(self, match: Match) -> None:
        self._lane.reset(match.snapshot)
        self._side.set("data-shuffled", False)
        is_computer = self._seat == 1 and match.sitting.mode == "computer"
        self.deck.set("tabindex", -1 if is_computer else 0)
        self._mascot.feel("tense" if match.snapshot.wars else "calm")

    def follow(self, cues: list[Cue], match: Match) -> None:
        self._lane.follow(cues)
        for cue in cues:
            if cue.kind == "shuffle" and cue.seat == self._seat:
                self._side.set("data-shuffled", True)
            elif cue.kind == "war":
                self._mascot.feel("tense")
            elif cue.kind == "up" and not match.snapshot.wars:
                self._mascot.feel("calm")
            elif cue.kind == "clear":
                self._side.set("data-shuffled", False)
            elif cue.report is not None and cue.report.battle.wars:
                self._mascot.feel(mood_after(cue.report.battle.winner, self._seat))

    def draw(self, match: Match, narrator: Narrator, settings: Settings) -> None:
        seat, snapshot, wording = self._seat, match.snapshot, narrator.wording
        self._lane.draw(snapshot)
        piles = (("deck", self.deck, snapshot.decks[seat]), ("won", self._won, snapshot.won[seat]))
        for number, (key, pile, count) in zip(self._counts, piles):
            number.text(count)
            pile.set("data-count", count)
            pile.set("aria-label", wording.about(seat, key, count=count))
        self.deck.set("aria-disabled", not match.can_tap(seat))
        self._side.set("data-leads", snapshot.standing[seat] > snapshot.standing[1 - seat])
        self._name.text(wording.names[seat])
        if seat == 0 or match.sitting.mode == "two":
            self._draw_words(narrator, settings)

    def _draw_words(self, narrator: Narrator, settings: Settings) -> None:
        caption, faces = narrator.caption(self._seat), narrator.faces
        self._caption.text(caption)
        self._caption.set("data-chant", caption == narrator.chant(self._seat))
        self._compare.text(comparison(faces) if faces and settings["compare"] else "")
        if settings["ladder"]:
            lit = [card.rank for card in faces]
            for rung, rank in zip(self._rungs, RANKS):
                rung.set("class", "lit" if rank in lit else "")


def mood_after(winner: int | None, seat: int) -> str:
    """How a seat's mascot takes the result of a war or a game."""
    if winner is None:
        return "calm"
    return "cheer" if winner == seat else "droop"
