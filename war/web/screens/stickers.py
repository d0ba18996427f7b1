"""The stickers' pictures, which are fetched when one is first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.dom import by_id

if TYPE_CHECKING:
    from war.web.dom import Node


def add_sticker(holder: Node, name: str) -> None:
    sheet = by_id("record").find("[data-stickers]").element.getAttribute("data-stickers")
    holder.add_markup('<img class="sticker" alt="">').set("src", f"{sheet}#{name}")
