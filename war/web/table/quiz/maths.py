"""Sums and fractions as the page shows them: left to right in every language, and stacked."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.web.dom import Node


def escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def maths(text: str) -> str:
    """The markup of such as "3/4 > 2/3". Any text stays text."""
    parts = []
    for part in escaped(text).split(" "):
        top, _, bottom = part.partition("/")
        stacked = (
            f'<span class="fraction"><i>{top}</i><i class="unseen">/</i><i>{bottom}</i></span>'
        )
        parts.append(stacked if top.isdigit() and bottom.isdigit() else part)
    return f'<span class="maths">{" ".join(parts)}</span>'


def add_maths(holder: Node, text: str) -> Node:
    return holder.add_markup(maths(text))
