"""`python -m tests.learn.figures`: whether practice is fair, and how much it brings back."""

from tests.learn.lessons import facts_of, meetings, wins_by_seat
from war.learn.facts import numbers_in
from war.learn.plan import NAMES, Plan

GAMES = 2000

if __name__ == "__main__":
    for name in NAMES:
        plan = Plan(lesson=name)
        adapted, plain = (meetings(plan, adapts, 50, games=20) for adapts in (True, False))
        print(f"{name}: weak facts met in a game, {adapted:.2f}; by a plain shuffle, {plain:.2f}")
        facts = sorted(facts_of(plan), key=lambda fact: sum(numbers_in(fact)))
        for end, weak in (("low", facts[:4]), ("high", facts[-4:])):
            wins = [wins_by_seat(plan, seats, weak, GAMES) for seats in (2, 4)]
            print(f"  wins by seat in {GAMES} games, seat 0 weak in {end} facts:", *wins)
