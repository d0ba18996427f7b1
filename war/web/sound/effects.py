"""The sounds of the cards, and the tunes that mark a moment."""

from __future__ import annotations

from war.web.sound.note import NOISE, Note

_C5, _E5, _G5, _C6, _E6, _G6, _C7 = 523, 659, 784, 1047, 1319, 1568, 2093


def _tune(pitches: tuple[int, ...], beat: float, at: float = 0, level: float = 0.5) -> list[Note]:
    return [
        Note(wave="triangle", pitches=(pitch,), at=at + n * beat, length=beat * 3, level=level)
        for n, pitch in enumerate(pitches)
    ]


def _thump(at: float, level: float) -> Note:
    """High enough for a phone's speaker."""
    return Note(wave="triangle", pitches=(230, 110), at=at, length=0.16, level=level)


# Card on card: a swish off the deck, a slap on the felt, and a slide across it.
FLICK = [Note(wave=NOISE, bands=(1800, 6000), attack=0.035, length=0.12, level=0.55)]
SLAP = [Note(wave=NOISE, bands=(2200, 600), length=0.09, level=1.2), _thump(0, 0.3)]
PAT = [Note(wave=NOISE, bands=(1300, 500), length=0.09, level=1.1)]
SLIDE = [Note(wave=NOISE, bands=(3200, 1100), attack=0.09, length=0.3, level=0.3)]

TIE = _tune((294, 294, 440), 0.11, level=0.7)
RIGHT, THINK_AGAIN = _tune((_G5, _C6, _E6), 0.08), _tune((440, 494), 0.08)
STICKER = _tune((_C6, _E6, _G6, _C7), 0.06)
VICTORY, FAREWELL = _tune((_C5, _E5, _G5, _C6, _G5, _C6), 0.16), _tune((_E5, _C5, _G5), 0.16)

# An ace rings, a win by one wavers and just gets there, the lead has a bugle, and the last card
# a heartbeat.
MOMENTS = {
    "ace": [
        Note(wave="sine", pitches=(pitch,), at=n * 0.05, length=0.8, level=0.26)
        for n, pitch in enumerate((_G6, _C7, 2637, 3136))
    ],
    "close": _tune((622, _E5, 622, _E5), 0.06, level=0.35) + _tune((698,), 0.1, at=0.27),
    "lead": [
        Note(wave="sawtooth", pitches=(pitch,), bands=(1300,), at=at, length=length, level=0.8)
        for pitch, at, length in ((392, 0.4, 0.16), (_C5, 0.5, 0.16), (_G5, 0.6, 0.5))
    ],
    "last": [_thump(0.02, 1.1), _thump(0.22, 0.8)],
}


def riffle(length: float) -> list[Note]:
    """A slow sawtooth is a row of clicks, and the band rings at each. Then the pack is squared."""
    swell = length * 0.7
    return [
        Note(
            wave="sawtooth", pitches=(26, 60), bands=(2600,), attack=swell, length=length, level=1
        ),
        Note(wave=NOISE, bands=(2500, 4500), attack=swell, length=length, level=0.22),
        Note(wave=NOISE, bands=(1300, 500), at=length, length=0.08, level=1),
    ]


def drum_roll(length: float) -> list[Note]:
    swell = length * 0.9
    return [
        Note(wave="sawtooth", pitches=(19,), bands=(260,), attack=swell, length=length, level=1)
    ]


def counted(number: int) -> list[Note]:
    """Each card of a haul is a step higher."""
    return [Note(wave="triangle", pitches=(420 + 22 * number,), length=0.09, level=0.45)]
