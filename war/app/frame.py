"""All that the view gets. A frame is immutable and complete, and holds no secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from war.app.show.scene import Scene
    from war.engine.events import Battle, Outcome
    from war.engine.scoring import Comparison
    from war.model.choices import Choices
    from war.model.saved_game import Answers, Story
    from war.model.settings import Settings
    from war.store.record import Record, Rivalry
    from war.text.commentary import Commentary
    from war.text.translator import Translator


class Question(NamedTuple):
    """`kind` is "who" or "value", and `seat` is the person asked.

    `solved` are the seats whose values may be shown. After a wrong answer, `why` has it all.
    """

    kind: str
    seat: int
    solved: tuple[int, ...]
    why: Comparison | None


class Table(NamedTuple):
    """`number` changes whenever a game comes to the table. Tuples are by seat."""

    number: int
    scene: Scene
    can_tap: tuple[bool, ...]
    captions: tuple[str, ...]
    pace: float
    is_auto: bool
    is_unattended: bool
    is_hurried: bool
    question: Question | None
    caller: int | None
    answers: Answers
    recent: tuple[Battle, ...]


class Ending(NamedTuple):
    outcome: Outcome
    held: tuple[int, ...]
    story: Story
    rivalry: Rivalry | None
    stickers: tuple[str, ...]
    is_ready: bool


class Start(NamedTuple):
    """`saved` describes the game that can be continued, or is empty."""

    saved: str
    is_code_bad: bool


class Signal(NamedTuple):
    """A message for the host."""

    event: str
    details: dict[str, object]


class Frame(NamedTuple):
    """`state` is "setup", "playing", "paused" or "over"; `choices` are its game's, or the next's.

    `confirming` is the action that awaits a yes. `record` is there once it has been asked for.
    The last four tell what has just happened: for motion and sound, for a screen reader, for the
    device's voice, and for the host.
    """

    state: str
    choices: Choices
    settings: Settings
    words: Translator
    commentary: Commentary
    characters: tuple[int, ...]
    notice: str
    confirming: str
    is_host_muted: bool
    is_silent: bool
    is_host_paused: bool
    is_on_break: bool
    start: Start | None
    table: Table | None
    ending: Ending | None
    record: Record | None
    cues: tuple[object, ...]
    speech: str
    aloud: str
    signals: tuple[Signal, ...]


def still(frame: Frame) -> Frame:
    """The same frame, with nothing having just happened."""
    lasting: list[Any] = list(frame)[:-4]
    return Frame(*(lasting + [(), "", "", ()]))
