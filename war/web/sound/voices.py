"""Each character's voice: a buzz through a vowel, with a tune of its own."""

from __future__ import annotations

from typing import NamedTuple

from war.web.sound.note import Note


class Voice(NamedTuple):
    """Each of `syllables` is a glide, in multiples of `pitch`. `vowel` is its filter's bands.

    `level` brings it to the loudness of the others.
    """

    wave: str
    pitch: float
    syllables: tuple[tuple[float, ...], ...]
    beat: float
    level: float
    vowel: tuple[float, ...]


_YAY, _OOH, _EE, _WAH = (700, 1700), (450, 650), (1500, 2400), (500, 1200, 600)
_FLAT, _UP, _DOWN, _ARCH = (1.0,), (1, 1.35), (1.35, 1), (1, 1.6, 1.1)
# By character: Pip, Gus, Fin, Lulu, Zuzu, Rio, Tavi, Nimbo, Bruno, Mimi, Otto and Kiko.
VOICES = (
    Voice(wave="sawtooth", pitch=400, syllables=(_FLAT, _UP), beat=0.13, level=1.1, vowel=_YAY),
    Voice(wave="sawtooth", pitch=135, syllables=(_DOWN, _DOWN), beat=0.15, level=1.6, vowel=_WAH),
    Voice(wave="sine", pitch=420, syllables=((1, 2.2), (1.2, 2.8)), beat=0.1, level=0.45, vowel=()),
    Voice(wave="square", pitch=700, syllables=(_UP, _UP, _UP), beat=0.08, level=1.1, vowel=_EE),
    Voice(
        wave="triangle", pitch=880, syllables=((1, 1.5, 1.2, 2),), beat=0.3, level=0.42, vowel=()
    ),
    Voice(
        wave="sawtooth",
        pitch=62,
        syllables=(_FLAT, (1.3, 1.9)),
        beat=0.13,
        level=2.1,
        vowel=(800, 1100),
    ),
    Voice(
        wave="square", pitch=290, syllables=((1.5,), _FLAT, (2,)), beat=0.09, level=0.48, vowel=_OOH
    ),
    Voice(wave="sine", pitch=540, syllables=(_ARCH,), beat=0.4, level=0.33, vowel=()),
    Voice(wave="square", pitch=105, syllables=(_ARCH,), beat=0.36, level=0.8, vowel=_OOH),
    Voice(
        wave="sawtooth",
        pitch=560,
        syllables=((1, 1.4, 1.3, 0.9),),
        beat=0.36,
        level=0.95,
        vowel=(2200, 800),
    ),
    Voice(wave="triangle", pitch=220, syllables=((1, 2),) * 4, beat=0.07, level=0.62, vowel=()),
    Voice(
        wave="square",
        pitch=480,
        syllables=((2,), (1,), (3,), (1.5,), (2.5, 3.5)),
        beat=0.08,
        level=0.48,
        vowel=_YAY,
    ),
)


def cheer(character: int, at: float = 0) -> list[Note]:
    voice = VOICES[character]
    return [
        _syllable(voice, glide, at + n * voice.beat, voice.beat * 1.3)
        for n, glide in enumerate(voice.syllables)
    ]


def groan(character: int) -> list[Note]:
    return [_syllable(VOICES[character], (1.3, 1.2, 0.7), 0, 0.55)]


def _syllable(voice: Voice, glide: tuple[float, ...], at: float, length: float) -> Note:
    return Note(
        wave=voice.wave,
        pitches=tuple([voice.pitch * step for step in glide]),
        bands=voice.vowel,
        at=at,
        attack=length * 0.4,
        length=length,
        level=voice.level,
    )
