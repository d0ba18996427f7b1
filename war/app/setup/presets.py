"""Games that are chosen whole, so that a parent need not know the options."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.setup.address import fields_of
from war.app.setup.links import chosen
from war.engine.rules import Rules
from war.learn.plan import TABLES
from war.model.choices import COMPUTER, HAND, PERSON, Choices

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.setup.address import Fields

MEDIUM_BATTLES = 100
LENGTHS = (
    ("quick", "length=quick&limit=none"),
    ("medium", f"length=full&limit={MEDIUM_BATTLES}"),
    ("full", "length=full&limit=none"),
)
# Words that a child knows in every language of the game, and that are spelled alike in most.
_CODE_WORDS = (
    "PANDA KOALA TAXI PIZZA RADIO PIANO MANGO KIWI ROBOT LAMA SAFARI YOGA COBRA TANGO PUMA JUDO"
)


def made_up_code(random_bytes: Callable[[int], bytes]) -> str:
    """Such as "PANDA 4827": easy to read aloud. Only 2 to 9, since 0 and 1 look like letters."""
    drawn, words = random_bytes(5), _CODE_WORDS.split()
    return words[drawn[0] % len(words)] + " " + "".join([str(2 + byte % 8) for byte in drawn[1:]])


def common_game(choices: Choices) -> Choices:
    """For the same seats."""
    return Choices(players=choices.players, rules=Rules(players=len(choices.players)))


def little_ones() -> Choices:
    return chosen(Choices(), {"lesson": "bigger", "upto": "5"})


def tactics(before: Choices, rival: str) -> Choices:
    """With the pack, ranking and wars that were chosen. With no `rival`, for two people."""
    fields = fields_of(f"length=quick&score=rank&ask=0&apart=0&hand={HAND}")
    fields.update({"mode": "computer", "rival": rival} if rival else {"mode": "two"})
    return chosen(before, fields)


def apart(before: Choices, code: str) -> Choices:
    """This device keeps the first person's seat, if it is one of two."""
    is_second = before.players == (COMPUTER, PERSON)
    players = (COMPUTER, PERSON) if is_second else (PERSON, COMPUTER)
    return chosen(before, {"players": ",".join(players), "deal": code, "apart": "1"})


def picked(before: Choices, fields: Fields) -> Choices:
    """What comes of a pick on the start screen, where one may stand for several fields."""
    fields, players = dict(fields), list(before.players)
    if "length" in fields and "limit" not in fields:
        fields.update(fields_of(dict(LENGTHS).get(fields["length"], "")))
    if "seats" in fields:
        # New seats are like the last one: a family adds people, a lone player computers.
        players = (players + players[-1:] * 2)[: int(fields["seats"])]
    players = [fields.get(f"seat-{seat}", kind) for seat, kind in enumerate(players)]
    if players != list(before.players):
        fields["players"] = ",".join(players if PERSON in players else [PERSON] + players[1:])
    if "ask" in fields and before.lesson is not None:
        # You call it, on its own, is with ordinary cards.
        before = replace(common_game(before), deal=before.deal)
    if before.lesson is not None and "tables" not in fields and "lesson" not in fields:
        had = before.lesson.tables
        tables = [n for n in TABLES if fields.get(f"table-{n}", str(int(n in had))) == "1"]
        fields["tables"] = ",".join([str(table) for table in tables]) or "all"
    return chosen(before, fields)
