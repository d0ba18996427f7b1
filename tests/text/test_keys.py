"""The English catalogue has every key that the page asks for, and no other."""

import ast
import re
from itertools import product

from tests.support.fakes import WORDS
from tests.support.samples import ENGLISH
from tests.text.test_catalogues import PLURAL
from war.app.setup.presets import LENGTHS
from war.engine.cards import PACKS
from war.engine.rules import OPTIONS, settle
from war.learn.plan import NAMES
from war.model.record import STICKERS
from war.odds.top_cards import TopCards
from war.text.rules import label
from war.tools.build.catalogues import placeholders
from war.tools.folders import PACKAGE, SITE

HOLE = "\0"
# Endings that are put on a key after it has been named: by Commentary.about, and by the dialogs.
ENDINGS = re.compile(r"\.(you|named|question|yes)$")


def leaves(group, prefix=""):
    for name, value in group.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        elif name != "_note":
            yield prefix + name, value


def spelling(node):
    """The string that an expression makes, with a hole for each part that varies."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    if isinstance(node, ast.JoinedStr):
        return "".join(map(spelling, node.values))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return spelling(node.left) + spelling(node.right)
    return HOLE


def strings_outside_python():
    yield from re.findall(r'data-t(?:-[\w-]+)?="([^"]+)"', (SITE / "index.html").read_text("utf-8"))
    for path in (SITE / "static" / "js").glob("*.js"):
        for _, text in re.findall(r'(["`])([\w.${}-]+)\1', path.read_text("utf-8")):
            yield re.sub(r"\$\{\w+\}", HOLE, text)


TEXTS = {PLURAL.sub("", key): text for key, text in leaves(ENGLISH)}
SOURCES = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "tools" not in path.parents]
SOURCES += [PACKAGE / "tools" / "build" / "languages.py"]
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8")))]
STRINGS = {*map(spelling, NODES), *strings_outside_python()}
NAMED = {
    text
    for text in STRINGS
    if re.fullmatch(r"\w+(\.[\w\0-]+)+", text) and text.split(".")[0] in ENGLISH and text[-1] != "_"
}
CARDS = {card for pack in PACKS.values() for card in pack}


def fillings(name, key):
    """What would have to be in a name's holes for it to be this key; None if nothing would do."""
    pattern = re.compile("(.+)".join(map(re.escape, name.split(HOLE))))
    found = pattern.fullmatch(ENDINGS.sub("", key)) or pattern.fullmatch(key)
    return found and [part for hole in found.groups() for part in hole.split(".")]


def test_every_key_that_the_code_names_is_in_english():
    assert len(NAMED) > 200
    built = [name for name in NAMED if name not in TEXTS]
    assert [name for name in built if all(fillings(name, key) is None for key in TEXTS)] == []


def test_every_key_in_english_is_named_by_the_code():
    """A key that is built up counts only if the code has each of its parts."""
    parts = STRINGS | {str(number) for number in range(21)} | {option.name for option in OPTIONS}
    parts |= {card.rank for card in CARDS} | {card.suit for card in CARDS}
    parts |= {part for text in STRINGS - NAMED if HOLE in text for part in text.split(".")}

    def is_named(key):
        ways = (fillings(name, key) for name in NAMED if key.startswith(name.split(HOLE)[0]))
        return any(way is not None and parts.issuperset(way) for way in ways)

    assert [key for key in TEXTS if not is_named(key)] == []


def test_every_call_fills_all_of_its_sentence():
    calls = [node for node in NODES if isinstance(node, ast.Call)]
    checked = 0
    for call in calls:
        if ast.unparse(call.func).endswith("words") and call.args:
            key = spelling(call.args[0])
            if HOLE not in key:
                given = {"{{" + keyword.arg + "}}" for keyword in call.keywords}
                assert placeholders(TEXTS[key]) <= given, key
                checked += 1
    assert checked > 100


def test_every_rule_and_sticker_has_its_words():
    for option in OPTIONS:
        assert f"rule.{option.name}.title" in TEXTS
        assert len({label(WORDS, option, value) for value in option.values}) == len(option.values)
    assert {name: set(parts) for name, parts in ENGLISH["sticker"].items()} == {
        name: {"name", "how"} for name in STICKERS
    }


def test_every_preset_and_every_best_card_has_its_words():
    assert set(ENGLISH["learn"]["lesson"]) - {"cards"} == set(NAMES)
    assert set(ENGLISH["help"]["lesson"]) - {"marks"} == set(NAMES)
    assert (
        set(ENGLISH["start"]["length"])
        == set(ENGLISH["start"]["length_line"])
        == set(dict(LENGTHS))
    )
    (rankings,) = [option.values for option in OPTIONS if option.name == "ranking"]
    games = [
        settle({"pack": pack, "ranking": ranking}) for pack, ranking in product(PACKS, rankings)
    ]
    worded = {rank for rank, parts in ENGLISH["lab"]["top"].items() if isinstance(parts, dict)}
    assert worded == {TopCards(rules).rank for rules in games}
