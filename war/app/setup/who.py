"""Who's playing: which player takes each person's seat."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.frame import Who
from war.app.names import friend_in
from war.model.choices import COMPUTER, PERSON, series_of
from war.model.players import CHARACTERS, GUEST, LONGEST_NAME, MOST_PLAYERS, clean_name
from war.store.players import Refused

if TYPE_CHECKING:
    from war.app.services import Services
    from war.model.choices import Choices
    from war.model.players import Roster
    from war.text.translator import Translator

_MOST_PEOPLE = 4


def seats_for(roster: Roster, choices: Choices) -> tuple[str, ...]:
    waiting = list(roster.seated + (GUEST,) * _MOST_PEOPLE)
    return tuple([waiting.pop(0) if kind == PERSON else COMPUTER for kind in choices.players])


def refusal(words: Translator, fault: Refused) -> str:
    cause = fault.args[0]
    return words("who.refused." + cause, most=MOST_PLAYERS if cause == "many" else LONGEST_NAME)


class WhoPicker:
    """Places are those of the people alone, from 0."""

    def __init__(self, app: Services) -> None:
        self._app = app
        # The place that the next tile fills, and the one whose character may be changed.
        self._place = self._last = 0
        self._typed = self._fault = ""

    def clear_seats(self) -> None:
        """Until someone says otherwise, nobody's marks can go to the last child."""
        self._app.roster.change(seated=())

    def type(self, field: str, text: str, choices: Choices) -> None:
        self._fault = ""
        if field == "new-player":
            self._typed = text
        elif len(clean_name(text)) > LONGEST_NAME:
            self._fault = refusal(self._app.words, Refused("long"))
        else:
            self._app.roster.change(
                friend=clean_name(text), friend_series=series_of(choices.deal)[0]
            )

    def press(self, action: str, value: str, choices: Choices) -> None:
        roster, count = self._app.roster, choices.players.count(PERSON)
        if action == "add-player":
            self.add_typed(choices)
        elif action == "seat" and (value == GUEST or roster.read().find(value)):
            self._typed = ""
            self._seat(value, count)
        elif action == "place":
            self._place = self._last = int(value)
        elif action == "character":
            player = roster.read().find(self._seated()[self._last % count])
            if player is not None:
                stamp = self._app.device.clock.stamp()
                roster.put(replace(player, character=int(value) % CHARACTERS, changed=stamp))

    def add_typed(self, choices: Choices) -> bool:
        """Seat whoever's name has been typed. Returns False if it was refused."""
        app = self._app
        if self._typed.strip():
            try:
                player = app.roster.add(self._typed, app.device.clock.stamp())
            except Refused as fault:
                self._fault = refusal(app.words, fault)
                app.announcements.say(self._fault)
                return False
            self._typed = ""
            self._seat(player.id, choices.players.count(PERSON))
        return True

    def who(self, choices: Choices) -> Who:
        roster, count = self._app.roster.read(), choices.players.count(PERSON)
        return Who(
            players=roster.players,
            seated=tuple([roster.find(who) for who in self._seated()[:count]]),
            place=self._place % count,
            last_place=self._last % count,
            typed=self._typed,
            fault=self._fault,
            friend=friend_in(roster, choices),
        )

    def _seated(self) -> list[str]:
        return list(self._app.roster.read().seated + (GUEST,) * _MOST_PEOPLE)[:_MOST_PEOPLE]

    def _seat(self, who: str, count: int) -> None:
        """One who has a seat already leaves it to a guest."""
        app, place = self._app, self._place % count
        seated = [GUEST if each == who else each for each in self._seated()]
        seated[place] = who
        app.roster.change(seated=tuple(seated))
        self._place, self._last, self._fault = place + 1, place, ""
        player = app.roster.read().find(who)
        name = app.words.isolated(player.name) if player else app.words("who.guest")
        app.announcements.say(app.words("who.playing", names=name))
