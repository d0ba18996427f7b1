"""Brings what earlier releases stored up to today's format, once, at the start."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.model.choices import MODES
from war.store import record, settings
from war.store.documents import list_of, one_of, read_document, whole_number
from war.store.save import save_from, write_save

if TYPE_CHECKING:
    from war.store.storage import Storage

_PACK = 52


def migrate(storage: Storage) -> None:
    """An old document goes only once its successor is safely stored."""
    saved = storage.load("save", lambda text: save_from(_save_fields(text)))
    if (
        saved is not None
        and storage.read("save-2") is None
        and storage.write("save-2", write_save(saved))
    ):
        storage.remove("save")
    chosen = storage.load("settings", lambda text: settings.settings_from(_settings_fields(text)))
    if chosen is not None and (
        storage.read(settings.KEY) or settings.store_settings(storage, chosen)
    ):
        storage.remove("settings")
    old = storage.load("record", lambda text: record.record_from(_record_fields(text)))
    if old is not None and record.RecordBook(storage).add(old):
        storage.remove("record")


def _save_fields(text: str) -> dict[str, Any]:
    fields = read_document(text, 1)
    leads = [whole_number(lead, -_PACK, _PACK) for lead in list_of(fields.get("leads"))]
    fields.update(
        {
            "players": list(MODES[one_of(fields.get("mode"), ("computer", "two"))]),
            "rules": {name: fields.get(name) for name in ("length", "cards_down", "won_cards")},
            "deal": "",
            "ask": False,
            "apart": False,
            "held": [[(_PACK + sign * lead) // 2 for lead in leads] for sign in (1, -1)],
            "wars": fields.get("ties"),
            "recent": [],
            "scores": [],
            "missed": [],
            "question": [0, 0, False],
            "unseen": None,
            "claim": "",
        }
    )
    return fields


def _settings_fields(text: str) -> dict[str, Any]:
    fields = read_document(text, 1)
    fields["names"] = [fields.get("name0", ""), fields.get("name1", ""), "", ""]
    return fields


def _record_fields(text: str) -> dict[str, Any]:
    fields = read_document(text, 1)
    rows = [f"{mode}-{length}" for mode in MODES for length in ("quick", "full")]
    fields.update(
        {"rows": {row: fields.get(row) for row in rows}, "rivals": [], "stickers": [], "scores": []}
    )
    return fields
