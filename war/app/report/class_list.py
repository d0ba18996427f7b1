"""Reads a class's names as a teacher has them."""

from __future__ import annotations

LONGEST_LIST = 10_000
_COMMAS, _COLUMNS = ",\u060c\uff0c\u3001", "\t;\u061b"
_QUOTES = '"“”„'
_ANDS = ("and", "&", "y", "et", "und", "e", "و")
_BULLETS = "-–—•*·◦▪#"
_DIGITS = "".join([str(digit) + chr(0x660 + digit) for digit in range(10)])
_NUMBER_SIGNS = _DIGITS + "./):-#(°º"
# What a column of names is headed, in the game's languages. Given names come first.
_GIVEN = "first_name firstname given_name forename nombre prénom vorname nome الاسم"
_OTHER = (
    "name names full_name last_name lastname surname family_name pupil pupils pupil_name student "
    "students student_name child children nombres apellido apellidos alumno alumnos nom noms "
    "élève élèves namen nachname schüler nomes sobrenome aluno alunos الأسماء اللقب"
)
_HEADINGS = (_GIVEN + " " + _OTHER).split()


class Ambiguous(ValueError):
    """Its argument is a line that may be one child's two names, or two children."""


def names_in(text: str) -> list[str]:
    """Lines, commas, semicolons or tabs part them. Numbering and blanks are dropped.

    Under a heading, only the columns of names count, and each line is one child.
    """
    lines = text.replace("\ufeff", "").replace("\r", "\n").replace("\u2028", "\n").split("\n")
    rows = [_cells(line) for line in lines]
    for at, row in enumerate(rows[:-1]):
        headings = [cell.strip(" :").lower().replace(" ", "_") for cell in row]
        columns = [headings.index(heading) for heading in _HEADINGS if heading in headings]
        if columns:
            return _under_heading(rows[at + 1 :], columns, len(row))
    named = [[name for cell in _unjoined(row) for name in _numbered(cell)] for row in rows]
    widths = [len(names) for names in named if names]
    is_table = any(char in text for char in _COLUMNS) or widths[:1] == [2]
    if is_table and len(widths) > 1 and min(widths) == max(widths) > 1:
        raise Ambiguous(next(line.strip() for line, names in zip(lines, named) if names))
    return [name for names in named for name in names]


def _under_heading(rows: list[list[str]], columns: list[int], width: int) -> list[str]:
    """Under a lone heading, the whole of a line is its name, commas and all."""
    cells = [row if width == 1 else [row[at] for at in columns if at < len(row)] for row in rows]
    names = [" ".join([name for cell in row for name in _numbered(cell)]) for row in cells]
    return [name for name in names if name]


def _unjoined(row: list[str]) -> list[str]:
    """A list may be a sentence: "Mia, Leo and Sam." A full stop after an initial is the name's."""
    words = row[-1].split()
    places = [at for at, word in enumerate(words[:-1]) if word in _ANDS]
    is_list = len(places) == 1 and any(_numbered(cell) for cell in row[:-1])
    # Between more words, "y" and "e" may join one child's two surnames.
    if not is_list or (words[places[0]] in ("y", "e") and len(words) > 3):
        return row
    words[-1] = words[-1].rstrip(".") if len(words[-1]) > 2 else words[-1]
    return row[:-1] + [" ".join(words[: places[0]]), " ".join(words[places[0] + 1 :])]


def _cells(line: str) -> list[str]:
    """A spreadsheet puts quotes round a cell that holds a comma."""
    cells: list[list[str]] = [[]]
    is_quoted = False
    for char in line:
        if char in _QUOTES and (is_quoted or not "".join(cells[-1]).strip()):
            is_quoted = not is_quoted
        elif char in _COMMAS + _COLUMNS and not is_quoted:
            cells.append([])
        else:
            cells[-1].append(char)
    return ["".join(cell) for cell in cells]


def _numbered(cell: str) -> list[str]:
    """Such as "3. Mia", "3)Mia", "- Mia" or "1. Mia 2. Leo". "Sam 2" keeps its number."""
    names: list[list[str]] = [[]]
    words = cell.split()
    for at, word in enumerate(words, 1):
        # MicroPython's lstrip goes by bytes, and would cut a letter in half.
        size = ([char in _NUMBER_SIGNS + _BULLETS for char in word] + [False]).index(False)
        lead, rest = word[:size], word[size:]
        is_numbering = lead[-1:] in (".", ")", ":") and lead.strip(".):(")
        if names[-1] and not (is_numbering and (rest or at < len(words))):
            names[-1].append(word)
            continue
        if names[-1]:
            names.append([])
        kept = word if rest and lead[-1:] in _DIGITS else rest
        names[-1] += [kept] * bool(kept)
    return [" ".join(name) for name in names if name]
