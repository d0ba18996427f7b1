"""CSV that a spreadsheet opens properly in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.text.translator import Translator

# A cell that starts with one of these would be run, or turned into a number or a date.
_NOT_TEXT = "=+-@\t\r0123456789"


class Spreadsheet:
    def __init__(self, words: Translator) -> None:
        # Excel splits at semicolons wherever the decimal mark is a comma.
        self._separator = ";" if "," in words.number(0.5) else ","

    def first_row(self, cells: Sequence[object]) -> str:
        """Without this mark, Excel does not read UTF-8."""
        return "\ufeff" + self.row(cells)

    def row(self, cells: Sequence[object]) -> str:
        return self._separator.join([_quoted(str(cell)) for cell in cells]) + "\r\n"

    def text(self, typed: str) -> str:
        """What somebody typed, so that it stays text."""
        return "'" + typed if typed and typed[0] in _NOT_TEXT else typed


def _quoted(cell: str) -> str:
    is_plain = not ("," in cell or ";" in cell or '"' in cell or "\n" in cell)
    return cell if is_plain else '"' + cell.replace('"', '""') + '"'
