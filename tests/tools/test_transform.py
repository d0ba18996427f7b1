"""The Python that a build sends does what its source does, on CPython and on MicroPython."""

import ast
import subprocess
import sys

import pytest

from tests.support.micropython import printed_on_micropython
from war.tools.build import micropython, transform
from war.tools.build.bundles import for_runtime
from war.tools.build.sources import first_and_later, game_sources
from war.tools.build.transform import for_browser
from war.tools.errors import ToolError

PRELUDE = """
from __future__ import annotations
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar, cast

def show(*attempts):
    for attempt in attempts:
        try:
            print(repr(attempt()))
        except (AttributeError, TypeError, ValueError) as fault:
            print(type(fault).__name__)
"""
STRINGS = '''
TEXT = """one
# not a comment
    'if TYPE_CHECKING:'

é"""
if TYPE_CHECKING:
    import nothing
else:
    print("at run time")
Item = TypeVar("Item", bound="int")
Side = Literal["left", "right"]
class Port(Protocol):
    """Only a docstring."""
    def read(self, name: nothing.Name = 1, *rest: int) -> nothing.Text: ...
def typed(a: int) -> Any:
    """Doc."""; b: int; c: list[int] = [a]
    try:
        "nothing"
    finally:
        "nothing"
    return cast("list[int]", c), cast(dict[str, int], {})
print(TEXT, typed(1), f"{typed(2)[0][0]:>3}|{'a'}|{TEXT[:3]!r}", f"{1}'\\"\\n")
print(f"{{{2.5:{6}.{2}f}}} {f'{TEXT[0]}!'} { {'a': 1}['a'] }" " {}")
'''
TUPLES = '''
class Card(NamedTuple):
    """A card."""

    rank: int
    suit: str | None
class Other(NamedTuple):
    rank: int
class Nothing(NamedTuple):
    """No fields."""
card = Card(suit="S", rank=3)
rank, suit = card
print(card, rank, suit, card.suit, card == Card(3, suit="S"), {card: 1}[Card(3, "S")], Nothing())
print(isinstance(card, Card), isinstance(card, Other), isinstance(card, (Other, tuple)))
show(lambda: Card(1), lambda: Card(1, colour=2), lambda: Card(1, rank=2), lambda: Card(1, 2, 3))
show(lambda: setattr(card, "rank", 1))
'''
DATACLASSES = """
@dataclass(frozen=True, kw_only=True)
class Rules:
    LIMIT: ClassVar[int] = 9
    seats: int
    length: str = "quick"
    secret: int = field(default=1, repr=False, metadata={"flag": "-s"})
    note: str = field(compare=False)
    def __post_init__(self):
        if self.seats > self.LIMIT:
            raise ValueError("seats")
        object.__setattr__(self, "length", self.length.lower())
    @property
    def double(self):
        return self.seats * 2
@dataclass(frozen=True, kw_only=True)
class More(Rules):
    jokers: bool = False
    length: str = "full"
@dataclass
class Point:
    x: int
    y: int = 0
    seen: list[int] = field(default_factory=list)
@dataclass(frozen=True, kw_only=True)
class Empty:
    pass
@dataclass(frozen=True)
class Named:
    name: str
    def __repr__(self):
        return "mine"

rules, point = Rules(seats=2, note="a", length="FULL"), Point(1)
point.y = 5
point.seen.append(1)
point.note = "no field"
print(rules, rules.double, Rules.secret, hasattr(Rules, "note"), More(seats=3, note=""))
print(point, Point(1, 2), Point(y=1, x=2), Named("a"), Named("a") in {Named(name="a")})
for subject in (Rules, rules, More):
    print([(f.name, f.default is MISSING or f.default, dict(f.metadata)) for f in fields(subject)])
for other in (replace(rules, note="b"), replace(rules, secret=2), More(seats=2, note="a"), 2, None):
    print(rules == other, rules != other, other in {rules}, other in [rules])
show(
    lambda: Rules(note=""),
    lambda: Rules(seats=2),
    lambda: Rules(2, note=""),
    lambda: Rules(seats=2, note="", colour=1),
    lambda: Rules(seats=2, note="", LIMIT=1),
    lambda: Rules(seats=10, note=""),
    lambda: replace(rules, seats=10),
    lambda: replace(rules, colour=1),
    lambda: replace(rules, seats=4),
    lambda: replace(3),
    lambda: fields(3),
    lambda: replace(point, y=7),
    lambda: Empty() == Empty(),
    lambda: Point(),
    lambda: Point(1, 2, [], 4),
    lambda: Point(1, x=1),
    lambda: hash(point),
    lambda: rules,
)
"""
LIBRARY = """
import hashlib, json, math, os, time
print(hashlib.sha256(b"war").digest().hex(), json.loads("[1]"), math.sqrt(4), time.time() > 0)
"""


