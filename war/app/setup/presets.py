"""Games that are chosen whole, so that a parent need not know the options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.setup.address import fields_of, linked, value_in_words
from war.engine.rules import OPTIONS

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.setup.address import Fields
    from war.model.choices import Choices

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


def whole_game(query: str) -> Fields:
    """Fields that set every rule: those of the query, and the default for the rest."""
    fields = {option.word: value_in_words(option.values[0]) for option in OPTIONS[1:]}
    fields["ask"] = "0"
    fields.update(fields_of(query))
    return fields


def length_of(choices: Choices) -> str:
    return "medium" if choices.rules.battle_limit else choices.rules.length


def lesson_of(choices: Choices) -> str:
    for name, query in LESSONS:
        lesson = linked(choices, dict(fields_of(query), players=",".join(choices.players)))
        if (lesson.rules, lesson.asks) == (choices.rules, choices.asks):
            return name
    return ""
