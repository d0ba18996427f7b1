"""Every sound, synthesised with Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.play import pacing
from war.web.browser import host, or_none

if TYPE_CHECKING:
    from war.play.cues import Cue
    from war.play.match import Match

_VOLUME = 0.22
_SILENT = 0.001
_C5, _E5, _G5, _C6 = 523, 659, 784, 1047
_WIN, _LOSE = (_E5, _G5), (392, 330)
_VICTORY, _FAREWELL = (_C5, _E5, _G5, _C6, _G5, _C6), (_E5, _C5, _G5)


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._output: Any = None
        self._is_on = True

    def set_on(self, is_on: bool) -> None:
        self._is_on = is_on
        if self._output is not None:
            self._output.gain.value = _VOLUME if is_on else 0

    def wake(self) -> None:
        """Call on a tap or a key: only then will a browser start sound."""
        if self._context is None and self._is_on:
            self._context = or_none(host.newAudioContext())
            if self._context is not None:
                self._output = self._context.createGain()
                self._output.connect(self._context.destination)
                self.set_on(True)
        self.resume()

    def resume(self) -> None:
        """Phones stop the sound when another app comes forward."""
        if self._context is not None and self._context.state != "running":
            host.call(self._context, "resume")

    def play(self, cues: list[Cue], match: Match) -> None:
        # Notes given to a stopped context would all sound at once when it starts.
        if not cues or not self._is_on or self._context is None or self._context.state != "running":
            return
        heard = set()
        for cue in cues:
            if cue.kind not in heard:
                heard.add(cue.kind)
                self._play(cue, match)

    def _play(self, cue: Cue, match: Match) -> None:
        against_computer = match.sitting.mode == "computer"
        if cue.kind in ("down", "up"):
            self._note(620 if cue.kind == "up" else 330, 0, 0.08, slide_to=170)
        if cue.kind == "down" and cue.count == 1:
            self._roll(19, 190, (cue.total * pacing.BEAT + pacing.BREATH) * match.pace / 1000)
        elif cue.kind == "war":
            self._tune((294, 294, 440), 0.11)
        elif cue.kind == "shuffle":
            self._roll(32, 2300, 0.5 * match.pace)
        elif cue.kind == "gather" and match.snapshot.wars:
            self._note(420 + 22 * cue.count, 0, 0.07)
        elif cue.report is not None and (not match.is_hurried or cue.report.battle.wars):
            self._tune(_LOSE if against_computer and cue.report.battle.winner else _WIN, 0.09)
        elif cue.kind == "end" and match.sitting.game.outcome is not None:
            winner = match.sitting.game.outcome.winner
            is_victory = winner == 0 or (winner == 1 and not against_computer)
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
