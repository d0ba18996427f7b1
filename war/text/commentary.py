"""What is said of a game, in the voice of the seat that it is about."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.text.cards import spoken, value_written, written

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.engine.cards import Card
    from war.engine.events import Battle, Outcome, WarDeclared
    from war.engine.rules import Rules
    from war.engine.scoring import Comparison
    from war.text.translator import Translator


class Commentary:
    """`names` are by seat. A lone person at the table is spoken to as `you`.

    `computer` is the seat that is called the computer, which in a sentence may need an article.
    """

    def __init__(
        self,
        words: Translator,
        rules: Rules,
        names: Sequence[str],
        you: int | None,
        computer: int | None = None,
    ) -> None:
        self.words = words
        self.names = tuple(names)
        self.rules = rules
        self.you = you
        self._in_sentences = [words.isolated(name) for name in names]
        self._subjects = list(self._in_sentences)
        if computer is not None:
            self._subjects[computer] = words("name.computer_as_subject")

    def about(self, seat: int, key: str, **fields: Any) -> str:
        voice = "you" if seat == self.you else "named"
        return self.words(f"{key}.{voice}", name=self._subjects[seat], **fields)

    def listed(self, seats: Sequence[int]) -> str:
        return self.words.listed([self._in_sentences[seat] for seat in seats])

    def lead(self, standing: Sequence[int]) -> str:
        most = max(standing)
        leaders = [seat for seat, held in enumerate(standing) if held == most]
        if len(leaders) == len(standing):
            return self.words("say.level", own=most)
        if len(leaders) > 1:
            return self.words("say.share_lead", names=self.listed(leaders), own=most)
        return self.about(leaders[0], "say.leads", own=most, other=sorted(standing)[-2])

    def counts(self, held: Sequence[int]) -> str:
        return self.words.scores(self.names, held)

    def working(self, cards: Sequence[Card], is_solved: bool) -> str:
        """The line under a seat's cards, if they need one."""
        score = self.rules.score
        return "" if score == "rank" else written(self.words, score, cards, is_solved)

    def value_label(self, comparison: Comparison, at: int) -> str:
        """What stands for one place of a comparison, where that is written with signs."""
        return value_written(self.words, self.rules, comparison, at)

    def shows(self, seat: int, cards: Sequence[Card], is_solved: bool = True) -> str:
        return self.about(
            seat, "say.shows", cards=spoken(self.words, self.rules.score, cards, is_solved)
        )

    def all_shown(self, comparison: Comparison) -> str:
        return " ".join([self.shows(*each) for each in zip(comparison.seats, comparison.cards)])

    def compared(self, comparison: Comparison) -> str:
        """Such as "Nine beats five." or "Two kings.": what a child would say of the cards."""
        cards, values, best = comparison.cards, comparison.values, comparison.best
        if len(cards) > 2 or self.rules.score != "rank":
            sentences = [self.all_shown(comparison)]
            if len(best) > 1:
                sentences.append(self.words("say.tie", names=self.listed(best)))
            return " ".join(sentences)
        if values[0] == values[1]:
            return self.words(f"rank.{cards[0][0].rank}.pair")
        won = comparison.seats.index(best[0])
        high = self.words(f"rank.{cards[won][0].rank}.beats")
        return self.words(
            "say.beats", winner=high, loser=self.words(f"rank.{cards[1 - won][0].rank}.beaten")
        )

    def war(self, war: WarDeclared) -> str:
        sentences = [
            self.compared(war.comparison),
            self.words("say.war_again" if war.number > 1 else "say.war"),
        ]
        if not any(seat in war.fighters for seat in war.comparison.best):
            sentences.append(self.words("caption.others_fight"))
        if self.rules.players > 2 and war.fighters != war.comparison.best:
            sentences.append(self.words("say.fighters", names=self.listed(war.fighters)))
        return " ".join(sentences)

    def verdict(self, battle: Battle) -> str:
        """Such as "Nine beats five. You take 2. You lead 28 to 24."."""
        sentences = [self.compared(battle.comparison)]
        if battle.winner is None:
            sentences.append(self.words("say.taken_back"))
        else:
            if len(battle.comparison.best) > 1:
                sentences.append(self.about(battle.winner, "say.alone"))
            sentences.append(self.about(battle.winner, "say.takes", count=battle.cards))
        return " ".join(sentences + [self.lead(battle.held)])

    def recollection(self, battle: Battle) -> str:
        """A verdict that stands alone, in the list of recent battles."""
        wars = battle.wars_fought
        opening = self.words("say.after_wars", count=wars) + " " if wars else ""
        return opening + self.verdict(battle)

    def result(self, outcome: Outcome, held: Sequence[int]) -> tuple[str, str]:
        """The headline, and the count or the cause."""
        winner = outcome.winner
        headline = self.words("end.draw") if winner is None else self.about(winner, "end.wins")
        if outcome.reason == "endless":
            return headline, self.words("end.endless")
        if winner is not None and outcome.reason != "more-cards":
            detail = self.words("end.all_cards", count=held[winner])
            if outcome.reason == "out-in-war":
                detail = self.about(winner, "say.alone") + " " + detail
            return headline, detail
        is_many = len(held) > 2
        detail = (
            self.words("end.counts", counts=self.counts(held)) if is_many else self.margin(held)
        )
        # A full game is counted up only at its limit.
        if self.rules.battle_limit is not None:
            detail = self.words("end.limit", count=self.rules.battle_limit) + " " + detail
        return headline, detail

    def margin(self, held: Sequence[int]) -> str:
        """The most cards, against the next most."""
        other, most = sorted(held)[-2:]
        key = "end.equal_cards" if most == other else "end.more_cards"
        return self.words(key, count=most, other=other)
