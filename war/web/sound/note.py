"""One note, of which every sound is a few."""

from __future__ import annotations

from dataclasses import dataclass

NOISE = "noise"


@dataclass(frozen=True, kw_only=True)
class Note:
    """`wave` is an oscillator's, or noise. Times are in seconds, and frequencies in hertz.

    `pitches` and `bands` are glided through from start to end. A band is all that a filter lets
    by: it makes paper of noise, and a vowel of a buzz. The note is loudest after `attack`.
    """

    wave: str
    length: float
    level: float
    pitches: tuple[float, ...] = ()
    bands: tuple[float, ...] = ()
    at: float = 0
    attack: float = 0.004
