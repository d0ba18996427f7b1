"""The device's settings."""

from dataclasses import dataclass

SPEEDS = ("slow", "normal", "fast")
SEATINGS = ("across", "beside")
# Each setting that a link can turn on, with its word in the address.
AIDS = (
    ("compare", "compare"),
    ("ladder", "ladder"),
    ("aloud", "aloud"),
    ("four_colours", "colours"),
)
# By seat: the letter that turns its card.
KEYS = ("a", "l", "c", "n")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`seating` and `lang` are empty until the player picks them."""

    muted: bool = False
    speed: str = "normal"
    compare: bool = False
    ladder: bool = False
    aloud: bool = False
    four_colours: bool = False
    letter_keys: bool = True
    seating: str = ""
    lang: str = ""
