"""What earns a sticker."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.app.show.director import is_prize
from war.engine.events import Battle, TurnedUp, WarDeclared

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.engine.events import Event

BIG_HAUL, COMEBACK, MARATHON, FEWEST_QUESTIONS, LANDSLIDE = 20, 12, 500, 8, 36


class Earned(NamedTuple):
    """By the person at `seat`; or with None, by everyone who saw it."""

    name: str
    seat: int | None


def stickers_in(events: list[Event], match: Match) -> list[Earned]:
    """For a battle's newest comparison. `events` are all of that battle's so far."""
    told = [event for event in events if isinstance(event, (WarDeclared, Battle))]
    last, rules = told[-1] if told else None, match.choices.rules
    if isinstance(last, WarDeclared):
        seen = [("double-war", last.number == 2), ("triple-war", last.number == 3)]
        return _earned(None, seen + [("big-war", len(last.comparison.best) > 2)])
    if last is None or last.winner not in match.people:
        return []
    seen = [
        ("big-haul", last.cards >= BIG_HAUL),
        ("giant-slayer", rules.ranking == "two-beats-ace" and _has_slain(last)),
        ("ace-rescue", last.wars > 0 and _has_rescued(last, events, match)),
    ]
    if rules.hand:
        narrow = [battle.winner for battle in match.battles[-2:] if _is_narrow(battle)]
        # The seat that answered this battle is the one that leads the next.
        has_answered = last.winner == match.game.battles % 2
        seen += [
            ("by-a-whisker", narrow == [last.winner] * 2),
            ("war-maker", last.wars > 0 and has_answered),
        ]
    return _earned(last.winner, seen)


def stickers_at_end(match: Match) -> list[Earned]:
    game, choices, outcome = match.game, match.choices, match.game.outcome
    assert outcome is not None
    winner, (second, most) = outcome.winner, sorted(game.held)[-2:]
    seen = [("dead-heat", outcome.reason == "equal-cards"), ("marathon", game.battles >= MARATHON)]
    earned = _earned(None, seen)
    if winner is not None and winner in match.people:
        behind = max([max(point) - point[winner] for point in zip(*match.story.held)])
        seen = [
            ("comeback", behind >= COMEBACK),
            ("photo-finish", most - second <= 2),
            ("clean-sweep", second == 0),
            ("beat-" + choices.rival, bool(choices.rival)),
            ("landslide", choices.rules.hand > 0 and most >= LANDSLIDE),
        ]
        earned += _earned(winner, seen)
    for score in match.answers.scores:
        is_full_marks = score.right == score.asked >= FEWEST_QUESTIONS
        earned += _earned(score.seat, [("all-right", is_full_marks)])
    return earned


def _earned(seat: int | None, seen: list[tuple[str, bool]]) -> list[Earned]:
    return [Earned(name=name, seat=seat) for name, is_earned in seen if is_earned]


def _is_narrow(battle: Battle) -> bool:
    values = battle.comparison.values
    return not battle.wars and max(values) - min(values) == 1


def _has_slain(battle: Battle) -> bool:
    compared = battle.comparison
    ranks = [cards[0].rank for cards in compared.cards]
    is_won_by_a_two = ranks[compared.seats.index(compared.best[0])] == "2"
    return len(compared.best) == 1 and is_won_by_a_two and "A" in ranks


def _has_rescued(battle: Battle, events: list[Event], match: Match) -> bool:
    turned = [event.card for event in events if isinstance(event, TurnedUp)]
    lanes = [lane for seat, lane in enumerate(battle.table) if seat != battle.winner]
    aces = [card for lane in lanes for card in lane if card.rank == "A" and card not in turned]
    return any(is_prize(ace, match.choices.rules) for ace in aces)
