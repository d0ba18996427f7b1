"""Stacked decks."""

from war.engine.cards import PACKS

PACK = PACKS["standard"]
NAMES = [str(card) for card in PACK]


def stacked(orange="", purple=""):
    """Two decks of 26 that start with these cards. Seat 0 wins or loses the rest, never ties."""
    decks = [orange.split(), purple.split()]
    rest = sorted((c for c in PACK if str(c) not in decks[0] + decks[1]), key=lambda c: c.number)
    spare = [str(card) for card in reversed(rest)]
    split = 26 - len(decks[0])
    return [decks[0] + spare[:split], decks[1] + spare[split:]]


def stacked_for(*tops):
    """Three or four equal decks that start with these cards, and go on from high to low."""
    decks = [top.split() for top in tops]
    spare = [str(c) for c in sorted(PACK, key=lambda c: c.number) if str(c) not in " ".join(tops)]
    for deck in decks:
        deck += [spare.pop() for _ in range(len(PACK) // len(decks) - len(deck))]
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
