"""What a grown-up can change. Each returns the sentence that says how it went."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from war.app.report.class_list import LONGEST_LIST, Ambiguous, names_in
from war.app.setup.who import refusal
from war.store import backup, transfer
from war.store.aliases import AliasBook, alias_of
from war.store.documents import NewerVersion
from war.store.draft import Draft
from war.store.players import Refused, RosterBook

if TYPE_CHECKING:
    from collections.abc import Generator

    from war.app.commands import BackupFile
    from war.app.services import Services
    from war.model.players import Player
    from war.text.translator import Translator

_LONGEST_QUOTED = 50


class Failed(ValueError):
    """Nothing was changed. Its argument is the sentence that says why."""


def add_class(app: Services, text: str) -> str:
    words, (draft, roster) = app.words, _draft(app)
    if len(text) > LONGEST_LIST:
        raise Failed(words("report.class.long", most=LONGEST_LIST))
    try:
        names = names_in(text)
    except Ambiguous as fault:
        raise Failed(words("report.class.ambiguous", line=_quoted(words, fault.args[0]))) from None
    known = []
    for name in names or [""]:
        try:
            known += [words.isolated(name)] * (roster.named(roster.usable(name)) is not None)
            roster.add(name, app.device.clock.stamp())
        except Refused as fault:
            quoted = _quoted(words, name) + ": " if fault.args[0] == "long" else ""
            raise Failed(f"{quoted}{refusal(words, fault)} {words('report.unchanged')}") from None
    _commit(app, draft)
    added = words("report.class.added", count=len(names) - len(known))
    return added + " " + words("report.class.here", names=words.listed(known)) if known else added


def rename(app: Services, player: Player, typed: str) -> str:
    try:
        name = app.roster.usable(typed)
    except Refused as fault:
        raise Failed(refusal(app.words, fault)) from None
    other = app.roster.named(name)
    if other is not None and other.id != player.id:
        raise Failed(app.words("report.rename.taken", name=app.words.isolated(other.name)))
    app.roster.put(replace(player, name=name, changed=app.device.clock.stamp()))
    AliasBook(app.storage, app.roster).give(player.id, [alias_of(player)])
    return app.words("report.rename.done", name=app.words.isolated(name))


def retire(app: Services, player: Player, heir: Player | None) -> str:
    draft, roster = _draft(app)
    transfer.retire(draft.storage, roster, player.id, heir.id if heir else None)
    _commit(app, draft)
    name = app.words.isolated(player.name)
    if heir is None:
        return app.words("report.remove.done", name=name)
    return app.words("report.merge.done", name=name, other=app.words.isolated(heir.name))


def restore(app: Services, file: BackupFile) -> Generator[None, None, str]:
    """A file is merged whole, or not at all."""
    words, (draft, roster), cause = app.words, _draft(app), file.fault
    try:
        if not cause:
            yield from backup.restore(draft.storage, roster, file.text)
            _commit(app, draft)
            return words("report.restore.done")
    except Failed as fault:
        return str(fault.args[0])
    except Refused as fault:
        if fault.args[0] == "many":
            return refusal(words, fault) + " " + words("report.unchanged")
        cause = "damaged"
    except NewerVersion:
        cause = "newer"
    except ValueError as fault:
        cause = "foreign" if isinstance(fault, backup.Foreign) else "damaged"
    return words("report.restore." + cause) + " " + words("report.unchanged")


def _quoted(words: Translator, text: str) -> str:
    return words.isolated(text[:_LONGEST_QUOTED] + "…" * (len(text) > _LONGEST_QUOTED))


def _draft(app: Services) -> tuple[Draft, RosterBook]:
    draft = Draft(app.storage)
    return draft, RosterBook(draft.storage, app.device.naming)


def _commit(app: Services, draft: Draft) -> None:
    cause = draft.commit()
    if cause:
        raise Failed(app.words("report.failed." + cause) + " " + app.words("report.unchanged"))
