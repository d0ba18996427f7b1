"""What is written and spoken of the hands, and of whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.text.cards import spoken

if TYPE_CHECKING:
    from war.app.show.scene import Scene
    from war.engine.cards import Card
    from war.text.commentary import Commentary


def caption(commentary: Commentary, scene: Scene, turn: int, seat: int) -> str:
    """For the person at `seat`. People side by side share a caption, so it names whose turn."""
    step = "answer" if any(side.front for side in scene.sides) else "lead"
    if turn == seat:
        return commentary.about(turn, "tactics.to_" + step)
    return commentary.words("tactics.choosing", name=commentary.listed([turn]))


def hands(commentary: Commentary, scene: Scene) -> list[str]:
    """Every open card, and then whose turn it is."""
    sentences = [_holding(commentary, scene, seat) for seat in range(len(scene.sides))]
    return [sentence for sentence in sentences + [_turn(commentary, scene)] if sentence]


def announcement(commentary: Commentary, cue: object, scene: Scene) -> str:
    """After a lead or a draw. Whoever is to pick hears their hand."""
    sentences = []
    if isinstance(cue, cues.Draw):
        for seat, cards in enumerate(cue.cards):
            if cards:
                said = _listed(commentary, cards)
                sentences.append(commentary.about(seat, "tactics.draws", cards=said))
    elif isinstance(cue, cues.Waiting):
        led = tuple([laid.card for laid in scene.sides[cue.seat].lane if laid.card])
        sentences.append(commentary.about(cue.seat, "tactics.leads", card=_listed(commentary, led)))
    if scene.turn is not None and commentary.you in (None, scene.turn):
        sentences += [_holding(commentary, scene, scene.turn), _turn(commentary, scene)]
    return " ".join(sentences)


def _holding(commentary: Commentary, scene: Scene, seat: int) -> str:
    hand = scene.sides[seat].hand
    return commentary.about(seat, "tactics.holds", cards=_listed(commentary, hand)) if hand else ""


def _turn(commentary: Commentary, scene: Scene) -> str:
    return "" if scene.turn is None else caption(commentary, scene, scene.turn, scene.turn)


def _listed(commentary: Commentary, cards: tuple[Card, ...]) -> str:
    return commentary.words.listed([spoken(commentary.words, "rank", [card]) for card in cards])
