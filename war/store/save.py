"""The saved game's format; docs/storage.md lists its fields."""

from __future__ import annotations

from typing import Any

from war.engine.cards import parse_card
from war.engine.deal import LONGEST_CODE, read_code
from war.engine.events import Battle
from war.engine.position import Position, require
from war.engine.rules import OPTIONS, Rules, is_allowed, values_of
from war.engine.scoring import Comparison, cards_up
from war.learn.plan import Plan
from war.model.choices import COMPUTER, LEVELS, PERSON, Choices
from war.model.saved_game import (
    RECENT_BATTLES,
    Answers,
    SavedGame,
    Score,
    UnseenMove,
    as_it_stands,
)
from war.model.story import Story, stride_for
from war.store.documents import (
    LONGEST_KEY,
    MOST_CARDS,
    list_of,
    numbers_of,
    object_of,
    one_of,
    read_document,
    read_piles,
    text_of,
    truth_of,
    whole_number,
    word_of,
    write_document,
    write_piles,
)


def write_save(saved: SavedGame) -> str:
    return write_document(save_fields(saved))


def save_fields(saved: SavedGame) -> dict[str, Any]:
    choices, position, answers, unseen = saved.choices, saved.position, saved.answers, saved.unseen
    plan = choices.lesson
    return {
        "key": saved.key,
        "seats": saved.seats,
        "rules": values_of(choices.rules),
        "deal": choices.deal,
        "ask": choices.asks,
        "apart": choices.is_apart,
        "lesson": plan and [plan.lesson, plan.upto, plan.tables],
        "rival": choices.rival,
        "battles": position.battles,
        "decks": write_piles(position.decks),
        "won": write_piles(position.won),
        "table": write_piles(position.table),
        "hands": write_piles(position.hands),
        "landmark": write_piles(position.landmark),
        "held": saved.story.held,
        "wars": saved.story.wars,
        "biggest_haul": saved.story.biggest_haul,
        "recent": [_write_battle(battle) for battle in saved.recent],
        "scores": [[it.seat, it.right, it.asked, " ".join(it.missed)] for it in answers.scores],
        "answered": [answers.right, answers.asked],
        "question": [answers.calls, answers.given, answers.has_erred],
        "unseen": unseen and _write_move(unseen),
        "claim": saved.claim,
        "restored": saved.is_restored,
    }


def read_save(text: str) -> SavedGame:
    """Check a save whole. Any fault raises ValueError."""
    return save_from(read_document(text))


def save_from(fields: dict[str, Any]) -> SavedGame:
    field: Any = fields.get
    seats = tuple([word_of(who) for who in list_of(field("seats"))])
    choices = _read_choices(field, seats)
    rules, count, battles = choices.rules, len(seats), whole_number(field("battles"))
    stride = stride_for(battles)
    points = (battles + stride - 1) // stride
    recent = tuple([_read_battle(battle, rules) for battle in list_of(field("recent"))])
    require(len(recent) <= min(battles, RECENT_BATTLES), "there are too many recent battles")
    held = tuple([numbers_of(row, points, MOST_CARDS) for row in list_of(field("held"), count)])
    require(all(any(point) for point in zip(*held)), "nobody held a card")
    saved = SavedGame(
        key=text_of(field("key"), LONGEST_KEY),
        choices=choices,
        seats=seats,
        position=Position(
            rules=rules,
            decks=read_piles(field("decks"), count),
            won=read_piles(field("won"), count),
            table=read_piles(field("table"), count),
            battles=battles,
            landmark=read_piles(field("landmark")),
            hands=read_piles(field("hands"), count if rules.hand else 0),
        ),
        story=Story(
            held=held,
            wars=numbers_of(field("wars"), points),
            biggest_haul=whole_number(field("biggest_haul"), 0, MOST_CARDS),
        ),
        recent=recent,
        answers=_read_answers(field, count),
        unseen=None if field("unseen") is None else _read_move(field("unseen"), count),
        claim=text_of(field("claim"), LONGEST_KEY),
        is_restored=truth_of(field("restored")),
    )
    as_it_stands(saved)
    return saved


