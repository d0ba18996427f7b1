"""Gathers what there is to tell the player between one frame and the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues, narration

if TYPE_CHECKING:
    from war.app.play.match import Match
    from war.text.commentary import Commentary
    from war.text.translator import Translator

# A notice at the table stays for this many battles, so that it needs no timer.
NOTICE_BATTLES = 2


class Bulletin:
    """`fresh_notices` is where others put the catalogue keys of what the player must be told."""

    def __init__(self, fresh_notices: list[str]) -> None:
        self._fresh = fresh_notices
        self._notices: list[str] = []
        self._notices_until = 0
        self._speech: list[str] = []
        self._aloud: list[str] = []

    def say(self, *sentences: str) -> None:
        """For a screen reader."""
        self._speech += list(sentences)

    def narrate(self, commentary: Commentary, match: Match, cue: object, is_hurried: bool) -> None:
        scene = match.board.scene()
        if isinstance(cue, cues.Asked) and match.question is not None:
            spoken = aloud = narration.asking(
                commentary, match.question, scene, match.choices.rules
            )
        else:
            spoken = narration.announcement(commentary, cue, scene, is_hurried)
            aloud = "" if is_hurried else narration.aloud(commentary, cue)
        self._speech.append(spoken)
        self._aloud.append(aloud)

    def drop_notices(self) -> None:
        self._notices = []

    def notices(self, words: Translator, battles: int | None) -> list[str]:
        """Those to show now. `battles` is None away from the table. A fresh one is spoken too."""
        if self._fresh:
            self._notices += [key for key in self._fresh if key not in self._notices]
            self._notices_until = (battles or 0) + NOTICE_BATTLES
            self._speech = [words(key) for key in self._fresh] + self._speech
            del self._fresh[:]
        elif battles is not None and battles >= self._notices_until:
            self._notices = []
        return [words(key) for key in self._notices]

    def take_speech(self) -> tuple[str, str]:
        """For a screen reader, and for the device's voice."""
        speech, aloud, self._speech, self._aloud = self._speech, self._aloud, [], []
        return _joined(speech), _joined(aloud)


def _joined(sentences: list[str]) -> str:
    return " ".join([sentence for sentence in sentences if sentence])
