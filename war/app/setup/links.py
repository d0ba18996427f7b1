"""Choices and settings in the words of the address; docs/reference.md lists them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from war.engine.deal import read_code
from war.engine.rules import OPTIONS, settle, unmet, values_of
from war.learn.plan import NAMES, TABLES, UPTOS, USUAL_UPTO, Plan, plan_of, rules_for
from war.model.choices import COMPUTER, HAND, LEVELS, MODES, PERSON, Choices, mode_of
from war.model.settings import AIDS, SEATINGS

if TYPE_CHECKING:
    from war.app.setup.address import Fields
    from war.engine.rules import Option
    from war.model.settings import Settings

MOST_BATTLES = 1_000_000
# The number of seats is the length of the list of players.
SEATS, RULES = OPTIONS[0], OPTIONS[1:]
CHOICE_NAMES = [option.word for option in OPTIONS]
CHOICE_NAMES += ["mode", "deal", "ask", "apart", "lesson", "tables", "upto", "rival", "today"]
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class Unused(NamedTuple):
    """A value that was ignored. It is not one of `allowed`; or, given `other`, that must be."""

    name: str
    value: str
    other: str
    allowed: tuple[str, ...]


def names_a_game(fields: Fields) -> bool:
    """Whether these name any rule, a lesson or a deal."""
    is_whole = _plain(fields, "lesson") in NAMES or is_on(fields, "today")
    return is_whole or bool(_rules_in(fields) or _plain(fields, "deal"))


def names_a_choice(fields: Fields) -> bool:
    """Whether these name anything that is fixed at the deal."""
    return names_a_game(fields) or bool(_players_in(fields)) or _plain(fields, "ask") in _YES + _NO


def linked(remembered: Choices, fields: Fields) -> Choices:
    """The game that a link means. One that names a rule is the same game for everyone."""
    if names_a_game(fields):
        # A lesson is for one child, and a rival for one person, unless the link says otherwise.
        is_for_one = _plain(fields, "lesson") or _plain(fields, "rival")
        mode = "" if is_for_one else mode_of(remembered)
        remembered = Choices(players=MODES[mode or "computer"])
    elif remembered.lesson and remembered.lesson.is_plain and not is_on(fields, "ask", True):
        # The same cards and rules, without the questions.
        remembered = replace(remembered, lesson=None)
    return chosen(remembered, fields)


def chosen(before: Choices, fields: Fields) -> Choices:
    """Change what the fields name. A value that is unknown, or does not fit, is ignored."""
    players, named = _players_in(fields) or before.players, _rules_in(fields)
    plan, asks = before.lesson, is_on(fields, "ask", before.asks)
    values = values_of(before.rules)
    if _plain(fields, "lesson") in NAMES:
        plan = Plan(lesson=_plain(fields, "lesson"))
    elif plan is not None and (named or not asks):
        # Its rules were the lesson's own, so they go with it.
        plan, values, asks = None, {}, is_on(fields, "ask")
    values.update(named)
    values[SEATS.name] = len(players)
    rules = settle(values)
    plan = plan or (plan_of(rules) if asks else None)
    if plan is not None:
        plan = replace(plan, **_plan_in(fields))
        rules = rules_for(plan, len(players))
    deal = (code_in(fields) or "") if "deal" in fields else before.deal
    has_computer = sorted(players) == [COMPUTER, PERSON]
    rival = _plain(fields, "rival") if _plain(fields, "rival") in LEVELS else before.rival
    can_be_apart = bool(deal) and has_computer and not rules.hand
    return Choices(
        players=players,
        rules=rules,
        deal=deal,
        asks=plan is not None or (asks and not rules.hand),
        is_apart=can_be_apart and is_on(fields, "apart", before.is_apart),
        lesson=plan,
        rival=(rival or LEVELS[0]) if rules.hand and has_computer else "",
    )


def bad_part_of(fields: Fields) -> str:
    """The name of one whose bad value would make it another game altogether, or empty."""
    usable = list(_plan_in(fields)) + ["lesson"] * (_plain(fields, "lesson") in NAMES)
    bad = [name for name in ("lesson", "tables", "upto") if _plain(fields, name)]
    bad = [name for name in bad if name not in usable] + ["deal"] * (code_in(fields) is None)
    return bad[0] if bad else ""


def unused_in(fields: Fields, choices: Choices) -> list[Unused]:
    """What a link names that its `choices` do not have. A bad deal code is told of apart."""
    found: list[Unused] = []

    def check(name: str, is_used: object, allowed: tuple[object, ...], other: str = "") -> None:
        if _plain(fields, name) and not is_used and name not in [each.name for each in found]:
            words = tuple([value_in_words(value) for value in allowed])
            found.append(Unused(name=name, value=fields[name], other=other, allowed=words))

    wanted, values = _rules_in(fields), values_of(choices.rules)
    if is_on(fields, "today"):
        for name in CHOICE_NAMES:
            is_same = name == "today" or chosen(choices, {name: fields.get(name, "")}) == choices
            check(name, is_same, (0,), "today")
    for option in RULES:
        counts = ("none", f"1–{MOST_BATTLES}")
        check(option.word, option.name in wanted, counts if option.is_count else option.values)
        value = wanted.get(option.name, option.values[0])
        check(option.word, not choices.lesson or value == values[option.name], ("none",), "lesson")
        need = unmet(option, value, values, option.needs + option.matters)
        for other in OPTIONS:
            if need is not None and other.name == need.other:
                check(option.word, False, need.among, other.word)
    planned, plan = _plan_in(fields), choices.lesson
    check("lesson", _plain(fields, "lesson") in NAMES, NAMES)
    check("tables", "tables" in planned, ("1–12", "3,4"))
    check("tables", plan and plan.kind.has_tables, ("times",), "lesson")
    check("upto", "upto" in planned, ("5–20",))
    check("upto", plan and plan.kind.has_upto, ("bigger", "adding", "…"), "lesson")
    check("rival", _plain(fields, "rival") in LEVELS, LEVELS)
    check("rival", choices.rules.hand, (HAND,), "hand")
    check("rival", choices.rival, ("computer",), "mode")
    check("mode", _plain(fields, "mode") in MODES, ("computer", "two"))
    check("players", _listed_players(fields), ("person,computer", "person,person,computer", "…"))
    check("seating", _plain(fields, "seating") in SEATINGS, SEATINGS)
    aids = tuple([word for _, word in AIDS])
    check("aids", set(_list_in(fields, "aids")) <= set(aids), aids)
    for name in ("ask", "apart", "start", "lab", "who", "report", "today"):
        check(name, _plain(fields, name) in _YES + _NO, (1, 0))
    if is_on(fields, "ask"):
        check("ask", choices.asks, (0,), "hand")
    if is_on(fields, "apart"):
        check("apart", not choices.rules.hand, (0,), "hand")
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
    plan = choices.lesson
    if plan is not None:
        tables = ",".join([str(table) for table in plan.tables])
        game = ["lesson=" + plan.lesson] + ["tables=" + tables] * bool(tables)
        game += [f"upto={plan.upto}"] * (plan.upto != USUAL_UPTO)
    game += ["rival=" + choices.rival] * bool(choices.rival)
    game += ["deal=" + choices.deal] * bool(choices.deal)
    asks = choices.asks and plan is None
    # With no rule named, whoever opened the link would keep their own.
    fields += game or ["down=3"]
    return "&".join(fields + ["ask=1"] * asks + ["apart=1"] * choices.is_apart)


def link_query(choices: Choices, settings: Settings, lang: str) -> str:
    """A query to share. It holds no name and no record."""
    aids = ",".join([word for name, word in AIDS if getattr(settings, name)])
    seating = settings.seating if choices.players.count(PERSON) > 1 else ""
    who = "1" if choices.lesson and not choices.is_apart else ""
    extras = (("who", who), ("aids", aids), ("seating", seating), ("lang", lang))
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


def _plan_in(fields: Fields) -> dict[str, Any]:
    """Those of a lesson's `upto` and `tables` that are named, and good. "2-5" is four tables."""
    upto, text = _count_in(_plain(fields, "upto")), fields.get("tables", "").lower()
    found: dict[str, Any] = {"upto": upto} if upto in UPTOS else {}
    parts = "".join([" " if char in ",;،" else char for char in text.replace("–", "-")]).split()
    ends = [[_count_in(end) for end in part.split("-")] for part in parts]
    if parts == ["all"]:
        found["tables"] = ()
    elif ends and all(len(it) < 3 and TABLES[0] <= it[0] <= it[-1] <= TABLES[-1] for it in ends):
        found["tables"] = tuple([table for it in ends for table in range(it[0], it[-1] + 1)])
    return found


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
