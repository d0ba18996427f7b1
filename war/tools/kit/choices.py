"""Checks a brand's `choices`, which the game would otherwise ignore without a word."""

import re
from urllib.parse import parse_qsl, urlencode

from war.engine.rules import OPTIONS, Rules
from war.learn.plan import NAMES

_SEAT = "(person|computer)"
_TABLE = "([1-9]|1[0-2])"
_AID = "(compare|ladder|aloud|colours)"
# Those of the address's names that are choices, but no field of Rules.
_OTHERS = {
    "mode": "computer|two",
    "players": f"(?=.*person){_SEAT}(,{_SEAT}){{1,3}}",
    "ask": "0|1",
    "seating": "across|beside",
    "aids": f"{_AID}(,{_AID})*",
    "lesson": "|".join(NAMES),
    "tables": f"{_TABLE}([,-]{_TABLE})*",
    "upto": r"[5-9]|1\d|20",
    "rival": "easy|medium|hard",
}
_RULES = {option.word: option for option in OPTIONS if option.word not in _OTHERS}
_MOST_BATTLES = 1_000_000


def read_choices(text: str) -> str:
    """As a clean query. It may be pasted with the rest of an address before it."""
    query = re.sub(r"\s", "", text).lower().rpartition("?")[2].replace("&amp;", "&")
    chosen = dict(parse_qsl(query, keep_blank_values=True))
    rules: dict[str, object] = {}
    for word, value in chosen.items():
        if word not in _OTHERS and word not in _RULES:
            raise ValueError(f"{word!r} is not one of {', '.join([*_RULES, *_OTHERS])}")
        if word in _OTHERS:
            is_good = bool(re.fullmatch(_OTHERS[word], value))
        elif _RULES[word].is_count and re.fullmatch(r"[1-9][0-9]{0,6}", value):
            rules[_RULES[word].name] = int(value)
            is_good = int(value) <= _MOST_BATTLES
        else:
            values = {str(each).lower(): each for each in _RULES[word].values}
            rules[_RULES[word].name] = values.get(value)
            is_good = value in values
        if not is_good:
            raise ValueError(f"{word} cannot be {value!r}")
    if "players" in chosen:
        rules["players"] = chosen["players"].count(",") + 1
    Rules(**rules)  # type: ignore[arg-type]
    return urlencode(chosen, safe=",")
