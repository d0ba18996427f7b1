"""The rulings and deal codes over again, on plain strings. It shares no code with the engine."""

import hashlib
import math

COURTS = {"J": 11, "Q": 12, "K": 13, "A": 14, "X": 15}
RANKS = {
    "standard": "2 3 4 5 6 7 8 9 10 J Q K A",
    "jokers": "2 3 4 5 6 7 8 9 10 J Q K A",
    "short": "7 8 9 10 J Q K A",
    "numbers": "1 2 3 4 5 6 7 8 9 10",
}
SCORES = {"sum": sum, "product": math.prod, "difference": lambda pair: max(pair) - min(pair)}


def shuffled(cards, code, battles):
    return sorted(cards, key=lambda c: hashlib.sha256(f"{code}:{battles}:{c}".encode()).hexdigest())


def dealt(rules, code):
    pack = [rank + suit for rank in RANKS[rules.pack].split() for suit in "SHDC"]
    pack = shuffled(pack + ["XR", "XB"] * (rules.pack == "jokers"), code, 0)
    each = len(pack) // rules.players
    return [pack[seat * each :][:each] for seat in range(rules.players)]


def best_seats(rules, faces):
    values = {}
    for seat, cards in faces.items():
        numbers = [COURTS.get(card[:-1]) or int(card[:-1]) for card in cards]
        values[seat] = SCORES[rules.score](numbers) if len(numbers) == 2 else numbers[0]
    if rules.ranking == "ace-low" or (rules.ranking == "two-beats-ace" and 2 in values.values()):
        values = {seat: 0 if value == 14 else value for seat, value in values.items()}
    top = sorted(values.values())[0 if rules.ranking == "lowest-wins" else -1]
    return [seat for seat in values if values[seat] == top]


def battles_of(rules, code, decks):
    """Yield each battle's winner and ties, and the decks and won piles after it."""
    seats, is_full = range(rules.players), rules.length == "full"
    decks, won = [list(deck) for deck in decks], [[] for _ in seats]
    up, battles = 1 if rules.score == "rank" else 2, 0

    def able(among):
        return [seat for seat in among if decks[seat] or (is_full and won[seat])]

    def refill(seat):
        if is_full and not decks[seat]:
            decks[seat], won[seat] = shuffled(won[seat], code, battles), []

    def has_ended():
        return len(able(seats)) < 2 or battles == rules.battle_limit

    while not has_ended():
        table, fighters, ties = [[] for _ in seats], able(seats), 0
        while len(fighters) > 1:
            faces = {}
            for seat in fighters:
                laid = []
                while len(laid) < up + (rules.cards_down if ties else 0) and able([seat]):
                    refill(seat)
                    laid.append(decks[seat].pop(0))
                table[seat] += laid
                faces[seat] = laid[-up:]
            fighters = best_seats(rules, faces)
            if len(fighters) > 1:
                ties += 1
                fighters = (rules.war_among == "tied" and able(fighters)) or able(seats)
        battles += 1
        winner = fighters[0] if fighters else None
        order = seats if rules.pickup == "seat-order" else sorted(seats, key=lambda s: s != winner)
        hauls = {winner: [card for seat in order for card in table[seat]]}
        for seat, haul in enumerate(table) if winner is None else hauls.items():
            haul = shuffled(haul, code, battles) if rules.pickup == "random" else haul
            (decks if rules.won_cards == "under" else won)[seat] += haul
        for seat in [] if has_ended() else seats:
            refill(seat)
        yield winner, ties, decks, won


def rival_card(level, rules, hand, led):
    """Fin's pick or Lulu's."""
    if level == "easy":
        return hand[0]

    def worth(card):
        number = COURTS.get(card[:-1]) or int(card[:-1])
        number = 0 if (rules.ranking, number) == ("ace-low", 14) else number
        return -number if rules.ranking == "lowest-wins" else number

    winners = [card for card in hand if led and best_seats(rules, {0: [card], 1: [led]}) == [0]]
    return sorted(winners or hand, key=worth)[0]


def tactics_of(rules, decks, choose):
    """Yield each battle's winner and ties, and the decks, won piles and hands after it.

    `choose` is given a seat, its hand and the led card, and returns the card to play.
    """
    hands, decks, won = [deck[:3] for deck in decks], [deck[3:] for deck in decks], [[], []]
    leader = 0
    while hands[0]:
        table, ties, led = [[], []], 0, None
        for seat in (leader, 1 - leader):
            led = choose(seat, hands[seat], led)
            table[seat].append(led)
            hands[seat] = [card for card in hands[seat] if card != led]
        while len(best := best_seats(rules, {0: table[0][-1:], 1: table[1][-1:]})) > 1:
            ties += 1
            if not decks[0] + hands[0]:
                break
            for seat in (0, 1):
                for _ in range(rules.cards_down + 1):
                    if source := decks[seat] or hands[seat]:
                        table[seat].append(source.pop(0))
        winner = best[0] if len(best) == 1 else None
        for seat in (1, 0) if winner == 1 else (0, 1):
            won[seat if winner is None else winner] += table[seat]
            cards = hands[seat] + decks[seat]
            hands[seat], decks[seat] = cards[:3], cards[3:]
        leader = 1 - leader
        yield winner, ties, decks, won, hands
