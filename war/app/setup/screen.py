"""The start screen: its page, the next game, and the saved game that it would replace."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app import commands
from war.app.frame import Start
from war.app.screen import Deal, Screen, TakeUp, ToReport
from war.app.setup import links, notices, presets
from war.app.setup.who import WhoPicker, seats_for
from war.model.choices import COMPUTER, LEVELS, after_round, is_same_lesson, series_of, todays_deal
from war.model.players import GUEST, party_of
from war.model.record import APART, score_of
from war.model.saved_game import is_under_way
from war.store.save_slot import SAVES, SaveSlot

if TYPE_CHECKING:
    from war.app.screen import Step
    from war.app.services import Services
    from war.learn.grid import Grid
    from war.model.choices import Choices


class SetupScreen(Screen):
    """Its pages are "first", "tactics", "invitation", "who", "rules" and "learn"."""

    def __init__(self, app: Services) -> None:
        self._app, self._next, self._who = app, app.next_game, WhoPicker(app)
        # From the page that it opened at to the one in sight.
        self._pages = ["first"]
        self._is_invited = self._is_reload = False
        # The deal code as it stands in its field, which may be a bad one.
        self._typed_code = self._next.choices.deal
        # What was chosen before Play apart, to go back to.
        self._together: Choices | None = None
        # The game and the page of an invitation that was left by Change game.
        self._left: tuple[Choices, str] | None = None
        self._open_at_the_game()
        self.reword()

    def reword(self) -> None:
        app = self._app
        self.choices = self._next.choices
        self.seats = seats_for(app.roster.read(), self.choices)
        self._player = next(who for who in self.seats if who != COMPUTER)
        # The game that Play would replace, and the one that Continue takes up.
        self._own = SaveSlot(app.storage, party_of(self.seats))
        self._shown = self._own if self._own.load() else self._latest_with_others()
        super().reword()

    def handle(self, command: object) -> Step:
        step = None
        if isinstance(command, commands.Begin):
            step = self._begin(command)
        elif isinstance(command, commands.Press):
            step = self._press(command)
        elif isinstance(command, commands.Choose):
            typed = command.fields.get("deal", self._typed_code)
            self._take(presets.picked(self.choices, command.fields))
            self._typed_code = typed
        elif isinstance(command, commands.Type):
            self._who.type(command.field, command.text, self.choices)
        elif isinstance(command, commands.Invite):
            self._next.offer(command.choices)
            self._open_at_the_game(is_asking=True)
            self._who.clear_seats()
        if step is None:
            self.reword()
        return step

    def depth(self) -> int:
        return len(self._pages) - (self._left is None)

    def notices(self) -> list[str]:
        is_blocked = is_under_way(self._own.saved) and not self._fits(self._own)
        return notices.at_the_start(self._app, self._shown.saved, is_blocked)

    def start(self) -> Start:
        app, page, saved = self._app, self._pages[-1], self._shown.saved
        today = app.device.clock.day(0)
        results = [day.result for day in app.records.awards(self._player).days if day.date == today]
        return Start(
            page=page,
            is_invited=self._is_invited and len(self._pages) == 1,
            saved="" if saved is None else notices.described(app, saved),
            is_saved_first=self._fits(self._shown),
            typed_code=self._typed_code,
            is_code_bad=self._is_code_bad,
            who=self._who.who(self.choices),
            today="".join(results),
            is_today=self.choices == todays_deal(today),
            rivals=self._scores_against_rivals() if page == "tactics" else (),
            grid=self._grid() if page == "learn" else None,
        )

    # Opening

    def _open_at_the_game(self, is_asking: bool = False) -> None:
        choices = self._next.choices
        self._is_invited = self._next.is_on_offer and bool(choices.lesson or choices.deal)
        if is_asking or (self._is_invited and choices.lesson):
            self._pages = ["who"]
        elif self._is_invited:
            self._pages = ["invitation"]
        else:
            self._pages = ["first"] + ["tactics"] * bool(choices.rules.hand)

    def _begin(self, begin: commands.Begin) -> Step:
        app, wish, link = self._app, begin.wish, self._app.address.fields
        if links.is_on(link, "report"):
            return ToReport(slot=None)
        self._is_reload = begin.is_reload
        asks_who = links.is_on(link, "who") and "players" not in app.hidden
        self._open_at_the_game(asks_who)
        if self.choices.is_apart:
            self._pass_rounds_played()
        is_back = wish == "continue" or (begin.is_reload and self._fits(self._shown))
        if self._pages == ["who"] and not is_back:
            self._who.clear_seats()
            self.reword()
        if (asks_who and not is_back) or (self._next.is_link_bad and wish != "continue"):
            wish = ""
        step = None
        if wish == "continue" or (wish == "start" and self._fits(self._shown)):
            step = self._continue()
        elif wish == "play" or (wish == "start" and not is_under_way(self._own.saved)):
            step = self._play()
        if step is None:
            app.announcements.say(*self.notices())
        for unused in self._next.unused if step else ():
            app.announcements.post(notices.ignored(app.words, unused))
        return step

    def _pass_rounds_played(self) -> None:
        """A link to play apart that is opened again goes on from where its games have come to."""
        series, number = series_of(self.choices.deal)
        tallies = self._app.records.wins(party_of(self.seats)).tallies
        played = sum([sum(it.wins) + it.draws for it in tallies if it.kind == APART + series])
        if played >= number:
            self._take(after_round(self.choices, played))
            self.reword()

    # Buttons

    def _press(self, press: commands.Press) -> Step:
        app, (action, _, value) = self._app, press.action.partition(":")
        if action in ("play", "continue", "little") and not app.host.is_paused:
            if action == "little":
                self._take(presets.little_ones())
                app.preferences.turn_on_for_visit("aloud")
            is_seated = self._who.add_typed(self.choices)
            self.reword()
            return self._continue() if action == "continue" else self._play() if is_seated else None
        if action == "back":
            self._turn_back()
        elif action.startswith("page-"):
            if action == "page-first" and self._is_invited:
                self._left = self.choices, self._pages[0]
            self._turn_to(action[len("page-") :])
        elif action == "common":
            self._take(presets.common_game(self.choices))
        elif action == "rival":
            self._take(presets.tactics(self._without_todays_code(), value))
        elif action == "today":
            self._take(todays_deal(app.device.clock.day(0)))
            self._pages = ["first", "tactics"]
        elif action == "make-code":
            code = presets.made_up_code(app.device.random_bytes)
            self.handle(commands.Choose(fields={"deal": code}))
        elif action in ("apart", "together") and not self.choices.rules.hand:
            self._set_apart(action == "apart", value)
        else:
            self._who.press(action, value, self.choices)
        return None

    def _play(self) -> Step:
        if self._is_code_bad:
            self._turn_to("rules")
            return None
        deal = Deal(choices=self.choices, seats=self.seats)
        return self._app.overlays.ask("play", lambda: deal, is_under_way(self._own.saved))

    def _continue(self) -> Step:
        return TakeUp(slot=self._shown, is_catching_up=False) if self._shown.saved else None

    def _turn_to(self, page: str) -> None:
        if page == "first":
            # The link's game stays chosen, as a form to change.
            self._is_invited = False
            self._pages = ["first"] + ["tactics"] * bool(self.choices.rules.hand)
        elif page not in self._pages:
            self._pages.append(page)
        if page == "tactics" and not self.choices.rules.hand:
            beaten = self._app.records.awards(self._player).stickers
            waiting = [level for level in LEVELS[:-1] if "beat-" + level not in beaten]
            rival = (waiting + [LEVELS[-1]])[0] if COMPUTER in self.choices.players else ""
            self._take(presets.tactics(self.choices, rival))

    def _turn_back(self) -> None:
        if self._left is not None and self._pages[-1] in ("first", "tactics"):
            (choices, page), self._left = self._left, None
            self._take(choices)
            if page == "who":
                self._next.offer(choices)
            self._is_invited, self._pages = True, [page]
        elif len(self._pages) == 1:
            self._turn_to("first")
        elif self._pages.pop() == "tactics":
            self._take(self._next.remembered())

    def _set_apart(self, is_apart: bool, code: str) -> None:
        """`code` is that of a game just left, which the other device can then be dealt too."""
        app, before = self._app, self.choices
        if is_apart and not before.is_apart:
            self._together = before
            code = code or before.deal or presets.made_up_code(app.device.random_bytes)
            self._take(presets.apart(before, code))
        elif before.is_apart and not is_apart:
            self._take(self._together or replace(before, is_apart=False))
        self._is_invited, self._pages = is_apart, ["invitation" if is_apart else "first"]
        if not is_apart:
            self._turn_to("first")
        app.overlays.withdraw()
        app.overlays.open("share")

    def _take(self, choices: Choices) -> None:
        self._next.choose(choices)
        self.choices, self._typed_code = choices, choices.deal

    # What there is to show

    @property
    def _is_code_bad(self) -> bool:
        return links.code_in({"deal": self._typed_code}) is None

    def _fits(self, slot: SaveSlot) -> bool:
        """Whether it holds a game, and no other is on offer."""
        is_offered = self._next.is_on_offer or self._is_invited
        if slot.saved is None or not is_offered:
            return slot.saved is not None
        is_practice = self._is_reload and is_same_lesson(slot.saved.choices, self.choices)
        return is_practice or slot.saved.choices == self.choices

    def _without_todays_code(self) -> Choices:
        today = todays_deal(self._app.device.clock.day(0))
        return replace(self.choices, deal="") if self.choices.deal == today.deal else self.choices

    def _latest_with_others(self) -> SaveSlot:
        storage, latest = self._app.storage, self._own
        for party in storage.names(SAVES) if self._player != GUEST else ():
            slot = SaveSlot(storage, party)
            saved = slot.load() if self._player in party.split("+") else None
            if saved is not None and (latest.saved is None or saved.key > latest.saved.key):
                latest = slot
        return latest

    def _scores_against_rivals(self) -> tuple[tuple[int, int, int], ...]:
        tallies = self._app.records.wins(self._player).tallies
        return tuple(
            [
                score_of(self._player, [each for each in tallies if each.kind == "rival-" + level])
                for level in LEVELS
            ]
        )

    def _grid(self) -> Grid | None:
        from war.app.play.lessons import marks_of
        from war.learn.grid import grid_of

        plan = self.choices.lesson
        return (
            grid_of(plan, marks_of(self._app.storage, self._player, plan.lesson)) if plan else None
        )
