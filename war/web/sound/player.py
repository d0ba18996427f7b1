"""Every sound, synthesised with Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app.show import cues, director
from war.model.choices import people
from war.web.browser import bridge, or_none

if TYPE_CHECKING:
    from war.app.frame import Frame, Table

_VOLUME = 0.22
_SILENT = 0.001
_C5, _E5, _G5, _C6 = 523, 659, 784, 1047
_WIN, _LOSE = (_E5, _G5), (392, 330)
_VICTORY, _FAREWELL = (_C5, _E5, _G5, _C6, _G5, _C6), (_E5, _C5, _G5)
_RIGHT, _THINK_AGAIN = (_G5, _C6, 1319), (440, 494)
_STICKER = (_C6, 1319, 1568, 2093)


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._output: Any = None
        self._is_on = True

    def wake(self) -> None:
        if self._context is None and self._is_on:
            self._context = or_none(bridge.newAudioContext())
            if self._context is not None:
                self._output = self._context.createGain()
                self._output.connect(self._context.destination)
                self._output.gain.value = _VOLUME
        self._is_running()

    def play(self, frame: Frame) -> None:
        if frame.is_silent == self._is_on:
            self._is_on = not frame.is_silent
            if self._output is not None:
                self._output.gain.value = _VOLUME if self._is_on else 0
        if frame.cues and frame.table is not None and self._is_on and self._is_running():
            heard = set()
            for cue in frame.cues:
                if type(cue) not in heard:
                    heard.add(type(cue))
                    self._play_move(cue, frame.table)
                    self._play_news(cue, frame, frame.table)

    def _is_running(self) -> bool:
        """Phones stop the sound for another app. Notes given meanwhile would all sound at once."""
        if self._context is None or self._context.state == "running":
            return self._context is not None
        bridge.call(self._context, "resume")
        return False

    def _play_move(self, cue: object, table: Table) -> None:
        if isinstance(cue, (cues.Down, cues.Up)):
            self._note(620 if isinstance(cue, cues.Up) else 330, 0, 0.08, slide_to=170)
        if isinstance(cue, cues.Down) and cue.beat == 1:
            self._roll(19, 190, (cue.beats * director.BEAT + director.BREATH) * table.pace / 1000)
        elif isinstance(cue, cues.Clash) and not table.is_hurried:
            self._note(190, 0, 0.09, slide_to=90)
        elif isinstance(cue, cues.Shuffle) or (isinstance(cue, cues.Deal) and not cue.is_over):
            self._roll(32, 2300, 0.6 * table.pace)
        elif isinstance(cue, cues.Spoil):
            self._note(880, 0, 0.45 if cue.is_loss else 0.05, slide_to=330 if cue.is_loss else 0)
        elif isinstance(cue, cues.Gather) and table.scene.wars:
            self._note(420 + 22 * cue.number, 0, 0.07)

    def _play_news(self, cue: object, frame: Frame, table: Table) -> None:
        if isinstance(cue, cues.Tie):
            self._tune((294, 294, 440), 0.11)
        elif isinstance(cue, cues.Answered):
            self._tune(_RIGHT if cue.is_right else _THINK_AGAIN, 0.08)
        elif isinstance(cue, cues.Verdict) and (cue.battle.wars or not table.is_hurried):
            # A right answer has its own reward, whoever takes the cards.
            if not any(isinstance(other, cues.Answered) for other in frame.cues):
                self._tune(_WIN if cue.battle.winner in people(frame.choices) else _LOSE, 0.09)
        elif isinstance(cue, cues.Sticker) and frame.ending is None:
            self._tune(_STICKER, 0.06)
        elif isinstance(cue, cues.End) and frame.ending is not None:
            is_victory = frame.ending.outcome.winner in people(frame.choices)
            self._tune(_VICTORY if is_victory else _FAREWELL, 0.16)

    def _tune(self, pitches: tuple[int, ...], beat: float) -> None:
        for index, pitch in enumerate(pitches):
            self._note(pitch, index * beat, beat * 2.5)

    def _note(self, pitch: float, delay: float, length: float, slide_to: float = 0) -> None:
        start = self._context.currentTime + delay
        source, envelope = self._voice("triangle", pitch, start, length)
        if slide_to:
            source.frequency.exponentialRampToValueAtTime(slide_to, start + length)
        envelope.gain.linearRampToValueAtTime(0.7, start + 0.008)
        envelope.gain.exponentialRampToValueAtTime(_SILENT, start + length)
        source.connect(envelope)

    def _roll(self, strokes_a_second: float, pitch: float, length: float) -> None:
        """A slow sawtooth is a row of clicks, and a filter rings at each: a drum, or a riffle."""
        start = self._context.currentTime
        source, envelope = self._voice("sawtooth", strokes_a_second, start, length)
        skin = self._context.createBiquadFilter()
        skin.type = "bandpass"
        skin.frequency.value = pitch
        skin.Q.value = 2.5
        envelope.gain.linearRampToValueAtTime(0.5, start + 0.01)
        envelope.gain.linearRampToValueAtTime(1.8, start + length * 0.9)
        envelope.gain.linearRampToValueAtTime(0, start + length)
        source.connect(skin)
        skin.connect(envelope)

    def _voice(self, wave: str, pitch: float, start: float, length: float) -> tuple[Any, Any]:
        source, envelope = self._context.createOscillator(), self._context.createGain()
        source.type = wave
        source.frequency.setValueAtTime(pitch, start)
        source.start(start)
        source.stop(start + length)
        envelope.gain.setValueAtTime(0, start)
        envelope.connect(self._output)
        return source, envelope
