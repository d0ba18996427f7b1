"""Paper and downloads. A frame may refuse either without a word, so the game says it."""

from __future__ import annotations

from typing import Any

from war.app import commands
from war.web.browser import bridge, callback, is_embedded
from war.web.outbox import send

_on_refusal = callback(lambda: send(commands.Tell(key="notice.no_print")))


def print_page() -> None:
    bridge.print(_on_refusal)


def download(name: str, media_type: str, parts: Any) -> None:
    """`parts` is a JavaScript array of text."""
    bridge.download(name, media_type, parts)
    if is_embedded:
        send(commands.Tell(key="notice.download_in_frame"))
