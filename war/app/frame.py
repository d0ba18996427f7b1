"""All that the view gets. A frame is immutable and complete, and holds no secrets."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.app.report.frames import Record, Report
    from war.app.show.scene import Scene
    from war.engine.events import Battle, Outcome
    from war.engine.scoring import Comparison
    from war.learn.grid import Grid
    from war.model.choices import Choices
    from war.model.players import Player
    from war.model.record import Rivalry
    from war.model.saved_game import Answers, Score
    from war.model.settings import Settings
    from war.model.story import Story
    from war.text.commentary import Commentary
    from war.text.translator import Translator


@dataclass(frozen=True, kw_only=True)
class Question:
    """`kind` is "who" or "value", `seat` is the person asked, and `typed` their digits so far.

    `solved` are the seats whose values may be shown. After a wrong answer, `why` has it all.
    `text` is the question as a mark has it, such as "7*8".
    """

    kind: str
    seat: int
    text: str
    solved: tuple[int, ...]
    why: Comparison | None
    typed: str = ""


@dataclass(frozen=True, kw_only=True)
class Table:
    """`number` changes whenever a game comes to the table. Tuples are by seat.

    `is_auto` while the game plays by itself, for whatever reason. A lesson's `progress` is its
    comparisons made, and in all. `hint` names the one that a first game of Tactics shows now.
    """

    number: int
    scene: Scene
    can_tap: tuple[bool, ...]
    can_pick: tuple[bool, ...]
    captions: tuple[str, ...]
    pace: float
    is_auto: bool
    is_unattended: bool
    is_skipping: bool
    is_hurried: bool
    question: Question | None
    caller: int | None
    answers: Answers
    recent: tuple[Battle, ...]
    progress: tuple[int, int] | None
    hint: str


@dataclass(frozen=True, kw_only=True)
class Ending:
    """`offers` are the actions of its buttons, which work once it `is_ready`."""

    outcome: Outcome
    held: tuple[int, ...]
    story: Story
    rivalry: Rivalry | None
    stickers: tuple[str, ...]
    scores: tuple[Score, ...]
    offers: tuple[str, ...]
    is_ready: bool


class Who(NamedTuple):
    """`seated` is by person, with None for a guest. The next tile that is tapped fills `place`.

    `typed` is a new player's name so far, and `fault` says why one was refused.
    """

    players: tuple[Player, ...]
    seated: tuple[Player | None, ...]
    place: int
    last_place: int
    typed: str
    fault: str
    friend: str


@dataclass(frozen=True, kw_only=True)
class Start:
    """`saved` describes the game that can be continued, or is empty.

    The rest are the first person's: the result of `today`'s deal, if they have one; games won,
    lost and drawn against each of the `rivals`; and their `grid` of the chosen lesson.
    """

    page: str
    is_invited: bool
    saved: str
    is_saved_first: bool
    typed_code: str
    is_code_bad: bool
    who: Who
    today: str
    is_today: bool
    rivals: tuple[tuple[int, int, int], ...]
    grid: Grid | None


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """One that is open, with whatever it shows that no other part of the frame has."""

    name: str
    notice: str = ""
    record: Record | None = None
    query: str = ""


class Signal(NamedTuple):
    """A message for the host."""

    event: str
    details: dict[str, object]


@dataclass(frozen=True, kw_only=True)
class Frame:
    """`state` is "setup", "playing", "paused" or "over"; `choices` are its game's, or the next's.

    `characters` are by seat. `address` has the edits that keep the page's address true. `sheets`
    ends with the topmost, and `confirming` names the question that awaits a yes. `depth` is how
    many times Back has something to close. The last four tell what has just happened: for motion
    and sound, for a screen reader, for the device's voice, and for the host.
    """

    state: str
    choices: Choices
    settings: Settings
    words: Translator
    commentary: Commentary
    characters: tuple[int, ...]
    address: dict[str, str]
    notice: str
    sheets: tuple[Sheet, ...]
    confirming: str
    depth: int
    is_host_muted: bool
    is_silent: bool
    is_host_paused: bool
    is_on_break: bool
    start: Start | None
    table: Table | None
    ending: Ending | None
    report: Report | None
    cues: tuple[object, ...]
    speech: str
    aloud: str
    signals: tuple[Signal, ...]


def still(frame: Frame) -> Frame:
    """The same frame, with nothing having just happened."""
    return replace(frame, cues=(), speech="", aloud="", signals=())
