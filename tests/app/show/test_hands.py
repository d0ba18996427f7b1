"""The board and the words of Tactics, from the engine's events alone."""

import random

import pytest

from tests.support.fakes import WORDS
from war.app.show import cues, director, narration
from war.app.show.board import Board
from war.engine.game import Game
from war.engine.rules import Rules
from war.text.commentary import Commentary


class Show:
    """A game between You and Gus, with each cue followed at once."""

    def __init__(self, game):
        self.game, self.board, self.said = game, Board(game), []
        self.commentary = Commentary(WORDS, game.rules, ["You", "Gus"], 0)

    def play(self, seat, card=None):
        laid, outcome = director.split(self.game.flip(seat, card))
        self._follow(director.laying(laid, [seat]))
        if outcome:
            self._follow(director.judging(outcome, self.board.scene().sides, [], self.game.rules))
        else:
            self._follow([(0, cues.Waiting(seat=seat))])
        return self

    def caption(self):
        return narration.caption(self.commentary, self.board.scene(), 0, False)

    def _follow(self, script):
        for _, cue in sorted(script, key=lambda timed: timed[0]):
            self.board.follow(cue)
            if isinstance(cue, narration.TOLD):
                self.said.append(
                    narration.announcement(self.commentary, cue, self.board.scene(), False)
                )


def piles(scene):
    return [
        (s.deck, s.hand, s.won, s.standing, len(s.lane), s.front) for s in scene.sides
    ], scene.turn


@pytest.mark.parametrize("seed", range(20))
def test_the_board_keeps_up_with_the_hands_and_a_reload_finds_the_same_table(seed):
    chance = random.Random(seed)
    rules = Rules(hand=3, pack="short", cards_down=seed % 4)
    game = Game(rules, shuffle=lambda cards: chance.sample(cards, len(cards)))
    show = Show(game)
    while game.outcome is None:
        scene, seat = show.board.scene(), chance.choice(game.due)
        assert tuple(side.hand for side in scene.sides) == game.hands
        assert scene.turn == (seat if game.is_choosing else None)
        assert piles(Board(game).scene()) == piles(scene)
        show.play(seat, chance.choice(game.hands[seat]) if game.is_choosing else None)
    scene = show.board.scene()
    assert (tuple(side.won for side in scene.sides), scene.turn) == (game.held, None)


def test_the_turn_the_led_card_and_the_hand_are_written_and_spoken():
    show = Show(Game(Rules(hand=3), [["9H", "3C", "KS", "2C"], ["5D", "JD", "KC", "4D"]]))
    assert narration.standing(show.commentary, show.board.scene()).endswith(
        "You hold a nine, a three and a king. Gus holds a five, a jack and a king. "
        "Your turn: lead a card."
    )
    assert show.play(0, "KS").caption() == "Gus is choosing…"
    assert show.board.scene().sides[0].lane[0].hand_place == 2
    assert show.play(1, "5D").play(1, "JD").caption() == "Your turn: answer it."
    assert show.said == [
        "You lead with a king.",
        "King beats five. You take 2 cards. You lead 5 to 3.",
        "You draw a two. Gus draws a four.",
        "Gus leads with a jack. You hold a nine, a three and a two. Your turn: answer it.",
    ]
