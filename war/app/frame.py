"""All that the view gets. A frame is immutable and complete, and holds no secrets."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.app.show.scene import Scene
    from war.engine.events import Battle, Outcome
    from war.engine.scoring import Comparison
    from war.model.choices import Choices
    from war.model.record import Record, Rivalry
    from war.model.saved_game import Answers
    from war.model.settings import Settings
    from war.model.story import Story
    from war.text.commentary import Commentary
    from war.text.translator import Translator


@dataclass(frozen=True, kw_only=True)
class Question:
    """`kind` is "who" or "value", `seat` is the person asked, and `typed` their digits so far.

    `solved` are the seats whose values may be shown. After a wrong answer, `why` has it all.
    """

    kind: str
    seat: int
    solved: tuple[int, ...]
    why: Comparison | None
    typed: str = ""


@dataclass(frozen=True, kw_only=True)
class Table:
    """`number` changes whenever a game comes to the table. Tuples are by seat.

    `is_auto` while the game plays by itself, for whatever reason.
    """

    number: int
    scene: Scene
    can_tap: tuple[bool, ...]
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


@dataclass(frozen=True, kw_only=True)
class Ending:
    outcome: Outcome
    held: tuple[int, ...]
    story: Story
    rivalry: Rivalry | None
    stickers: tuple[str, ...]
    is_ready: bool = False


class Start(NamedTuple):
    """`saved` describes the game that can be continued, or is empty."""

    page: str
    saved: str
    typed_code: str
    is_code_bad: bool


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
    ends with the topmost, and `confirming` names the question that awaits a yes. The last four
    tell what has just happened: for motion and sound, for a screen reader, for the device's voice,
    and for the host.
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
    is_host_muted: bool
    is_silent: bool
    is_host_paused: bool
    is_on_break: bool
    start: Start | None
    table: Table | None
    ending: Ending | None
    cues: tuple[object, ...]
    speech: str
    aloud: str
    signals: tuple[Signal, ...]


def still(frame: Frame) -> Frame:
    """The same frame, with nothing having just happened."""
    return replace(frame, cues=(), speech="", aloud="", signals=())
