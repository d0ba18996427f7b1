"""Paper and downloads. A frame may refuse either without a word, so the game says it."""

from __future__ import annotations

from war.app import commands
from war.web.browser import bridge, callback, is_embedded
from war.web.outbox import send

_on_refusal = callback(lambda: send(commands.Tell(key="notice.no_print")))


def print_page() -> None:
    bridge.print(_on_refusal)


class TextFile:
    """Kept by the browser, since a Python's heap never shrinks."""

    def __init__(self, media_type: str, *parts: str) -> None:
        self._file = bridge.newFile(media_type)
        for part in parts:
            self.add(part)

    def add(self, part: str) -> None:
        self._file.add(part)

    def download(self, name: str) -> None:
        self._file.download(name)
        if is_embedded:
            send(commands.Tell(key="notice.download_in_frame"))
