"""What a frame sounds like: the notes for each of its cues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, director
from war.model.choices import people
from war.web.sound import effects, voices

if TYPE_CHECKING:
    from war.app.frame import Frame, Table
    from war.web.sound.note import Note

# The winner speaks after a moment's own sound.
_AFTER_A_MOMENT = 0.3


def notes_of(frame: Frame) -> list[Note]:
    """Cues of one kind sound once, as cards that are turned together do."""
    notes: list[Note] = []
    heard = set()
    for cue in frame.cues:
        if type(cue) not in heard and frame.table is not None:
            heard.add(type(cue))
            notes += _of_cards(cue, frame.table) + _of_news(cue, frame, frame.table)
    return notes


def _of_cards(cue: object, table: Table) -> list[Note]:
    if isinstance(cue, cues.Up):
        return effects.FLICK
    if isinstance(cue, cues.Down):
        length = (cue.beats * director.BEAT + director.BREATH) * table.pace / 1000
        return effects.PAT + (effects.drum_roll(length) if cue.beat == 1 else [])
    if isinstance(cue, cues.Shuffle) or (isinstance(cue, cues.Deal) and not cue.is_over):
        return effects.riffle(0.6 * table.pace)
    if isinstance(cue, cues.Gather) and table.scene.wars:
        return effects.counted(cue.number)
    if table.is_hurried:
        return []
    if isinstance(cue, cues.Clash):
        return effects.SLAP + (effects.MOMENTS["last"] if "last" in table.scene.moments else [])
    if isinstance(cue, cues.Spoil) or (isinstance(cue, cues.Draw) and any(cue.cards)):
        return effects.FLICK
    return effects.SLIDE if isinstance(cue, cues.Gather) else []


def _of_news(cue: object, frame: Frame, table: Table) -> list[Note]:
    if isinstance(cue, cues.Tie):
        return effects.TIE
    if isinstance(cue, cues.Answered):
        return effects.RIGHT if cue.is_right else effects.THINK_AGAIN
    if isinstance(cue, cues.Verdict) and (cue.battle.wars or not table.is_hurried):
        return _of_verdict(cue.battle.winner, frame, table)
    if isinstance(cue, cues.Spoil) and cue.is_loss:
        return voices.groan(frame.characters[cue.seat])
    if isinstance(cue, cues.Sticker) and frame.ending is None:
        return effects.STICKER
    if isinstance(cue, cues.End) and frame.ending is not None:
        winner = frame.ending.outcome.winner
        tune = effects.VICTORY if winner in people(frame.choices) else effects.FAREWELL
        return tune + ([] if winner is None else voices.cheer(frame.characters[winner], 1.1))
    return []


def _of_verdict(winner: int | None, frame: Frame, table: Table) -> list[Note]:
    # A right answer has its own reward, whoever takes the cards.
    if winner is None or any(isinstance(cue, cues.Answered) for cue in frame.cues):
        return []
    notes = [note for moment in table.scene.moments for note in effects.MOMENTS[moment]]
    if "lead" in table.scene.moments:
        return voices.cheer(frame.characters[winner]) + notes
    return notes + voices.cheer(frame.characters[winner], _AFTER_A_MOMENT if notes else 0)
