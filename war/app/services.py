"""What outlives every screen, and is at hand to each."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from war.app.announcements import Announcements
from war.app.host import Host
from war.app.overlays import Overlays
from war.app.preferences import Preferences
from war.app.setup.address import Address
from war.app.setup.links import Unused
from war.app.setup.next_game import NextGame
from war.app.show.timeline import Timeline
from war.store.players import RosterBook
from war.store.record import RecordBook
from war.store.storage import Storage

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from war.app.setup.address import Fields
    from war.app.show.timeline import Clock
    from war.engine.shuffle import Shuffle
    from war.store.players import Naming
    from war.store.storage import DeviceStorage
    from war.text.translator import Translator

_OLD_DOCUMENTS = ("save", "settings", "record", "save-2", "settings-2", "record-2")


class Device(NamedTuple):
    """The browser, or a test's stand-in for it. A device that `can_lie_flat` is sat round."""

    storage: DeviceStorage
    clock: Clock
    shuffle: Shuffle
    random_bytes: Callable[[int], bytes]
    naming: Naming
    can_lie_flat: bool


class Visit(NamedTuple):
    """`link` has the fields of the page's address, and the rest is a publisher's brand.

    `languages` has those that there are, if the link asks for another.
    """

    link: Fields
    languages: Sequence[str]
    first_choices: Fields
    hidden: Sequence[str]


class Services:
    def __init__(
        self, device: Device, visit: Visit, words: Translator, on_timer: Callable[[], None]
    ) -> None:
        self.device, self.words, self.hidden = device, words, visit.hidden
        self.storage = storage = Storage(device.storage)
        if any(storage.read(name) is not None for name in _OLD_DOCUMENTS):
            from war.store.migrations import migrate

            migrate(storage, device.naming)
        self.roster, self.records = RosterBook(storage, device.naming), RecordBook(storage)
        self.address = Address(visit.link)
        self.preferences = Preferences(
            storage, self.address, visit.first_choices, device.can_lie_flat
        )
        self.next_game = NextGame(storage, self.address, visit.first_choices, device.clock.day(0))
        if visit.languages:
            given, known = visit.link["lang"], tuple(visit.languages)
            self.next_game.unused.append(Unused(name="lang", value=given, other="", allowed=known))
        self.timeline = Timeline(device.clock, on_timer)
        self.announcements = Announcements()
        self.overlays = Overlays()
        self.host = Host()
        self.is_hidden = False

    def tell(self, key: str) -> None:
        """A notice, wherever the player is looking."""
        if self.overlays.sheets[-1:] in ((), ("language",)):
            self.announcements.post(self.words(key))
        else:
            self.overlays.notice = key

    @property
    def is_paused(self) -> bool:
        """The one place that says so."""
        return self.is_hidden or self.host.is_paused or self.overlays.depth > 0
