"""How a game went: its marks, its rival's last word, its stickers, its chart and its figures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import wins_by_name
from war.model.choices import COMPUTER
from war.web.dom import mascot
from war.web.screens.end.chart import chart

if TYPE_CHECKING:
    from war.app.frame import Ending, Frame, Table
    from war.web.dom import Node


def tell_story(story: Node, frame: Frame, table: Table, ending: Ending) -> None:
    words = frame.words
    story.empty()
    if ending.scores:
        from war.web.screens.end.marks import add_marks

        add_marks(story, frame)
    if frame.choices.rules.hand and COMPUTER in frame.choices.players:
        _add_last_word(story, frame, ending.outcome.winner)
    for name in ending.stickers:
        _add_sticker(story, name, words("end.sticker", name=words(f"sticker.{name}.name")))
    _add_chart(story, frame, ending)
    figures = story.add("p", "chips")
    figures.add("span", text=words("end.battles", count=table.scene.battles))
    figures.add("span", text=words("end.wars", count=sum(ending.story.wars)))
    figures.add("span", text=words("end.haul", cards=ending.story.biggest_haul))
    if ending.rivalry is not None:
        story.add("p", "rivalry", words("end.rivalry", counts=wins_by_name(words, ending.rivalry)))


def _add_last_word(story: Node, frame: Frame, winner: int | None) -> None:
    seat = frame.choices.players.index(COMPUTER)
    result = "drew" if winner is None else "won" if winner == seat else "lost"
    line = story.add("p", "last-word")
    line.add_markup(mascot(frame.characters[seat], "gasp" if result == "lost" else "cheer"))
    line.add("q", text=frame.words(f"rival.{frame.choices.rival}.{result}"))


def _add_sticker(story: Node, name: str, sentence: str) -> None:
    from war.web.screens.stickers import add_sticker

    line = story.add("p", "new-sticker")
    add_sticker(line, name)
    line.add("b", text=sentence)


def _add_chart(story: Node, frame: Frame, ending: Ending) -> None:
    commentary, figure = frame.commentary, story.add("div", "chart")
    most = commentary.counts([max(row) for row in ending.story.held])
    figure.set("role", "img")
    figure.set("aria-label", frame.words("end.chart", counts=most))
    figure.add_markup(chart(ending.story, frame.characters))
    key = figure.add("div", "key")
    for seat, held in enumerate(ending.held):
        count = frame.words("record.wins", name=commentary.listed([seat]), wins=held)
        key.add("span", f"colour-{frame.characters[seat]}", count)
