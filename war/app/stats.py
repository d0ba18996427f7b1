"""What a game adds up to: its story, and the stickers that it earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.model.choices import people
from war.model.saved_game import MOST_POINTS, Story, stride_for
from war.text.commentary import wars_fought

if TYPE_CHECKING:
    from war.engine.events import Battle, Outcome
    from war.model.choices import Choices
    from war.model.saved_game import Answers

STICKERS = (
    "double-war",
    "triple-war",
    "big-war",
    "ace-rescue",
    "giant-slayer",
    "big-haul",
    "comeback",
    "photo-finish",
    "dead-heat",
    "clean-sweep",
    "marathon",
    "all-right",
)
BIG_HAUL, COMEBACK, MARATHON, FEWEST_QUESTIONS = 20, 12, 500, 8


def with_battle(story: Story, number: int, battle: Battle) -> Story:
    """Take in battle `number`, counted from 1."""
    held, wars = story.held, story.wars
    if (number - 1) % stride_for(number):
        held, earlier, wars = tuple([row[:-1] for row in held]), wars[-1], wars[:-1]
    else:
        earlier = 0
        if len(wars) == MOST_POINTS:
            pairs = range(0, MOST_POINTS, 2)
            held = tuple([tuple([row[at + 1] for at in pairs]) for row in held])
            wars = tuple([wars[at] + wars[at + 1] for at in pairs])
    return Story(
        tuple([row + (count,) for row, count in zip(held, battle.held)]),
        wars + (earlier + wars_fought(battle),),
        max(story.biggest_haul, 0 if battle.winner is None else battle.cards),
    )


def stickers_for(cue: object, choices: Choices, verdict: Battle | None) -> list[str]:
    """For something rare, as it is seen."""
    seen = []
    if isinstance(cue, cues.Tie):
        seen = [
            ("double-war", cue.war.number == 2),
            ("triple-war", cue.war.number == 3),
            ("big-war", len(cue.war.comparison.best) > 2),
        ]
    elif isinstance(cue, cues.Verdict) and cue.battle.winner in people(choices):
        seats, cards, _, best = cue.battle.comparison
        ranks = [faces[0].rank for faces in cards]
        has_slain = len(best) == 1 and ranks[seats.index(best[0])] == "2" and "A" in ranks
        seen = [("big-haul", cue.battle.cards >= BIG_HAUL), ("giant-slayer", has_slain)]
    elif isinstance(cue, cues.Spoil) and verdict is not None and verdict.winner in people(choices):
        seen = [("ace-rescue", cue.is_loss and cue.card.rank == "A")]
    return [name for name, is_earned in seen if is_earned]


def stickers_at_end(
    choices: Choices, outcome: Outcome, battles: int, story: Story, answers: Answers
) -> list[str]:
    last = sorted([row[-1] for row in story.held])
    seen = [("dead-heat", outcome.reason == "equal-cards"), ("marathon", battles >= MARATHON)]
    if outcome.winner is not None and outcome.winner in people(choices):
        behind = max([max(point) - point[outcome.winner] for point in zip(*story.held)])
        seen += [
            ("comeback", behind >= COMEBACK),
            ("photo-finish", last[-1] - last[-2] <= 2),
            ("clean-sweep", last[-2] == 0),
        ]
    asked = sum([score.asked for score in answers.scores])
    seen.append(("all-right", asked >= FEWEST_QUESTIONS and not answers.missed))
    return [name for name, is_earned in seen if is_earned]
