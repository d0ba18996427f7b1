"""The record: wins by name and by kind of game, the sticker book, and learners' scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import name_of, wins_by_name
from war.model.record import LENGTHS, SIDES, STICKERS
from war.web.screens.stickers import add_sticker

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.model.record import Record
    from war.text.translator import Translator
    from war.web.dom import Node


class RecordSheet:
    def __init__(self, dialog: Node) -> None:
        self._body = dialog.find(".sheet-body")
        self._drawn: object = None

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        record, words, body = sheet.record, frame.words, self._body
        if record is None or (record, words) == self._drawn:
            return
        self._drawn = record, words
        had_focus = body.has_focus()
        body.empty()
        _add_stickers(body, record, words)
        _add_wins(body, record, words)
        if record.scores:
            _add_scores(body, record, words)
        if had_focus:
            body.focus()


def _add_stickers(body: Node, record: Record, words: Translator) -> None:
    found = [name for name in STICKERS if name in record.stickers]
    body.add("h3", text=words("record.stickers", found=len(found), all=len(STICKERS)))
    book = body.add("ul", "sticker-book")
    for name in STICKERS:
        place = book.add("li", "" if name in found else "missing")
        add_sticker(place, name)
        place.add("b", text=words(f"sticker.{name}.name"))
        place.add("small", text=words(f"sticker.{name}.how"))
        if name not in found:
            place.add("span", "unseen", words("record.not_found"))


def _add_wins(body: Node, record: Record, words: Translator) -> None:
    body.add("h3", text=words("record.by_name"))
    if not any(any(counts) for counts in record.rows.values()):
        body.add("p", text=words("record.none"))
        return
    rivals = body.add("ul", "rivals") if record.rivals else body
    for rivalry in reversed(record.rivals):
        item = rivals.add("li", text=wins_by_name(words, rivalry))
        if rivalry.draws:
            item.add("small", text=words("record.draws", count=rivalry.draws))
    for kind, sides in SIDES:
        if any(any(record.rows[f"{kind}-{length}"]) for length in LENGTHS):
            _add_table(body.add("table"), record, words, kind, sides)
    body.add_button("reset", words("record.reset"))


def _add_table(table: Node, record: Record, words: Translator, kind: str, sides: int) -> None:
    title = "start.mode." + kind if sides == 2 else f"rule.players.{sides}.label"
    keys = (
        ["record.won", "record.lost"]
        if kind == "computer"
        else [f"name.seat.{s}" for s in range(sides)]
    )
    head = table.add("tr")
    for key in [title] + keys + ["record.drawn"]:
        head.add("th", text=words(key)).set("scope", "col")
    for length in LENGTHS:
        row = table.add("tr")
        row.set("data-record", f"{kind}-{length}")
        row.add("th", text=words("start.length." + length)).set("scope", "row")
        for count in record.rows[f"{kind}-{length}"]:
            row.add("td", text=words.number(count))


def _add_scores(body: Node, record: Record, words: Translator) -> None:
    body.add("h3", text=words("record.scores"))
    body.add("p", text=words("record.scores_line"))
    for player, kind, scores in reversed(record.scores):
        title = body.add("h4")
        title.add("bdi", text=name_of(words, player))
        title.add("small", text=words("learn.lesson." + kind))
        games = body.add("ol", "scores")
        for right, asked in scores:
            game = games.add("li", text=words("record.score", right=right, asked=asked))
            game.style(f"--share:{100 * right // max(1, asked)}%")
    body.add_button("clear", words("record.clear"))
