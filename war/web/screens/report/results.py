"""Marks, as the report shows them. Whatever is long yields as it goes: see war/web/slices.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.report.summary import needs_help
from war.learn.plan import NAMES
from war.model.marks import CARDS
from war.model.players import GUEST
from war.text.lessons import question_written
from war.web.browser import bridge
from war.web.dom import portrait
from war.web.screens.grid import add_grid
from war.web.table.quiz.maths import add_maths

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from war.app.report.frames import Child, Overview, Result
    from war.model.players import Player
    from war.text.translator import Translator
    from war.web.dom import Node

_MOST_IN_NEED = 12


def date_in_words(words: Translator, day: str) -> str:
    return str(bridge.date(day)) if day else words("report.undated")


def add_overview(holder: Node, words: Translator, overview: Overview) -> Iterator[bool]:
    if not overview.lessons:
        holder.add("p", "nothing", words("report.no_marks" if overview.rows else "report.nobody"))
    else:
        yield from _add_needs(holder.add("div", "report-card"), words, overview)
    if overview.troubles:
        yield from _add_troubles(holder.add("div", "report-card"), words, overview)
    if overview.rows:
        yield from _add_table(holder.add("div", "report-card whole"), words, overview)


def add_child(holder: Node, words: Translator, child: Child) -> Iterator[bool]:
    card = holder.add("div", "report-card whole")
    card.add("h3", text=words("report.games"))
    games = card.add("ul", "report-list") if child.games else card
    for game in child.games:
        item = games.add("li")
        item.add("b", text=_lesson_name(words, game.lesson))
        item.add("small", text=date_in_words(words, game.day))
        _add_score(item, words, game)
        _add_facts(item, words, game.missed)
        yield False
    if not child.games:
        card.add("p", text=words("report.no_marks"))
    for lesson, grid in child.grids:
        add_grid(holder.add("div", "report-card"), words, lesson, grid)
        yield True


def _add_needs(card: Node, words: Translator, overview: Overview) -> Iterator[bool]:
    card.add("h3", text=words("report.needs.title"))
    card.add("p", "line", words("report.needs.line" if overview.in_need else "report.needs.none"))
    items = card.add("ul", "report-list") if overview.in_need else card
    for row in overview.in_need[:_MOST_IN_NEED]:
        item, result = items.add("li"), row.results[0]
        _add_name(item, row.player)
        item.add("span", text=_lesson_name(words, result.lesson))
        _add_score(item, words, result)
        _add_facts(item, words, result.missed)
        yield False
    if len(overview.in_need) > _MOST_IN_NEED:
        more = len(overview.in_need) - _MOST_IN_NEED
        card.add("p", "line", words("report.needs.more", number=more))


def _add_troubles(card: Node, words: Translator, overview: Overview) -> Iterator[bool]:
    card.add("h3", text=words("report.troubles.title"))
    card.add("p", "line", words("report.troubles.line"))
    items = card.add("ul", "report-list")
    for trouble in overview.troubles:
        item = items.add("li")
        item.add("b", text=_lesson_name(words, trouble.lesson))
        ways = item.add("span", "ways")
        ways.add("a", "link", words("end.practise")).set("href", "?" + trouble.query)
        ways.add_button("set:" + trouble.query, words("start.share"), "link on-offer-share")
        chips = _add_facts(item, words, [fact for fact, _ in trouble.facts])
        for chip, (_, children) in zip(chips, trouble.facts):
            chip.add("small", text=words.number(children))
        yield False


def _add_table(card: Node, words: Translator, overview: Overview) -> Iterator[bool]:
    card.add("h3", text=words("report.table"))
    scroller = card.add_markup('<div class="scroller" tabindex="0" role="group"></div>')
    scroller.set("aria-label", words("report.table"))
    table = scroller.add("table")
    head, body = table.add("thead").add("tr"), table.add("tbody")
    for text in [words("report.name")] + [_lesson_name(words, it) for it in overview.lessons]:
        head.add("th", text=text).set("scope", "col")
    for row in overview.rows:
        line, results = body.add("tr"), {result.lesson: result for result in row.results}
        _add_name(line.add_markup('<th scope="row"></th>'), row.player)
        for lesson in overview.lessons:
            cell = line.add("td")
            if lesson in results:
                _add_score(cell, words, results[lesson])
                cell.add("small", text=date_in_words(words, results[lesson].day))
        yield False


def _add_name(holder: Node, player: Player) -> None:
    button = holder.add_button("child:" + player.id, "", "child")
    button.add_markup(portrait(None if player.id == GUEST else player))
    button.add("bdi", text=player.name)


def _add_score(holder: Node, words: Translator, result: Result) -> None:
    text = words("record.score", right=result.right, asked=result.asked)
    score = holder.add("span", "mark low" if needs_help(result) else "mark", text)
    score.style(f"--share:{100 * result.right // result.asked}%")
    if needs_help(result):
        score.add("span", "unseen", " " + words("report.needs.title"))


def _add_facts(holder: Node, words: Translator, questions: Sequence[str]) -> list[Node]:
    row = holder.add("div", "facts-missed")
    chips = [row.add("span") for _ in questions]
    for chip, question in zip(chips, questions):
        add_maths(chip, question_written(words, question, True))
    return chips


def _lesson_name(words: Translator, lesson: str) -> str:
    return words("learn.lesson." + lesson) if lesson in NAMES + (CARDS,) else lesson
