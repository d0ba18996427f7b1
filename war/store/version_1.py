"""Reads what version 1 stored, as the fields of version 2. Its keys have no "-2" in them."""

from __future__ import annotations

from typing import Any

from war.model.choices import MODES
from war.store.documents import list_of, one_of, read_document, whole_number

_PACK = 52


def save_fields(text: str) -> dict[str, Any]:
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


def settings_fields(text: str) -> dict[str, Any]:
    fields = read_document(text, 1)
    fields["names"] = [fields.get("name0", ""), fields.get("name1", ""), "", ""]
    return fields


def record_fields(text: str) -> dict[str, Any]:
    fields = read_document(text, 1)
    rows = [f"{mode}-{length}" for mode in MODES for length in ("quick", "full")]
    fields.update(
        {"rows": {row: fields.get(row) for row in rows}, "rivals": [], "stickers": [], "scores": []}
    )
    return fields


def missed_result(text: str | None) -> tuple[str, int | None] | None:
    """The mode and winner of a game that ended as its page closed, from "two.1" or "draw"."""
    mode, _, winner = (text or "").partition(".")
    if text == "draw":
        return "two", None
    return (mode, int(winner)) if mode in MODES and winner in ("0", "1") else None
