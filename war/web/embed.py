"""Messages to the page that embeds the game."""

from __future__ import annotations

import json
from typing import Any

from war.web.browser import host, is_embedded


def post(event: str, **details: Any) -> None:
    if is_embedded:
        host.post(json.dumps(dict(details, source="war", event=event)))


def post_change(before: str, after: str) -> None:
    """Tell of going into or out of `paused`."""
    if before != after and "paused" in (before, after):
        post("pause" if after == "paused" else "resume")
