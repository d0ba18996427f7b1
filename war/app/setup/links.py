"""Choices and settings in the words of the address; docs/reference.md lists them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from war.engine.deal import read_code
from war.engine.rules import OPTIONS, settle, unmet, values_of
from war.model.choices import COMPUTER, MODES, PERSON, Choices, mode_of
from war.model.settings import AIDS, SEATINGS

if TYPE_CHECKING:
    from war.app.setup.address import Fields
    from war.engine.rules import Option
    from war.model.settings import Settings

MOST_BATTLES = 1_000_000
# The number of seats is the length of the list of players.
SEATS, RULES = OPTIONS[0], OPTIONS[1:-1]
CHOICE_NAMES = ["mode", "players", "deal", "ask", "apart"] + [option.word for option in RULES]
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class Unused(NamedTuple):
    """A value that was ignored. It is not one of `allowed`; or, given `other`, that must be."""

    name: str
    value: str
    other: str
    allowed: tuple[str, ...]


def names_a_game(fields: Fields) -> bool:
    """Whether these name any rule, or a deal."""
    return bool(_rules_in(fields) or _plain(fields, "deal"))


def names_a_choice(fields: Fields) -> bool:
    """Whether these name anything that is fixed at the deal."""
    return names_a_game(fields) or bool(_players_in(fields)) or _plain(fields, "ask") in _YES + _NO


def linked(remembered: Choices, fields: Fields) -> Choices:
    """The game that a link means. One that names a rule is the same game for everyone."""
    if names_a_game(fields):
        remembered = Choices(players=MODES[mode_of(remembered) or "computer"])
    return chosen(remembered, fields)


def chosen(before: Choices, fields: Fields) -> Choices:
    """Change what the fields name. A value that is unknown, or does not fit, is ignored."""
    players = _players_in(fields) or before.players
    values = values_of(before.rules)
    values.update(_rules_in(fields))
    values[SEATS.name] = len(players)
    deal = (code_in(fields) or "") if "deal" in fields else before.deal
    can_be_apart = bool(deal) and sorted(players) == [COMPUTER, PERSON]
    return replace(
        before,
        players=players,
        rules=settle(values),
        deal=deal,
        asks=is_on(fields, "ask", before.asks),
        is_apart=can_be_apart and is_on(fields, "apart", before.is_apart),
    )


def unused_in(fields: Fields, choices: Choices) -> list[Unused]:
    """What a link names that its `choices` do not have. A bad deal code is told of apart."""
    found: list[Unused] = []

    def check(name: str, is_used: object, allowed: tuple[object, ...], other: str = "") -> None:
        if _plain(fields, name) and not is_used and name not in [each.name for each in found]:
            words = tuple([value_in_words(value) for value in allowed])
            found.append(Unused(name=name, value=fields[name], other=other, allowed=words))

    wanted, values = _rules_in(fields), values_of(choices.rules)
    for option in RULES:
        counts = ("none", f"1–{MOST_BATTLES}")
        check(option.word, option.name in wanted, counts if option.is_count else option.values)
        value = wanted.get(option.name, option.values[0])
        need = unmet(option, value, values, option.needs + option.matters)
        for other in OPTIONS:
            if need is not None and other.name == need.other:
                check(option.word, False, need.among, other.word)
    check("mode", _plain(fields, "mode") in MODES, ("computer", "two"))
    check("players", _listed_players(fields), ("person,computer", "person,person,computer", "…"))
    check("seating", _plain(fields, "seating") in SEATINGS, SEATINGS)
    aids = tuple([word for _, word in AIDS])
    check("aids", set(_list_in(fields, "aids")) <= set(aids), aids)
    for name in ("ask", "apart", "start", "lab"):
        check(name, _plain(fields, name) in _YES + _NO, (1, 0))
    if is_on(fields, "apart"):
        check("apart", choices.deal, ("…",), "deal")
        check("apart", choices.is_apart, ("computer",), "mode")
    return found


def code_in(fields: Fields) -> str | None:
    """The deal code: empty if there is none, and None if it is a bad one."""
    typed = fields.get("deal", "")
    try:
        return read_code(typed) if typed.strip() else ""
    except ValueError:
        return None


def is_on(fields: Fields, name: str, otherwise: bool = False) -> bool:
    value = _plain(fields, name)
    return value in _YES or (otherwise and value not in _NO)


def settings_in(fields: Fields) -> dict[str, Any]:
    """Those that an address turns on for one visit."""
    aids = _list_in(fields, "aids")
    settings: dict[str, Any] = {name: True for name, word in AIDS if word in aids}
    if _plain(fields, "seating") in SEATINGS:
        settings["seating"] = _plain(fields, "seating")
    return settings


def settings_fields(settings: dict[str, Any]) -> Fields:
    aids = [word for name, word in AIDS if settings.get(name)]
    return {"aids": ",".join(aids), "seating": settings.get("seating", "")}


def query_of(choices: Choices) -> str:
    """The shortest query that means just these choices."""
    mode, values = mode_of(choices), values_of(choices.rules)
    fields = ["mode=" + mode if mode else "players=" + ",".join(choices.players)]
    game = [
        f"{option.word}={values[option.name]}"
        for option in RULES
        if values[option.name] != option.values[0]
    ]
    game += ["deal=" + choices.deal] * bool(choices.deal)
    # With no rule named, whoever opened the link would keep their own.
    fields += game or ["down=3"]
    return "&".join(fields + ["ask=1"] * choices.asks + ["apart=1"] * choices.is_apart)


def link_query(choices: Choices, settings: Settings, lang: str) -> str:
    """A query to share. It holds no name and no record."""
    aids = ",".join([word for name, word in AIDS if getattr(settings, name)])
    seating = settings.seating if choices.players.count(PERSON) > 1 else ""
    extras = (("aids", aids), ("seating", seating), ("lang", lang))
    return "&".join([query_of(choices)] + [f"{name}={value}" for name, value in extras if value])


def value_in_words(value: object) -> str:
    return "none" if value is None else str(value)


def _plain(fields: Fields, name: str) -> str:
    """A value with letter case, and the spaces or underscores between its words, put right."""
    return "-".join(fields.get(name, "").lower().replace("_", " ").split())


def _list_in(fields: Fields, name: str) -> list[str]:
    return _plain(fields, name).replace("-", " ").replace(",", " ").replace(";", " ").split()


def _listed_players(fields: Fields) -> tuple[str, ...] | None:
    kinds = _list_in(fields, SEATS.word)
    is_usable = len(kinds) in SEATS.values and PERSON in kinds and set(kinds) <= {PERSON, COMPUTER}
    return tuple(kinds) if is_usable else None


def _players_in(fields: Fields) -> tuple[str, ...] | None:
    return _listed_players(fields) or MODES.get(_plain(fields, "mode"))


def _rules_in(fields: Fields) -> dict[str, Any]:
    return {
        option.name: value
        for option in RULES
        if option.word in fields
        for value in _values_written(option, _plain(fields, option.word))
    }


def _values_written(option: Option, text: str) -> list[object]:
    if option.is_count and 1 <= _count_in(text) <= MOST_BATTLES:
        return [_count_in(text)]
    return [value for value in option.values if value_in_words(value) == text]


def _count_in(text: str) -> int:
    """Digits, which may be grouped in threes as any language does it. Otherwise 0."""
    groups = "".join([" " if char in ",.'’-\u066c" else char for char in text]).split(" ")
    digits = "".join(groups)
    is_grouped = groups[0] and all(len(group) == 3 for group in groups[1:])
    return int(digits) if is_grouped and all("0" <= char <= "9" for char in digits) else 0
