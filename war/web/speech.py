"""Spoken words: the live region for screen readers, and the device's voice for learners."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import bridge, callback, window
from war.web.dom import by_id

if TYPE_CHECKING:
    from collections.abc import Callable

    from war.app.frame import Frame

# Apple lists its joke voices among the real ones: by these addresses, or else by these names.
_NOVELTY_FAMILIES = ("com.apple.eloquence", "com.apple.speech.synthesis.voice.")
_NOVELTIES = (
    "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,"
    "Grandpa,Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,Rocko,Sandy,"
    "Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox"
)


class Announcer:
    def __init__(self) -> None:
        self._region = by_id("announcer").element
        self._last = ""

    def say(self, sentence: str) -> None:
        if sentence:
            # A screen reader passes over text that has not changed, so a repeat gains a space.
            self._last = sentence + "\u00a0" if sentence == self._last else sentence
            self._region.textContent = self._last


class Voice:
    def __init__(self) -> None:
        self._is_primed = self._is_speaking = False

    def watch(self, listener: Callable[[Any], None]) -> None:
        """A browser lists no voices until some time after it is first asked."""
        bridge.onVoices(callback(listener))

    def find(self, code: str) -> Any:
        """The best real voice of this language on the device, or None."""
        # Elsewhere, a voice that is not local would send the words to a server.
        trusts_any = "Android" in window.navigator.userAgent
        wanted, region = code.lower().split("-")[0], window.navigator.language.lower()
        voices, best, best_merit = bridge.voices(), None, (False, False, False, False)
        for index in range(voices.length):
            voice = voices[index]
            tag = bridge.plainTag(voice.lang)
            is_usable = tag.split("-")[0] == wanted and (voice.localService or trusts_any)
            merit = (True, voice.localService, tag == region, getattr(voice, "default", False))
            if is_usable and not _is_novelty(voice) and merit > best_merit:
                best, best_merit = voice, merit
        return best

    def wake(self, frame: Frame) -> None:
        """iOS speaks only after a first utterance inside a gesture."""
        if frame.settings.aloud and not self._is_primed:
            self._is_primed = self._utter("", frame)

    def say(self, frame: Frame) -> None:
        is_hushed = frame.is_silent or frame.state in ("setup", "paused")
        if self._is_speaking and (is_hushed or frame.aloud):
            self._is_speaking = False
            bridge.call(window.speechSynthesis, "cancel")
        if frame.aloud and not is_hushed:
            self._is_speaking = self._utter(frame.aloud, frame)
        elif frame.settings.aloud and not self._is_primed:
            bridge.voices()

    def _utter(self, sentence: str, frame: Frame) -> bool:
        voice = self.find(frame.words.code)
        if voice is not None:
            utterance = window.SpeechSynthesisUtterance.new(sentence)
            utterance.voice, utterance.lang = voice, bridge.plainTag(voice.lang)
            bridge.call(window.speechSynthesis, "speak", utterance)
        return voice is not None


def _is_novelty(voice: Any) -> bool:
    address = getattr(voice, "voiceURI", "")
    if address.startswith(_NOVELTY_FAMILIES[0]):
        return True
    # Under the second address are a few real voices too, whose names are not translated.
    name = address.split(".")[-1] if address.startswith(_NOVELTY_FAMILIES[1]) else voice.name
    return name.split(" (")[0].replace(" ", "") in _NOVELTIES.replace(" ", "").split(",")
