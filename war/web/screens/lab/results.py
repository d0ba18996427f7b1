"""What a run comes to, as a card for each question and each set of rules.

Whatever takes a while yields as it goes: see lab_slices.py.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.odds.tally import spans_for
from war.web.dom import mascot
from war.web.screens.lab.chart import Bar, Chart
from war.web.screens.lab.setup import labels_of

if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.odds.experiment import Experiment, Trial
    from war.text.translator import Translator
    from war.web.dom import Node

_FACTS = ("mean", "median", "longest", "wars")
_ROUND_TOPS = (10, 12, 16, 20, 24, 30, 40, 50, 60, 80)
# With fewer hands than this, a share of wins can be out by 18 points and more.
_FEW = 30


class Results:
    def __init__(self, holder: Node, words: Translator, experiment: Experiment) -> None:
        self.words, self._holder, self._experiment = words, holder, experiment
        self._sets = [
            _Set(words, trial, index, len(experiment.trials) > 1)
            for index, trial in enumerate(experiment.trials)
        ]

    def build(self) -> Iterator[bool]:
        holder, words, sets = self._holder, self.words, self._sets
        holder.empty()
        holder.set("data-sets", len(sets))
        self._lengths = [_Lengths(holder, each) for each in sets]
        yield False
        tiles = holder.add("dl", "lab-facts")
        self._facts: list[list[Node]] = [[] for _ in sets]
        self._margins = []
        for name in _FACTS:
            tile = tiles.add("div")
            tile.add("dt", text=words(f"lab.{name}.title"))
            for each, facts in zip(sets, self._facts):
                value = tile.add("dd", f"set-{each.index}")
                each.add_letter(value)
                facts.append(value.add("b"))
                if name == "mean":
                    self._margins.append(value.add("small"))
            if name == "median":
                tile.add("dd").add("small", text=words("lab.median.hint"))
            yield False
        self._wins = [_Wins(holder, each) for each in sets]
        yield False
        self._tops = [_TopCards(holder, each) for each in sets]
        yield from self._laid_out()

    def show(self, games: int) -> Iterator[bool]:
        """The histograms leave room for this many games, so that their bars grow."""
        played = self._experiment.played
        if not played:
            return
        tallies = [each.trial.tally for each in self._sets]
        self._spans = spans_for(tallies)
        yield False
        self._counts = [tally.games_in(self._spans) for tally in tallies]
        top = _round_top(max([max(counts) for counts in self._counts]) * games / played)
        yield False
        for index in range(len(tallies)):
            yield from self._lengths[index].show(self._spans, self._counts[index], top)
            self._show_facts(index)
            self._wins[index].show()
            yield False
            yield from self._tops[index].show()
            yield from self._laid_out()

    def finish(self) -> Iterator[bool]:
        """Tables come last, since one that kept changing could not be read."""
        if not self._experiment.played:
            self._holder.empty()
            return
        for index in range(len(self._sets)):
            yield from self._lengths[index].add_table(self._spans, self._counts[index])
            yield from self._tops[index].add_table()
            yield from self._laid_out()
        buttons = self._holder.add("div", "buttons")
        for each in self._sets:
            button = buttons.add_button("download", "", f"plain repeats set-{each.index}")
            button.set("value", each.index)
            each.add_letter(button)
            button.add("span", text=self.words("lab.download"))

    def _laid_out(self) -> Iterator[bool]:
        """Lay the changes out in a slice of their own, or one frame would have them all to do."""
        yield True
        self._holder.element.getBoundingClientRect()
        yield True

    def _show_facts(self, index: int) -> None:
        words, tally = self.words, self._sets[index].trial.tally
        mean, median, longest, wars = self._facts[index]
        margin = tally.margin() or 0
        places = 2 if margin < 0.1 else 1
        mean.text(words("lab.battles", count=_rounded(tally.mean(), places)))
        margin_text = words("lab.mean.margin", margin=_rounded(margin, places))
        self._margins[index].text(margin_text if tally.games > 1 else "")
        median.text(words("lab.battles", count=_rounded(tally.median(), 1)))
        longest.text(words("lab.battles", count=tally.lengths[-1]))
        wars.text(words("lab.wars.value", count=_rounded(tally.wars / tally.games, 1)))


class _Set:
    """A set of rules. One of two goes by its letter, as well as its colour."""

    def __init__(self, words: Translator, trial: Trial, index: int, is_one_of_two: bool) -> None:
        self.words, self.trial, self.index = words, trial, index
        self._is_one_of_two = is_one_of_two

    def add_letter(self, holder: Node) -> None:
        if self._is_one_of_two:
            letter = holder.add("span", "letter", self.words(f"lab.set.{self.index}.letter"))
            letter.set("role", "img")
            letter.set("aria-label", self.words(f"lab.set.{self.index}.name"))

    def add_card(self, holder: Node, kind: str, title: str) -> Node:
        card = holder.add("div", f"lab-card {kind} set-{self.index}")
        heading = card.add("h3")
        self.add_letter(heading)
        heading.add("span", text=title)
        return card

    def percent(self, part: int, whole: int, places: int = 0) -> str:
        return self.words("lab.percent", percent=_rounded(100 * part / whole, places))


class _Lengths:
    def __init__(self, holder: Node, rule_set: _Set) -> None:
        self._words = words = rule_set.words
        title = words("lab.lengths.title")
        card = rule_set.add_card(holder, "lengths", title)
        chips = card.add("p", "chips")
        for text in labels_of(words, rule_set.trial.rules):
            chips.add("span", text=text)
        self._chart = Chart(card, title, words("lab.lengths.axis"), words("lab.lengths.games"))
        card.add("small", text=words("lab.lengths.hint"))

    def show(self, spans: list[tuple[int, int]], counts: list[int], top: int) -> Iterator[bool]:
        number = self._words.number
        width = spans[0][1] - spans[0][0] + 1
        every = 1 if len(spans) <= 6 else 2 if len(spans) <= 10 else 5
        labels = ["" if least // width % every else number(least) for least, _ in spans]
        # A bar of several lengths has its label at its edge, as on a ruler.
        kinds = ["" if width == 1 else "span"] * len(spans)
        least, most = spans[-1]
        if most - least >= width:
            near = min(len(spans), (every + 1) // 2 + 1)
            labels[-near:] = [""] * near
            labels[-1], kinds[-1] = number(least) + "+", "rest"
        bars = [
            Bar(count / top, text, "", kind) for count, text, kind in zip(counts, labels, kinds)
        ]
        return self._chart.show(bars, number(top), number(top // 2))

    def add_table(self, spans: list[tuple[int, int]], counts: list[int]) -> Iterator[bool]:
        words, rows = self._words, []
        for (least, most), count in zip(spans, counts):
            span = words("lab.lengths.span", least=least, most=most)
            rows.append([words.number(least) if least == most else span, words.number(count)])
        return self._chart.add_table([words("lab.lengths.axis"), words("lab.lengths.games")], rows)


class _Wins:
    def __init__(self, holder: Node, rule_set: _Set) -> None:
        self._set, words = rule_set, rule_set.words
        card = rule_set.add_card(holder, "wins", words("lab.wins.title"))
        strip = card.add("div", "shares")
        strip.set("dir", "ltr")
        table = card.add("table")
        table.set("aria-label", words("lab.wins.title"))
        self._rows = []
        for seat in list(range(rule_set.trial.rules.players)) + [None]:
            row = table.add("tr")
            head = row.add("th")
            head.set("scope", "row")
            head.add_markup('<i class="draw"></i>' if seat is None else mascot(seat, "calm"))
            head.add("span", text=words("lab.wins.draws" if seat is None else f"name.seat.{seat}"))
            share = strip.add("i", "draw" if seat is None else f"colour-{seat}")
            cell = row.add("td")
            self._rows.append((share, cell.add("b"), cell.add("small")))

    def show(self) -> None:
        tally = self._set.trial.tally
        for (share, percent, games), count in zip(self._rows, tally.wins + [tally.draws]):
            share.style(f"width:{100 * count / tally.games:.1f}%")
            games.text(self._set.words("lab.games", count=count))
            percent.text(self._set.percent(count, tally.games, 1))


class _TopCards:
    def __init__(self, holder: Node, rule_set: _Set) -> None:
        self._set, self._top, words = rule_set, rule_set.trial.top_cards, rule_set.words
        title, self._axis = (words(f"lab.top.{self._top.rank}.{key}") for key in ("title", "axis"))
        card = rule_set.add_card(holder, "top-cards", title)
        self._chart = Chart(card, title, self._axis)
        card.add("small", text=words("lab.top.hint"))
        self._few = card.add("small", text=words("lab.top.few"))

    def show(self) -> Iterator[bool]:
        percent, bars = self._set.percent, []
        for count, (dealt, won) in enumerate(zip(self._top.dealt, self._top.won)):
            above = percent(won, dealt) if dealt else "?"
            bars.append(Bar(won / (dealt or 1), str(count), above, "few" if dealt < _FEW else ""))
        self._few.show(any(bar.kind and bar.height for bar in bars))
        return self._chart.show(bars, percent(1, 1), percent(1, 2))

    def add_table(self) -> Iterator[bool]:
        words, rows = self._set.words, []
        for count, (dealt, won) in enumerate(zip(self._top.dealt, self._top.won)):
            share = self._set.percent(won, dealt) if dealt else words("lab.top.never")
            rows.append([str(count), words.number(dealt), share])
        return self._chart.add_table(
            [self._axis, words("lab.top.dealt"), words("lab.top.won")], rows
        )


def _rounded(value: float, places: int) -> float:
    """A whole number comes back as an int, which takes the plural form of one."""
    rounded = round(value, places)
    return int(rounded) if rounded == int(rounded) else rounded


def _round_top(tallest: float) -> int:
    tops = (top * 10**power for power in range(6) for top in _ROUND_TOPS)
    return int(next(top for top in tops if top >= tallest))
