"""The device's settings."""

from typing import NamedTuple

LONGEST_NAME = 16
SPEEDS = ("slow", "normal", "fast")
SEATINGS = ("across", "beside")
AIDS = ("compare", "ladder", "aloud")
# By seat: the letter that turns its card.
KEYS = ("a", "l", "c", "n")


class Settings(NamedTuple):
    """`lang` is empty until the player picks a language. `names` are by seat."""

    muted: bool
    speed: str
    compare: bool
    ladder: bool
    aloud: bool
    four_colours: bool
    letter_keys: bool
    seating: str
    lang: str
    names: tuple[str, ...]
