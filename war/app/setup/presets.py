"""Games that are chosen whole, so that a parent need not know the options."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.setup.address import fields_of
from war.app.setup.links import chosen
from war.engine.rules import Rules
from war.model.choices import PERSON, Choices

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.setup.address import Fields

MEDIUM_BATTLES = 100
LENGTHS = (
    ("quick", "length=quick&limit=none"),
    ("medium", f"length=full&limit={MEDIUM_BATTLES}"),
    ("full", "length=full&limit=none"),
)
_FOR_LEARNERS = "pack=numbers&down=0&ask=1"
# By the kind of question that each asks.
LESSONS = (
    ("bigger", _FOR_LEARNERS),
    ("smaller", _FOR_LEARNERS + "&ranking=lowest-wins"),
    ("sum", _FOR_LEARNERS + "&score=sum"),
    ("difference", _FOR_LEARNERS + "&score=difference"),
    ("product", _FOR_LEARNERS + "&score=product"),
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
    if "lesson" in fields or (fields.get("ask") == "0" and lesson_of(before)):
        before = replace(common_game(before), deal=before.deal)
        fields.update(fields_of(dict(LESSONS).get(fields.get("lesson", ""), "")))
    return chosen(before, fields)


def lesson_of(choices: Choices) -> str:
    for name, query in LESSONS:
        lesson = chosen(common_game(choices), fields_of(query))
        if (lesson.rules, lesson.asks) == (choices.rules, choices.asks):
            return name
    return ""
