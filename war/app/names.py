"""Who sits where, and what they are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import PERSON, lone_person
from war.model.record import COMPUTERS, LONE_PERSON
from war.text.commentary import Commentary

if TYPE_CHECKING:
    from war.model.choices import Choices
    from war.model.record import Rivalry, Who
    from war.model.settings import Settings
    from war.text.translator import Translator


def who_plays(choices: Choices, settings: Settings) -> list[Who]:
    """By seat, as the record knows them."""
    unnamed: list[Who] = list(range(len(choices.players)))
    if lone_person(choices) is not None:
        unnamed = [LONE_PERSON] * len(unnamed)
    return [
        (settings.names[seat] or unnamed[seat]) if kind == PERSON else COMPUTERS
        for seat, kind in enumerate(choices.players)
    ]


def name_of(words: Translator, who: Who) -> str:
    if isinstance(who, str):
        return who
    return words("name." + {LONE_PERSON: "you", COMPUTERS: "computer"}.get(who, f"seat.{who}"))


def commentary_of(words: Translator, choices: Choices, settings: Settings) -> Commentary:
    """Several computers go by their mascots' names, and someone far away by their colour."""
    players = who_plays(choices, settings)
    names = []
    for seat, who in enumerate(players):
        if who == COMPUTERS and choices.is_apart:
            names.append(name_of(words, settings.names[seat] or seat))
        elif who == COMPUTERS and players.count(COMPUTERS) > 1:
            names.append(words(f"name.mascot.{seat}"))
        else:
            names.append(name_of(words, who))
    is_one_computer = players.count(COMPUTERS) == 1 and not choices.is_apart
    computer = players.index(COMPUTERS) if is_one_computer else None
    return Commentary(words, choices.rules, names, lone_person(choices), computer)


def wins_by_name(words: Translator, rivalry: Rivalry) -> str:
    return words.scores([name_of(words, who) for who in rivalry.players], rivalry.wins)
