"""The options that are fixed at the deal, as the one table that everything else reads."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple


class Need(NamedTuple):
    """These `values` of an option (None: all but its default) need `other` to be `among` these."""

    values: tuple[object, ...] | None
    other: str
    among: tuple[object, ...]


class Option(NamedTuple):
    """A row of the table.

    `word` is its name in the address. `values` has the default first; for an option that
    `is_count`, any whole number from 1 will do, and these are the ones that the page offers.
    A value without its `needs` is refused. One without what it `matters` for is allowed, but
    changes nothing. The page never offers those that are `unoffered`.
    """

    name: str
    word: str
    values: tuple[Any, ...]
    is_count: bool
    needs: tuple[Need, ...]
    matters: tuple[Need, ...]
    unoffered: tuple[object, ...]


def _option(
    word: str,
    values: tuple[object, ...],
    needs: tuple[Need, ...] = (),
    matters: tuple[Need, ...] = (),
    unoffered: tuple[object, ...] = (),
) -> Any:
    row = (word, values, values[0] is None, needs, matters, unoffered)
    return field(default=values[0], metadata={"row": row})


_FULL_GAME = (Need(None, "length", ("full",)),)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A variant of War. A bad option, or two that cannot go together, raise ValueError."""

    # An option may depend only on those above it.
    players: int = _option("players", (2, 3, 4))
    length: str = _option("length", ("quick", "full"))
    battle_limit: int | None = _option("limit", (None, 50, 100, 200), _FULL_GAME)
    cards_down: int = _option("down", (3, 2, 1, 0))
    pack: str = _option("pack", ("standard", "jokers", "short", "numbers"))
    ranking: str = _option(
        "ranking",
        ("ace-high", "ace-low", "two-beats-ace", "lowest-wins"),
        (
            Need(("ace-low",), "pack", ("standard", "jokers", "short")),
            Need(("two-beats-ace",), "pack", ("standard", "jokers")),
        ),
    )
    score: str = _option(
        "score", ("rank", "sum", "difference", "product"), (Need(None, "pack", ("numbers",)),)
    )
    war_among: str = _option("among", ("tied", "all"), matters=(Need(None, "players", (3, 4)),))
    won_cards: str = _option("won", ("pile", "under"), _FULL_GAME)
    pickup: str = _option(
        "pickup",
        ("winner-first", "seat-order", "random"),
        (Need(("random",), "won_cards", ("under",)),),
        matters=(Need(None, "won_cards", ("under",)),),
        # It favours a seat.
        unoffered=("seat-order",),
    )
    hand: int = _option(
        "hand",
        (0, 3),
        (
            Need(None, "players", (2,)),
            Need(None, "length", ("quick",)),
            Need(None, "score", ("rank",)),
        ),
        # Tactics is a game of its own, and no house rule.
        unoffered=(3,),
    )

    def __post_init__(self) -> None:
        values = values_of(self)
        for option in OPTIONS:
            value = values[option.name]
            if not is_allowed(option, value):
                allowed = (
                    "None or a whole number from 1" if option.is_count else either(option.values)
                )
                raise ValueError(f"{option.name} must be {allowed}, not {value!r}")
            need = unmet(option, value, values, option.needs)
            if need is not None:
                raise ValueError(f"{option.name}={value!r} needs {need.other}={either(need.among)}")


OPTIONS = tuple(Option(each.name, *each.metadata["row"]) for each in fields(Rules))


def values_of(rules: Rules) -> dict[str, Any]:
    return {option.name: getattr(rules, option.name) for option in OPTIONS}


def is_allowed(option: Option, value: Any) -> bool:
    if option.is_count:
        return value is None or (type(value) is int and value >= 1)
    # The type is compared too, or True and 3.0 would pass as 1 and 3.
    return type(value) is type(option.values[0]) and value in option.values


def unmet(
    option: Option, value: object, others: dict[str, Any], needs: tuple[Need, ...]
) -> Need | None:
    """The first of `needs` that this value has, and that the other options' values do not meet."""
    for need in needs:
        applies = value != option.values[0] if need.values is None else value in need.values
        if applies and others[need.other] not in need.among:
            return need
    return None


def settle(wanted: dict[str, Any]) -> Rules:
    """The nearest rules: a value that is missing, bad or of no use here becomes the default."""
    values: dict[str, Any] = {}
    for option in OPTIONS:
        value = wanted.get(option.name, option.values[0])
        is_usable = is_allowed(option, value) and not unmet(
            option, value, values, option.needs + option.matters
        )
        values[option.name] = value if is_usable else option.values[0]
    return Rules(**values)


def either(values: tuple[object, ...]) -> str:
    """Such as "1, 2 or 3"."""
    names = [repr(value) for value in values]
    return names[0] if len(names) == 1 else ", ".join(names[:-1]) + " or " + names[-1]
