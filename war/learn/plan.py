"""The table of lessons, and a plan: one of them, as a teacher has set it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from war.engine.rules import Rules, either

if TYPE_CHECKING:
    from collections.abc import Callable

UPTOS = range(5, 21)
USUAL_UPTO = 10
TABLES = range(1, 13)
# The least number that 1 to 20 all divide, so that every fraction is worth a whole number.
WHOLE = 232_792_560


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A row of the table.

    Each seat turns one card under the `score` "rank", and otherwise two. One card is worth its
    number. For two, `worth` takes theirs as turned. `highest` gives the highest card for an `upto`.

    `value` is how a seat's cards are written when the winner is asked, and `heading` the row and
    column of the grid that they count in. A lesson with a `question` first asks each person that,
    and `answer` takes the worth and `upto`. All three may name {first}, {last}, {low}, {high}
    and {upto}, and the first two {worth}. A lesson that `is_plain` can be played with the numbers
    pack as it is.
    """

    name: str
    picture: str
    score: str = "rank"
    ranking: str = "ace-high"
    worth: Callable[..., int] = int
    highest: Callable[[int], int] = int
    value: str = "{worth}"
    heading: str = "{worth}"
    question: str = ""
    answer: Callable[[int, int], int] = lambda worth, upto: worth
    has_upto: bool = True
    has_tables: bool = False
    is_plain: bool = False

    @property
    def cards(self) -> int:
        return 1 if self.score == "rank" else 2


LESSONS = (
    Lesson(name="bigger", picture="counters", is_plain=True),
    Lesson(name="smaller", picture="counters", ranking="lowest-wins", is_plain=True),
    Lesson(
        name="adding",
        picture="ten-frames",
        score="sum",
        worth=lambda first, last: first + last,
        question="{first}+{last}",
        is_plain=True,
    ),
    Lesson(
        name="taking",
        picture="number-line",
        score="difference",
        worth=lambda first, last: abs(first - last),
        question="{high}-{low}",
        is_plain=True,
    ),
    Lesson(
        name="times",
        picture="array",
        score="product",
        worth=lambda first, last: first * last,
        question="{first}*{last}",
        has_tables=True,
        is_plain=True,
    ),
    Lesson(
        name="bonds",
        picture="empty-places",
        highest=lambda upto: upto - 1,
        question="{first}+?={upto}",
        answer=lambda worth, upto: upto - worth,
    ),
    # To the rules, these two are only games of two cards up: the lesson says what they are worth.
    Lesson(
        name="tens",
        picture="rods",
        score="sum",
        worth=lambda first, last: 10 * first + last,
        highest=lambda upto: 9,
        heading="{first}0",
        has_upto=False,
    ),
    Lesson(
        name="fractions",
        picture="bars",
        score="sum",
        worth=lambda first, last: WHOLE // max(first, last) * min(first, last),
        value="{low}/{high}",
        heading="1/{high}",
    ),
)
NAMES = tuple([lesson.name for lesson in LESSONS])


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A bad field raises ValueError. One that the lesson has no use for becomes its default."""

    lesson: str
    upto: int = USUAL_UPTO
    tables: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.lesson not in NAMES:
            raise ValueError(f"lesson must be {either(NAMES)}, not {self.lesson!r}")
        if not _is_among(self.upto, UPTOS):
            raise ValueError(f"upto must be a whole number from 5 to 20, not {self.upto!r}")
        is_list = isinstance(self.tables, (list, tuple))
        if not is_list or not all(_is_among(table, TABLES) for table in self.tables):
            raise ValueError(f"tables must be whole numbers from 1 to 12, not {self.tables!r}")
        tables = sorted(set(self.tables)) if self.kind.has_tables else []
        object.__setattr__(self, "tables", tuple(tables))
        object.__setattr__(self, "upto", self.upto if self.kind.has_upto else USUAL_UPTO)

    @property
    def kind(self) -> Lesson:
        """Its row of the table."""
        return LESSONS[NAMES.index(self.lesson)]

    @property
    def is_plain(self) -> bool:
        """Whether its cards are those of the numbers pack."""
        return self.kind.is_plain and self.upto == USUAL_UPTO and not self.tables


def rules_for(plan: Plan, seats: int) -> Rules:
    score, ranking = plan.kind.score, plan.kind.ranking
    return Rules(players=seats, pack="numbers", cards_down=0, score=score, ranking=ranking)


def plan_of(rules: Rules) -> Plan | None:
    """The lesson that You call it is under these rules, if it is one."""
    plan = nearest_plan(rules)
    return plan if plan and rules_for(plan, rules.players) == rules else None


def nearest_plan(rules: Rules) -> Plan | None:
    """The lesson whose questions You call it asks under these rules. None for ordinary cards."""
    ranking = rules.ranking if rules.score == "rank" else "ace-high"
    for lesson in LESSONS if rules.pack == "numbers" else ():
        if lesson.is_plain and (lesson.score, lesson.ranking) == (rules.score, ranking):
            return Plan(lesson=lesson.name)
    return None


def _is_among(number: object, numbers: range) -> bool:
    return type(number) is int and number in numbers