def printed_on_cpython(folder, sources):
    folder.mkdir()
    for path, source in sources.items():
        (folder / path).write_text(source, "utf-8")
    command = [sys.executable, "-X", "utf8", folder / "main.py"]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


@pytest.mark.builds
@pytest.mark.parametrize(
    "program",
    [STRINGS, TUPLES, DATACLASSES, LIBRARY],
    ids=["strings", "tuples", "dataclasses", "library"],
)
def test_a_program_prints_the_same_once_it_is_rewritten(tmp_path, program):
    sources = {"main.py": PRELUDE + program}
    expected = printed_on_cpython(tmp_path / "real", sources)
    assert printed_on_cpython(tmp_path / "sent", for_runtime(sources, "pyodide")) == expected
    for split in (lambda sources: (sources, {}), lambda sources: ({}, sources)):
        assert printed_on_micropython(PRELUDE + program, split=split) == expected


def test_what_only_people_and_mypy_read_is_gone():
    sent = for_browser(PRELUDE + STRINGS, "main.py")
    assert [word for word in ("nothing", "Doc.", "docstring", "list[int]") if word in sent] == []


@pytest.mark.parametrize("member", ["rank: int = 2", "def high(self): ...", "ACE = 14"])
def test_a_named_tuple_that_micropython_cannot_make_is_refused(member):
    with pytest.raises(ToolError, match=r"cards\.py, line 3: .* Card "):
        for_browser(f"class Card(NamedTuple):\n    suit: str\n    {member}\n", "cards.py")


@pytest.mark.builds
def test_taking_the_spaces_out_changes_no_line_of_the_game():
    lines = ["x = 1 .real, a - -1, 'a , b' if not 'c' else \"'\" + b' ( ', ..., r or '\\\\ ' ' )'"]
    for source in [*lines, *map(for_browser, game_sources().values(), game_sources())]:
        spaced = ast.unparse(ast.parse(source))
        tight = "\n".join(map(transform._tight, spaced.split("\n")))
        assert ast.unparse(ast.parse(tight)) == spaced


@pytest.mark.builds
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import enum", "the game imports enum, which MicroPython lacks"),
        ("match a:\n    case 1: pass", "MicroPython cannot compile war/new.py"),
    ],
)
def test_what_micropython_lacks_stops_the_build(source, cause):
    with pytest.raises(ToolError, match=cause):
        micropython.check({"war/new.py": source})


@pytest.mark.builds
def test_bytecode_that_the_interpreter_cannot_read_stops_the_build(monkeypatch):
    other_version = micropython.archive({"empty.py": ""}, []).replace(b"\nM\x06", b"\nM\x05")
    monkeypatch.setattr(micropython, "archive", lambda *_: other_version)
    with pytest.raises(ToolError, match="incompatible"):
        micropython.check({"war/other.py": ""})


def test_a_module_comes_later_only_if_no_import_on_the_way_to_a_game_names_it():
    sources = {
        "war/web/main.py": "import war.screens.start\ndef f():\n from war import table, quiz",
        "war/screens/start.py": "def f():\n import war.screens.lab",
        "war/table.py": "from war.cards import Card",
        "war/quiz.py": "import war.cards, war.sums",
    } | dict.fromkeys(["war/cards.py", "war/sums.py", "war/screens/lab.py"], "")
    _, later = first_and_later(sources)
    assert later.keys() == {"war/quiz.py", "war/sums.py", "war/screens/lab.py"}