def _read_choices(field: Any, seats: tuple[str, ...]) -> Choices:
    stored = object_of(field("rules"))
    # An option that the save does not name is newer than it, so the game has that one's default.
    values = {option.name: stored.get(option.name, option.values[0]) for option in OPTIONS}
    for option in OPTIONS:
        require(is_allowed(option, values[option.name]), f"the rule {option.name} is unknown")
    rules, deal = Rules(**values), text_of(field("deal"), LONGEST_CODE)
    players = tuple([COMPUTER if who == COMPUTER else PERSON for who in seats])
    require(len(players) == rules.players, "the seats are not those of the rules")
    require(PERSON in players, "no person is playing")
    plan, asks = None, truth_of(field("ask"))
    require(not (asks and rules.hand), "Tactics asks no questions")
    if field("lesson") is not None:
        name, upto, tables = list_of(field("lesson"), 3)
        plan = Plan(lesson=word_of(name), upto=whole_number(upto), tables=numbers_of(tables))
        require(asks, "a lesson asks no questions")
    return Choices(
        players=players,
        rules=rules,
        deal=deal and read_code(deal),
        asks=asks,
        is_apart=truth_of(field("apart")),
        lesson=plan,
        rival=one_of(field("rival"), LEVELS if rules.hand and COMPUTER in players else ("",)),
    )


def _write_battle(battle: Battle) -> list[object]:
    it = battle.comparison
    compared: list[object] = [it.seats, write_piles(it.cards), it.values, it.best]
    return [battle.winner, battle.wars, battle.cards, battle.held] + compared


def _read_battle(value: Any, rules: Rules) -> Battle:
    winner, wars, cards, held, seats, faces, values, best = list_of(value, 8)
    last = rules.players - 1
    seats, best = numbers_of(seats, None, last), numbers_of(best, None, last)
    require(len(set(seats)) > 1, "a recent battle has fewer than two seats")
    require(bool(best) and set(best) <= set(seats), "a recent battle has no best card")
    require(len(best) > 1 or best[0] == winner, "a recent battle has the wrong winner")
    faces = tuple([tuple(pile) for pile in read_piles(faces, len(seats))])
    require(all(0 < len(pile) <= cards_up(rules) for pile in faces), "these were never compared")
    return Battle(
        winner=None if winner is None else whole_number(winner, 0, last),
        wars=whole_number(wars, int(len(best) > 1)),
        cards=whole_number(cards),
        comparison=Comparison(
            seats=seats, cards=faces, values=numbers_of(values, len(seats)), best=best
        ),
        held=numbers_of(held, rules.players),
    )


def _read_answers(field: Any, seats: int) -> Answers:
    scores = []
    for score in list_of(field("scores")):
        seat, right, asked, missed = list_of(score, 4)
        scores.append(
            Score(
                seat=whole_number(seat, 0, seats - 1),
                right=whole_number(right, 0, whole_number(asked, 1)),
                asked=asked,
                missed=tuple(text_of(missed, 2000).split()),
            )
        )
    right, asked = numbers_of(field("answered"), 2)
    calls, given, has_erred = list_of(field("question"), 3)
    return Answers(
        scores=tuple(scores),
        right=right,
        asked=asked,
        calls=whole_number(calls),
        given=whole_number(given, 0, seats),
        has_erred=truth_of(has_erred),
    )


def _write_move(move: UnseenMove) -> list[object]:
    return [move.seats, write_piles(move.shuffles), move.is_told, str(move.card or "")]


def _read_move(value: Any, seats: int) -> UnseenMove:
    flipped, shuffles, is_told, card = list_of(value, 4)
    return UnseenMove(
        seats=numbers_of(flipped, None, seats - 1),
        shuffles=tuple(read_piles(shuffles)),
        is_told=truth_of(is_told),
        card=parse_card(card) if text_of(card, 3) else None,
    )
