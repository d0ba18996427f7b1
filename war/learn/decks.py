"""A lesson's decks. They are dealt alike for every seat, so that practice favours none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.cards import PACKS, number_cards
from war.engine.shuffle import fisher_yates
from war.learn.facts import fact_of, turns_by_text, turns_of
from war.learn.plan import UPTOS
from war.learn.questions import written

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from war.engine.deal import Piles
    from war.learn.plan import Plan
    from war.learn.questions import Turn

    Shuffle = Callable[[list[Any]], list[Any]]
    # By seat.
    Turns = list[list[Turn]]

FEWEST_QUESTIONS, MOST_QUESTIONS = 10, 20
MOST_DUE = 4
_REDRAWS = 4


def decks_for(plan: Plan, seats: int, due: Sequence[list[str]], shuffle: Shuffle) -> Piles:
    """`due` has a list of facts for each person, in the order of their seats."""
    lesson = plan.kind
    decks = (_for_values if lesson.question else _for_calls)(plan, seats, due, shuffle)
    piles: Piles = [[] for _ in decks]
    for seat, deck in enumerate(decks):
        for place, turn in enumerate(deck):
            for at, number in enumerate(turn if _order_counts(plan, turn) else shuffle(list(turn))):
                # Suits play no part. They go round so that cards which meet look different.
                suits = number_cards(number)
                piles[seat].append(suits[(seat * len(turn) + at + place) % len(suits)])
    return piles


def coded_shuffle(code: str) -> Shuffle:
    """The shuffles that a code fixes where a card can be there twice. They must never change."""
    from hashlib import sha256  # Here, so that a game with no code starts sooner.

    blocks = 0

    def coded_bytes(count: int) -> bytes:
        nonlocal blocks
        drawn = b""
        while len(drawn) < count:
            drawn += sha256(f"{code}:lesson:{blocks}".encode()).digest()
            blocks += 1
        return drawn[:count]

    return lambda items: fisher_yates(items, coded_bytes)


def _for_values(plan: Plan, seats: int, due: Sequence[list[str]], shuffle: Shuffle) -> Turns:
    """Every deck has everyone's due facts, in an order of its own, so that all are as strong."""
    by_fact = turns_by_text(plan) if any(due) else {}
    returning = sorted({by_fact[fact] for facts in due for fact in facts[:MOST_DUE]})
    waiting = {by_fact[fact] for facts in due for fact in facts[MOST_DUE:]} - set(returning)
    pack = [turn for turn in turns_of(plan) if turn not in waiting]
    least = max(FEWEST_QUESTIONS, min(len(returning) * 2, len(returning) + 4, 16))
    decks = []
    for _ in range(seats):
        deck = returning + shuffle([turn for turn in pack if turn not in returning])
        while len(deck) < MOST_QUESTIONS:
            deck += shuffle(pack)
        decks.append(shuffle(deck[:least]) + deck[least:])
    # A seat that sits out the others' wars can be left with cards, so decks may need to be longer.
    for each in range(least, MOST_QUESTIONS + 1):
        turned: Turns = [[] for _ in decks]
        for fighters in _comparisons(plan, turned, each):
            for seat in fighters:
                turned[seat].append(decks[seat][len(turned[seat])])
        if min(map(len, turned)) >= least:
            break
    return [deck[:each] for deck in decks]


def _for_calls(plan: Plan, seats: int, due: Sequence[list[str]], shuffle: Shuffle) -> Turns:
    """A due fact is laid when its child is to call, and lots are drawn for who gets which card."""
    each = FEWEST_QUESTIONS * len(due)
    if seats == 2 and (plan.lesson, plan.upto) != ("bigger", UPTOS[0]):
        each = MOST_QUESTIONS
    pack, by_value = turns_of(plan), turns_by_text(plan) if any(due) else {}
    # Where their order counts, one call in five is of the same cards both ways round: 37 or 73.
    mirrors = [[turn, (turn[1], turn[0])] for turn in pack if _order_counts(plan, turn)]
    pairs = dict(zip(shuffle(list(range(each)))[: each // 5], shuffle(mirrors)))
    for person, facts in enumerate(due):
        calls = list(range(person, each, len(due)))
        wanted = facts[:MOST_DUE] * (len(calls) // FEWEST_QUESTIONS)
        for call, fact in zip(shuffle(calls), wanted):
            pairs[call] = [by_value[value] for value in fact.split(",")]
    draws = [_draws(pack, shuffle) for _ in range(seats)]
    decks: Turns = [[] for _ in draws]
    for call, fighters in enumerate(_comparisons(plan, decks, each)):
        if call in pairs:
            pair = pairs[call]
            second = min(pair, key=lambda turn: _strength(plan, turn))
            bar = _strength(plan, second)
            worse = [turn for turn in pack if _strength(plan, turn) < bar] or [second]
            turns = shuffle(pair + [shuffle(worse)[0] for _ in fighters[2:]])
        else:
            waiting = due[call % len(due)][MOST_DUE:]
            for _ in range(_REDRAWS):
                turns = [next(draws[seat]) for seat in fighters]
                if not waiting or _fact_of_call(plan, turns) not in waiting:
                    break
        for seat, turn in zip(fighters, turns):
            decks[seat].append(turn)
    return [
        deck + [next(draw) for _ in range(each - len(deck))] for deck, draw in zip(decks, draws)
    ]


def _comparisons(plan: Plan, turned: Turns, each: int) -> Iterator[list[int]]:
    """Yield the seats of each comparison of the game. The caller adds their cards to `turned`."""
    fighters = list(range(len(turned)))
    while len(fighters) > 1:
        yield fighters
        strengths = [_strength(plan, turned[seat][-1]) for seat in fighters]
        able = [seat for seat, turns in enumerate(turned) if len(turns) < each]
        best = [seat for seat, value in zip(fighters, strengths) if value == max(strengths)]
        tied = [seat for seat in best if seat in able]
        fighters = tied if len(tied) > 1 else able


def _draws(turns: list[Turn], shuffle: Shuffle) -> Iterator[Turn]:
    # A few cards are there many times over, or every deck would hold just the same ones.
    pack = turns * max(1, len(PACKS["numbers"]) // len(turns))
    while True:
        yield from shuffle(pack)


def _order_counts(plan: Plan, turn: Turn) -> bool:
    worth = plan.kind.worth
    return len(turn) > 1 and worth(turn[0], turn[1]) != worth(turn[1], turn[0])


def _strength(plan: Plan, turn: Turn) -> int:
    lesson = plan.kind
    return lesson.worth(*turn) * (-1 if lesson.ranking == "lowest-wins" else 1)


def _fact_of_call(plan: Plan, turns: list[Turn]) -> str:
    return fact_of(",".join([written(plan.kind.value, turn, plan) for turn in turns]), plan.lesson)
