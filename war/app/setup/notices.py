"""What the start screen has to say of a link, and of a saved game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.names import commentary_of, shortened
from war.app.setup.who import seats_for
from war.model.choices import MODES, RIVALS, Choices, length_of, mode_of, todays_deal
from war.model.saved_game import result_of
from war.text.rules import lesson_name

if TYPE_CHECKING:
    from war.app.services import Services
    from war.app.setup.links import Unused
    from war.model.saved_game import SavedGame
    from war.text.translator import Translator

_LONGEST_QUOTED = 24


def at_the_start(app: Services, saved: SavedGame | None, is_blocked: bool) -> list[str]:
    """`is_blocked` if a game under way stands in the way of a link's."""
    words, next_game = app.words, app.next_game
    sentences = [ignored(words, each) for each in next_game.unused]
    if next_game.bad_part == "deal":
        sentences.append(words("notice.bad_link") + " " + words("notice.bad_code"))
    elif next_game.bad_part:
        sentences.append(words("notice.bad_lesson"))
    if is_blocked:
        sentences.append(words("notice.other_game"))
    outcome = None if saved is None else result_of(saved)
    if saved is not None and outcome is not None:
        sentences.append(missed_result(app, saved.choices, saved.seats, outcome.winner))
    return sentences


def missed_result(
    app: Services, choices: Choices, seats: tuple[str, ...], winner: int | None
) -> str:
    if winner is None:
        return app.words("notice.missed_draw")
    commentary = commentary_of(app.words, app.roster.read(), choices, seats)
    return commentary.about(winner, "notice.missed")


def tell_last_result(app: Services) -> None:
    """Version 1 kept a result that was never shown apart from its game, as "two.1" or "draw"."""
    text = app.storage.read("unseen-result")
    if text is not None:
        app.storage.remove("unseen-result")
        mode, _, winner = text.partition(".")
        choices = Choices(players=MODES.get(mode, MODES["two"]))
        seats = seats_for(app.roster.read(), choices)
        if text == "draw" or (mode in MODES and winner in ("0", "1")):
            app.announcements.post(
                missed_result(app, choices, seats, int(winner) if winner else None)
            )


def ignored(words: Translator, unused: Unused) -> str:
    value = unused.value[:_LONGEST_QUOTED] + "…" * (len(unused.value) > _LONGEST_QUOTED)
    allowed = " | ".join(unused.allowed)
    return words(
        "notice.link_needs" if unused.other else "notice.link_value",
        given=words.isolated(f"{unused.name}={value}"),
        wanted=words.isolated(f"{unused.other or unused.name}={allowed}"),
    )


def described(app: Services, saved: SavedGame) -> str:
    """Such as "vs Computer, Quick, battle 4"."""
    words, choices, mode = app.words, saved.choices, mode_of(saved.choices)
    roster = app.roster.read()
    players = [roster.find(who) for who in saved.seats]
    names = [words.isolated(shortened(it.name, roster, saved.seats)) for it in players if it]
    seats = "start.mode." + mode if mode else f"rule.players.{len(players)}.label"
    kind = "start.tactics" if choices.rules.hand else "start.length." + length_of(choices)
    if choices.rival:
        rival = words(f"name.mascot.{dict(RIVALS)[choices.rival]}")
        names = (names or [words("name.you")]) + [rival]
        kind = "today.title" if choices == todays_deal(app.device.clock.day(0)) else kind
    return words(
        "start.saved",
        players=words.listed(names) if names else words(seats),
        length=lesson_name(words, choices.lesson) if choices.lesson else words(kind),
        number=saved.position.battles + 1,
    )
