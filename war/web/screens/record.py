"""A player's record: stickers, rivals, games won, and their grids of facts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import wins_by_name
from war.model.choices import RIVALS
from war.model.players import GUEST
from war.model.record import STICKERS
from war.web.dom import mascot, portrait
from war.web.screens.grid import add_grid
from war.web.screens.stickers import add_sticker

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.app.report.frames import Games, Record
    from war.text.translator import Translator
    from war.web.dom import Node


class RecordSheet:
    def __init__(self, dialog: Node) -> None:
        self._body = dialog.find(".sheet-body")
        self._drawn: Record | None = None

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        record, words, body = sheet.record, frame.words, self._body
        if record is None or record is self._drawn:
            return
        self._drawn = record
        body.empty()
        _add_people(body, record)
        _add_stickers(body, record, words)
        _add_rivals(body.add("div", "on-offer-tactics"), record, words)
        _add_wins(body, record, words)
        if record.grids:
            body.add("h3", text=words("record.facts"))
        for lesson, grid in record.grids:
            add_grid(body, words, lesson, grid)
        body.focus()


def _add_people(body: Node, record: Record) -> None:
    row = body.add("div", "places")
    for player in record.people:
        is_alone = len(record.people) == 1
        tab = (
            row.add("p", "whose-record") if is_alone else row.add_button("record:" + player.id, "")
        )
        tab.set("aria-pressed", None if is_alone else player == record.player)
        tab.add_markup(portrait(None if player.id == GUEST else player))
        tab.add("bdi", text=player.name)


def _add_stickers(body: Node, record: Record, words: Translator) -> None:
    found = [name for name in STICKERS if name in record.stickers]
    every = found + list(record.stickers_to_find)
    body.add("h3", text=words("record.stickers", found=len(found), all=len(every)))
    book = body.add("ul", "sticker-book")
    for name in every:
        place = book.add("li", "" if name in found else "missing")
        add_sticker(place, name)
        place.add("b", text=words(f"sticker.{name}.name"))
        place.add("small", text=words(f"sticker.{name}.how"))
        if name not in found:
            place.add("span", "unseen", words("record.not_found"))


def _add_rivals(holder: Node, record: Record, words: Translator) -> None:
    holder.add("h3", text=words("start.tactics"))
    table = _add_table(holder, words, ["record.rival", "record.won", "record.lost"])
    for (level, character), counts in zip(RIVALS, record.rivals):
        head = _add_row(table, words, "rival-" + level, counts)
        head.add_markup(mascot(character, "calm"))
        head.add("span", text=words(f"name.mascot.{character}"))


def _add_wins(body: Node, record: Record, words: Translator) -> None:
    is_empty = not record.rivalries and not record.games
    if is_empty and any(any(counts) for counts in record.rivals):
        return
    body.add("h3", text=words("record.by_name"))
    if is_empty:
        body.add("p", text=words("record.none"))
    rivals = body.add("ul", "rivals") if record.rivalries else body
    for rivalry in reversed(record.rivalries):
        item = rivals.add("li", text=wins_by_name(words, rivalry))
        if rivalry.draws:
            item.add("small", text=words("record.draws", count=rivalry.draws))
    for games in record.games:
        _add_games(body, games, words)


def _add_games(body: Node, games: Games, words: Translator) -> None:
    seats = {"three": 3, "four": 4}.get(games.kind, 2)
    title = "start.mode." + games.kind if seats == 2 else f"rule.players.{seats}.label"
    by_seat = [f"name.seat.{seat}" for seat in range(seats)]
    keys = by_seat if games.is_by_seat else ["record.won", "record.lost"]
    table = _add_table(body, words, [title] + keys)
    for length, counts in games.rows:
        name = words("start.tactics" if length == "tactics" else "start.length." + length)
        _add_row(table, words, f"{games.kind}-{length}", counts).text(name)


def _add_table(holder: Node, words: Translator, keys: list[str]) -> Node:
    table = holder.add("table")
    head = table.add("tr")
    for key in keys + ["record.drawn"]:
        head.add("th", text=words(key)).set("scope", "col")
    return table


def _add_row(table: Node, words: Translator, name: str, counts: tuple[int, ...]) -> Node:
    """Returns its heading, to be filled."""
    row = table.add("tr")
    row.set("data-record", name)
    head = row.add("th")
    head.set("scope", "row")
    for count in counts:
        row.add("td", text=words.number(count))
    return head
