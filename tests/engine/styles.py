"""Ways of playing Tactics. `python -m tests.engine.styles` plays Gus against each of them."""

import random

from tests.support.games import seeded_shuffle
from war import Game, Rules, pick
from war.engine.sight import beats, sight_of

TACTICS = Rules(hand=3)


def ten_lines(game, chance):
    """Weighs the battle against the ranks that each side spends on it."""
    sight = sight_of(game)

    def gain(mine, theirs):
        return 6.5 * beats("ace-high", mine.number, theirs.number) - mine.number + theirs.number

    answers = [sight.led] if sight.led else sight.other_hand
    return max(sight.hand, key=lambda mine: min(gain(mine, theirs) for theirs in answers))


def always_war(game, chance):
    sight = sight_of(game)
    matches = [card for card in sight.hand if sight.led and card.number == sight.led.number]
    return matches[0] if matches else pick(game, "medium")


STYLES = {
    "Fin": lambda game, chance: pick(game, "easy"),
    "Lulu": lambda game, chance: pick(game, "medium"),
    "Gus": lambda game, chance: pick(game, "hard"),
    "random": lambda game, chance: chance.choice(game.hands[game.due[0]]),
    "highest first": lambda game, chance: max(game.hands[game.due[0]], key=lambda c: c.number),
    "always war": always_war,
    "ten lines": ten_lines,
}


def share_won(style, other, games, rules=TACTICS):
    """Of the decided games, with seats alternating."""
    shuffle, chance, won, decided = seeded_shuffle(1), random.Random(1), 0, 0
    for number in range(games):
        game, own = Game(rules, shuffle=shuffle), number % 2
        while game.outcome is None:
            seat = game.due[0]
            choose = STYLES[style if seat == own else other]
            game.flip(seat, choose(game, chance) if game.is_choosing else None)
        won += game.outcome.winner == own
        decided += game.outcome.winner is not None
    return won / decided


if __name__ == "__main__":
    for pair in [("Lulu", "Fin"), ("ten lines", "Lulu"), *(("Gus", other) for other in STYLES)]:
        print(" against ".join(pair), f"{share_won(*pair, 10_000):.1%}", flush=True)
    for options in (
        *({"pack": pack} for pack in ("jokers", "short", "numbers")),
        *({"ranking": ranking} for ranking in ("ace-low", "two-beats-ace", "lowest-wins")),
        *({"cards_down": down} for down in (2, 1, 0)),
    ):
        share = share_won("Gus", "Lulu", 2000, Rules(hand=3, **options))
        print("Gus against Lulu,", options, f"{share:.1%}", flush=True)
