"""Choices in the words of the page's address; docs/reference.md lists them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.engine.deal import read_code
from war.engine.rules import OPTIONS, Rules, settle, values_of
from war.model.choices import COMPUTER, MODES, PERSON, Choices
from war.model.settings import AIDS, SEATINGS

if TYPE_CHECKING:
    from war.engine.rules import Option
    from war.model.settings import Settings

    Fields = dict[str, str]

COMMON_GAME = Choices(MODES["computer"], Rules(), "", False, False)
MOST_BATTLES = 1_000_000
# The number of seats is the length of the list of players.
_SEATS, _RULES = OPTIONS[0], OPTIONS[1:]
_LONGEST_VALUE = 200
_FLAGS = {"1": True, "0": False}


def fields_of(query: str) -> Fields:
    """A query that the game wrote itself, so one with nothing escaped."""
    pairs = [pair.partition("=") for pair in query[:1000].split("&")]
    return {name: value for name, _, value in pairs}


def names_a_game(fields: Fields) -> bool:
    """Whether these name any rule, or a deal."""
    return bool(_rules_in(fields) or fields.get("deal", "").strip())


def names_a_choice(fields: Fields) -> bool:
    """Whether these name anything that is fixed at the deal."""
    return names_a_game(fields) or bool(_players_in(fields)) or _plain(fields, "ask") in _FLAGS


def linked(remembered: Choices, fields: Fields) -> Choices:
    """The game that a link means. One that names a rule is the same game for everyone."""
    if names_a_game(fields):
        players = remembered.players if len(remembered.players) == 2 else COMMON_GAME.players
        remembered = Choices(players, COMMON_GAME.rules, "", False, False)
    return chosen(remembered, fields)


def chosen(before: Choices, fields: Fields) -> Choices:
    """Change what the fields name. A value that is unknown, or does not fit, is ignored."""
    players = _players_in(fields) or before.players
    values = values_of(before.rules)
    values.update(_rules_in(fields))
    values[_SEATS.name] = len(players)
    deal = (code_in(fields) or "") if "deal" in fields else before.deal
    can_be_apart = bool(deal) and sorted(players) == [COMPUTER, PERSON]
    is_apart = can_be_apart and _flag(fields, "apart", before.is_apart)
    return Choices(players, settle(values), deal, _flag(fields, "ask", before.asks), is_apart)


def code_in(fields: Fields) -> str | None:
    """The deal code: empty if there is none, and None if it is a bad one."""
    typed = fields.get("deal", "")
    try:
        return read_code(typed) if typed.strip() else ""
    except ValueError:
        return None


def settings_in(fields: Fields) -> dict[str, Any]:
    """Those that an address turns on for one visit."""
    settings: dict[str, Any] = {aid: True for aid in AIDS if aid in _list_in(fields, "aids")}
    if _plain(fields, "seating") in SEATINGS:
        settings["seating"] = _plain(fields, "seating")
    return settings


def query_of(choices: Choices) -> str:
    """The shortest query that means just these choices."""
    modes = [mode for mode, players in MODES.items() if players == choices.players]
    fields = ["mode=" + modes[0] if modes else "players=" + ",".join(choices.players)]
    values = values_of(choices.rules)
    game = [
        f"{option.word}={values[option.name]}"
        for option in _RULES
        if values[option.name] != option.values[0]
    ]
    game += ["deal=" + choices.deal] * bool(choices.deal)
    # With no rule named, whoever opened the link would keep their own.
    fields += game or ["down=3"]
    return "&".join(fields + ["ask=1"] * choices.asks + ["apart=1"] * choices.is_apart)


def link_query(choices: Choices, settings: Settings, lang: str) -> str:
    """A query to share. It holds no name and no record."""
    fields = [query_of(choices)]
    aids = [aid for aid in AIDS if getattr(settings, aid)]
    if aids:
        fields.append("aids=" + ",".join(aids))
    if settings.seating != SEATINGS[0] and choices.players.count(PERSON) > 1:
        fields.append("seating=" + settings.seating)
    return "&".join(fields + ["lang=" + lang] * bool(lang))


def value_in_words(value: object) -> str:
    return "none" if value is None else str(value)


def _plain(fields: Fields, name: str) -> str:
    """A value with letter case, and the spaces or underscores between its words, put right."""
    return "-".join(fields.get(name, "")[:_LONGEST_VALUE].lower().replace("_", " ").split())


def _list_in(fields: Fields, name: str) -> list[str]:
    return _plain(fields, name).replace("-", " ").replace(",", " ").replace(";", " ").split()


def _flag(fields: Fields, name: str, otherwise: bool) -> bool:
    return _FLAGS.get(_plain(fields, name), otherwise)


def _players_in(fields: Fields) -> tuple[str, ...] | None:
    kinds = _list_in(fields, _SEATS.word)
    if len(kinds) in _SEATS.values and PERSON in kinds and set(kinds) <= {PERSON, COMPUTER}:
        return tuple(kinds)
    return MODES.get(_plain(fields, "mode"))


def _rules_in(fields: Fields) -> dict[str, Any]:
    return {
        option.name: value
        for option in _RULES
        for value in _values_written(option, _plain(fields, option.word))
    }


def _values_written(option: Option, text: str) -> list[object]:
    if option.is_count and text and all("0" <= char <= "9" for char in text):
        return [int(text)] if 1 <= int(text) <= MOST_BATTLES else []
    return [value for value in option.values if value_in_words(value) == text]
