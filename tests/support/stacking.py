"""Stacked decks."""

from war.engine.cards import PACKS

PACK = PACKS["standard"]
NAMES = [str(card) for card in PACK]


def stacked(*tops, pack="standard"):
    """A deck for each seat, two at least, that starts with these cards.

    The rest are dealt in falling order, seat 0's first, so that earlier seats win with them.
    """
    decks = [top.split() for top in (*tops, "", "")[: max(2, len(tops))]]
    named = [name for deck in decks for name in deck]
    rest = sorted((card for card in PACKS[pack] if str(card) not in named), key=lambda c: c.number)
    for deck in decks:
        while len(deck) < len(PACKS[pack]) // len(decks):
            deck.append(str(rest.pop()))
    return decks


def chain_of_wars(wars, down):
    """Decks whose first battle ties this many times."""
    ties = [(NAMES[rank + suit], NAMES[rank + suit + 13]) for suit in (0, 26) for rank in range(13)]
    ties = ties[::-1][:wars]
    spare = [name for name in NAMES if not any(name in pair for pair in ties)]
    decks = [[], []]
    for place in range(26):
        is_face_up = place % (down + 1) == 0 or place == 25
        pair = ties.pop() if is_face_up and ties else (spare.pop(), spare.pop(0))
        for deck, name in zip(decks, pair, strict=True):
            deck.append(name)
    return decks


def bytes_that_deal(decks):
    """The random bytes from which the game's Fisher–Yates deals exactly these decks."""
    order, wanted, drawn = list(NAMES), [name for deck in decks for name in deck], []
    wanted += [name for name in NAMES if name not in wanted]
    for last in range(len(order) - 1, 0, -1):
        pick = order.index(wanted[last])
        order[pick], order[last] = order[last], order[pick]
        drawn.append(pick)
    return drawn


PLAIN = stacked("9H 3C KS", "5D JD 10C")
ONE_WAR = stacked("7H 2C 3C 4C AS", "7S 2D 3D 4D 6C")
DOUBLE_WAR = stacked("KH 2C 3C 4C 9D 5C 6C 7C AS", "KS 2D 3D 4D 9C 5D 6D 7D QH")
