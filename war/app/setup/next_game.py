"""The one owner of the next game's choices. It keeps the address and the memory of them true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.setup import links
from war.app.setup.address import fields_of
from war.model.choices import Choices, without_deal

if TYPE_CHECKING:
    from war.app.setup.address import Address, Fields
    from war.store.storage import Storage

_KEY = "choices"


class NextGame:
    """A link's game `is_on_offer` until it is played, or the player chooses another.

    Until then, `unused` and `is_link_bad` say what was wrong with the link.
    """

    def __init__(self, storage: Storage, address: Address, first_choices: Fields) -> None:
        self._storage, self._address = storage, address
        self._first = links.chosen(Choices(), first_choices)
        self.choices = links.linked(self._remembered(), address.fields)
        self.is_on_offer = links.names_a_choice(address.fields)
        self.unused = links.unused_in(address.fields, self.choices)
        self.is_link_bad = links.code_in(address.fields) is None

    def choose(self, choices: Choices) -> None:
        """The player has changed something, so a reload must not deal without asking."""
        self._adopt(choices)
        self._address.edit({"start": ""})

    def seat(self, choices: Choices) -> None:
        """This game has come to the table. A link's other game waits its turn."""
        if not self.is_on_offer or choices == self.choices or self.is_link_bad:
            self._adopt(choices)

    def clear_table(self) -> None:
        """A deal code, and a seat that was borrowed for playing apart, end with their game."""
        if not self.is_on_offer:
            self._adopt(self._remembered() if self.choices.is_apart else without_deal(self.choices))

    def _remembered(self) -> Choices:
        text = self._storage.read(_KEY)
        return without_deal(links.linked(Choices(), fields_of(text))) if text else self._first

    def _adopt(self, choices: Choices) -> None:
        address, kept = self._address, without_deal(choices)
        is_stored = not choices.is_apart and self._storage.write(_KEY, links.query_of(kept))
        is_true = (is_stored and choices == kept) or links.names_a_game(address.fields)
        if self.unused or not is_true or links.linked(kept, address.fields) != choices:
            fields = dict.fromkeys(links.CHOICE_NAMES, "")
            fields.update({each.name: "" for each in self.unused})
            fields.update(fields_of(links.query_of(choices)))
            address.edit(fields)
        elif self.is_link_bad:
            address.edit({"deal": ""})
        self.choices, self.unused = choices, []
        self.is_on_offer = self.is_link_bad = False
