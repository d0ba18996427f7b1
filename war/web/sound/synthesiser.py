"""Turns notes into sound, with Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import js_value
from war.web.sound.note import NOISE

if TYPE_CHECKING:
    from war.web.sound.note import Note

_VOLUME = 0.3
_SILENT = 0.004
_NOISE_RATE, _NOISE_LENGTH = 22050, 4096
_NARROWNESS = 1.6


class Synthesiser:
    def __init__(self, context: Any) -> None:
        self._context = context
        self._output = context.createGain()
        self._output.connect(context.destination)
        self.set_on(True)
        self._noise = context.createBuffer(1, _NOISE_LENGTH, _NOISE_RATE)
        self._noise.getChannelData(0).set(js_value(_hiss()))

    def set_on(self, is_on: bool) -> None:
        """Off, it cuts short whatever is sounding."""
        self._output.gain.value = _VOLUME * is_on

    def play(self, notes: list[Note], delay: float = 0) -> None:
        now = self._context.currentTime + delay
        for note in notes:
            self._sound(note, now + note.at)

    def _sound(self, note: Note, start: float) -> None:
        context, end = self._context, start + note.length
        if note.wave == NOISE:
            source = context.createBufferSource()
            source.buffer, source.loop = self._noise, True
        else:
            source = context.createOscillator()
            source.type = note.wave
            _glide(source.frequency, note.pitches, start, note.length)
        source.start(start)
        source.stop(end)
        if note.bands:
            band = context.createBiquadFilter()
            band.type, band.Q.value = "bandpass", _NARROWNESS
            _glide(band.frequency, note.bands, start, note.length)
            source = source.connect(band)
        envelope = context.createGain()
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(note.level, start + note.attack)
        gain.exponentialRampToValueAtTime(_SILENT, end)
        source.connect(envelope).connect(self._output)


def _glide(frequency: Any, stops: tuple[float, ...], start: float, length: float) -> None:
    frequency.setValueAtTime(stops[0], start)
    for at in range(1, len(stops)):
        frequency.exponentialRampToValueAtTime(stops[at], start + length * at / (len(stops) - 1))


def _hiss() -> list[int]:
    """White noise, from the low bits of a Lehmer sequence."""
    samples, state = [], 1
    for _ in range(_NOISE_LENGTH):
        state = state * 75 % 65537
        samples.append(1 if state & 8 else -1)
    return samples
