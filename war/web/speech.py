"""Spoken words: the live region for screen readers, and the device's voice for learners."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import host, window

if TYPE_CHECKING:
    from war.web.dom import Node


class Announcer:
    def __init__(self, root: Node) -> None:
        self._region = root.find("#announcer").element
        self._last = ""

    def say(self, sentence: str) -> None:
        # A screen reader passes over text that has not changed, so a repeat gains a space.
        self._last = sentence + "\u00a0" if sentence == self._last else sentence
        self._region.textContent = self._last


def local_voice() -> Any:
    """An English voice on the device, or None. Any other would send the words to a server."""
    voices = host.voices()
    for index in range(voices.length):
        voice = voices[index]
        if voice.localService and voice.lang.startswith("en"):
            return voice
    return None


def say_aloud(words: str) -> None:
    voice = local_voice()
    if voice is not None:
        utterance = window.SpeechSynthesisUtterance.new(words)
        utterance.voice = voice
        utterance.lang = voice.lang
        hush()
        host.call(window.speechSynthesis, "speak", utterance)


def hush() -> None:
    host.call(window.speechSynthesis, "cancel")
