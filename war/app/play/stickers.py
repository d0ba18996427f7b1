"""What earns a sticker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show.director import is_prize
from war.engine.events import Battle, TurnedUp, WarDeclared
from war.model.choices import people

if TYPE_CHECKING:
    from war.engine.events import Event, Outcome
    from war.model.choices import Choices
    from war.model.saved_game import Answers
    from war.model.story import Story

BIG_HAUL, COMEBACK, MARATHON, FEWEST_QUESTIONS = 20, 12, 500, 8


def stickers_in(events: list[Event], choices: Choices) -> list[str]:
    """For a battle's newest comparison. `events` are all of that battle's so far."""
    told = [event for event in events if isinstance(event, (WarDeclared, Battle))]
    seen = []
    if told and isinstance(told[-1], WarDeclared):
        war = told[-1]
        seen = [
            ("double-war", war.number == 2),
            ("triple-war", war.number == 3),
            ("big-war", len(war.comparison.best) > 2),
        ]
    elif told and isinstance(told[-1], Battle) and told[-1].winner in people(choices):
        battle = told[-1]
        seen = [
            ("big-haul", battle.cards >= BIG_HAUL),
            ("giant-slayer", choices.rules.ranking == "two-beats-ace" and _has_slain(battle)),
            ("ace-rescue", battle.wars > 0 and _has_rescued(battle, events, choices)),
        ]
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


def _has_slain(battle: Battle) -> bool:
    compared = battle.comparison
    ranks = [cards[0].rank for cards in compared.cards]
    is_won_by_a_two = ranks[compared.seats.index(compared.best[0])] == "2"
    return len(compared.best) == 1 and is_won_by_a_two and "A" in ranks


def _has_rescued(battle: Battle, events: list[Event], choices: Choices) -> bool:
    turned = [event.card for event in events if isinstance(event, TurnedUp)]
    taken = [
        card for seat, lane in enumerate(battle.table) if seat != battle.winner for card in lane
    ]
    return any(
        card.rank == "A" and card not in turned and is_prize(card, choices.rules) for card in taken
    )
