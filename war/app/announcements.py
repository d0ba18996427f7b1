"""Gathers what there is to show and tell the player between one frame and the next."""

from __future__ import annotations

from typing import NamedTuple

# A notice at the table stays for this many battles, so that it needs no timer.
NOTICE_BATTLES = 2


class News(NamedTuple):
    """For motion and sound, for a screen reader, and for the device's voice."""

    cues: tuple[object, ...]
    speech: str
    aloud: str


class Announcements:
    def __init__(self) -> None:
        self.cues: list[object] = []
        self._speech: list[str] = []
        self._aloud: list[str] = []
        self._notices: list[str] = []
        # The battle at which they go. None until a frame has shown the newest.
        self._notices_until: int | None = None

    def say(self, *sentences: str) -> None:
        """For a screen reader."""
        self._speech += [sentence for sentence in sentences if sentence]

    def say_aloud(self, sentence: str) -> None:
        self._aloud += [sentence] * bool(sentence)

    def post(self, sentence: str) -> None:
        """A notice, which is both shown and said."""
        self._notices += [sentence] * (sentence not in self._notices)
        self._notices_until = None
        self._speech.insert(0, sentence)

    def turn_page(self) -> None:
        """Another screen has come. Only a notice that nobody has seen yet follows it."""
        if self._notices_until is not None:
            self._notices = []
        self.cues = []

    def notices(self, battles: int) -> list[str]:
        if self._notices_until is None:
            self._notices_until = battles + NOTICE_BATTLES
        elif battles >= self._notices_until:
            self._notices = []
        return self._notices

    def take_news(self) -> News:
        speech, aloud = " ".join(self._speech), " ".join(self._aloud)
        news = News(cues=tuple(self.cues), speech=speech, aloud=aloud)
        self.cues, self._speech, self._aloud = [], [], []
        return news
