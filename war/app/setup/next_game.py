"""The one owner of the next game's choices. It keeps the address and the memory of them true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.setup import links
from war.app.setup.address import fields_of
from war.model.choices import Choices, is_same_lesson, todays_deal, without_deal

if TYPE_CHECKING:
    from war.app.setup.address import Address, Fields
    from war.store.storage import Storage

_KEY = "choices"


class NextGame:
    """A link's game `is_on_offer` until it is played, or the player chooses another.

    Until then, `unused` says what was ignored in the link, and `bad_part` names any part of it
    that is too wrong for another game to be dealt in its place. A lesson that asks who is playing
    `is_for_a_class` until it is changed.
    """

    def __init__(self, storage: Storage, address: Address, first: Fields, day: str) -> None:
        self._storage, self._address, self._day = storage, address, day
        self._first = without_deal(links.chosen(Choices(), first))
        self.choices = self._meaning(self.remembered())
        self.unused = links.unused_in(address.fields, self.choices)
        self.bad_part = links.bad_part_of(address.fields)
        if self.bad_part not in ("", "deal"):
            self.choices = Choices()
        self.is_on_offer = links.names_a_choice(address.fields) and not self.bad_part
        self.invited = self.choices
        is_asking = links.is_on(address.fields, "who") or not links.is_on(address.fields, "start")
        is_lesson = self.choices.lesson is not None and not self.choices.is_apart
        self.is_for_a_class = self.is_on_offer and is_lesson and is_asking

    @property
    def is_link_bad(self) -> bool:
        return bool(self.bad_part)

    def remembered(self) -> Choices:
        text = self._storage.read(_KEY)
        return (
            without_deal(links.linked(Choices(), fields_of(text[:1000]))) if text else self._first
        )

    def choose(self, choices: Choices) -> None:
        """The player has changed something, so a reload must not deal or ask as the link did."""
        self._adopt(choices)
        self._address.edit({"start": "", "who": ""})
        self.invited, self.is_for_a_class = choices, False

    def offer(self, choices: Choices) -> None:
        """The same lesson for the next player, on the class's code if there was one."""
        self.choose(self.invited if is_same_lesson(self.invited, choices) else choices)
        self._address.edit({"who": "1"})
        self.is_on_offer = self.is_for_a_class = True

    def seat(self, choices: Choices) -> None:
        """This game has come to the table. A link's other game waits its turn.

        One child's practice leaves the lesson as it was set, for the next.
        """
        if choices == self.choices or not (
            self.is_on_offer or is_same_lesson(choices, self.choices)
        ):
            self._adopt(choices)

    def clear_table(self) -> None:
        """A deal code, and a seat that was borrowed for playing apart, end with their game."""
        if not self.is_on_offer:
            self._adopt(self.remembered() if self.choices.is_apart else without_deal(self.choices))

    def _meaning(self, remembered: Choices) -> Choices:
        fields = self._address.fields
        is_today = links.is_on(fields, "today")
        return todays_deal(self._day) if is_today else links.linked(remembered, fields)

    def _adopt(self, choices: Choices) -> None:
        """Tactics is never remembered, so that the common game stays one tap away."""
        kept = without_deal(choices)
        is_kept = not (choices.is_apart or choices.rules.hand)
        is_stored = is_kept and self._storage.write(_KEY, links.query_of(kept))
        is_named = links.names_a_game(self._address.fields)
        # Whatever the address leaves unsaid comes from what is stored.
        is_whole = is_stored and (is_named or kept == choices)
        is_today = links.is_on(self._address.fields, "today")
        is_true = (is_whole or is_today) and self._meaning(kept) == choices
        if self.unused or self.bad_part or not is_true:
            fields = dict.fromkeys(links.CHOICE_NAMES, "")
            fields.update({each.name: "" for each in self.unused})
            # A bookmark of today's deal is tomorrow's too.
            is_daily = choices == todays_deal(self._day)
            fields.update({"today": "1"} if is_daily else fields_of(links.query_of(choices)))
            self._address.edit(fields)
        self.choices, self.unused, self.bad_part, self.is_on_offer = choices, [], "", False
