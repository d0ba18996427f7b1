"""What the open sheets show."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.frame import Sheet
from war.app.setup import links

if TYPE_CHECKING:
    from war.app.report.frames import Record
    from war.app.screen import Screen
    from war.app.services import Services
    from war.model.choices import Choices


def sheet_contents(app: Services, screen: Screen) -> tuple[Sheet, ...]:
    names, notice = app.overlays.sheets, app.overlays.notice
    return tuple(
        [
            Sheet(
                name=name,
                notice=app.words(notice) if notice and name == names[-1] else "",
                record=_record(app, screen) if name == "record" else None,
                query=_query(app, screen.choices) if name == "share" else "",
            )
            for name in names
        ]
    )


def _record(app: Services, screen: Screen) -> Record:
    """Read once for each opening, since its grids take a while."""
    from war.app.report.record import record_of

    overlays = app.overlays
    overlays.record = overlays.record or record_of(app, screen.seats, overlays.subject)
    return overlays.record


def _query(app: Services, choices: Choices) -> str:
    """Playing apart, the link is for the other seat."""
    if choices.is_apart:
        choices = replace(choices, players=(choices.players[1], choices.players[0]))
    settings, code = app.preferences.chosen, app.words.code
    # English that nobody asked for is only what the game falls back on.
    is_meant = code != "en" or settings.lang or app.address.fields.get("lang")
    return links.link_query(choices, settings, code if is_meant else "")
