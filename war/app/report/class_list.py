"""Reads a class's names as a teacher has them."""

from __future__ import annotations

LONGEST_LIST = 10_000
# Lines, above a blank one and a heading.
_LONGEST_TITLE = 3
_COMMAS, _COLUMNS = ",\u060c\uff0c\u3001", "\t;\u061b"
_QUOTES = '"“”„'
_ANDS = ("and", "&", "y", "et", "und", "e", "و")
# The last four are Word's, from its symbol fonts.
_BULLETS = "-–—•*·◦▪#●○■□➢➤✓\uf0b7\uf0a7\uf0d8\uf0fc"
# Marks of direction, and of byte order.
_UNSEEN = "\ufeff\u200b\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_DIGITS = "".join([str(digit) + chr(0x660 + digit) for digit in range(10)])
_NUMBER_SIGNS = _DIGITS + "./):-#(°º"
# What a column of names is headed, in the game's languages. Given names come first.
_GIVEN = (
    "preferred_name first_name firstname given_name forename nombre prénom prénoms rufname vorname "
    "vornamen nome primeiro_nome الاسم الاسم_الأول"
)
_WHOLE = (
    "name full_name pupil pupil_name student student_name child nombre_completo alumno nom élève "
    "schüler nome_completo aluno الاسم_الكامل"
)
_SEVERAL = "names pupils students children nombres alumnos noms élèves namen nomes alunos الأسماء"
_FAMILY = "last_name lastname surname family_name apellido apellidos nachname sobrenome اللقب"
_HEADINGS = " ".join([_GIVEN, _WHOLE, _SEVERAL, _FAMILY]).split()


class Ambiguous(ValueError):
    """Its argument is a line that may be one child's two names, or two children."""


def names_in(text: str) -> list[str]:
    """Lines, commas, semicolons or tabs part them. Numbering and blanks are dropped.

    Under a heading, only the columns of names count, and each line is one child.
    """
    for mark in _UNSEEN:
        text = text.replace(mark, "")
    lines = text.replace("\r", "\n").replace("\u2028", "\n").split("\n")
    for at, line in enumerate(lines[:-1]):
        # In a spreadsheet's columns, a comma is part of its cell.
        signs = _COLUMNS if any(sign in line for sign in _COLUMNS) else _COMMAS + _COLUMNS
        headings = [_as_heading(cell) for cell in _cells(line, signs)]
        known = [heading for heading in _HEADINGS if heading in headings]
        if known and (len(headings) > 1 or _is_title(lines[:at])):
            body = [each for each in lines[at + 1 :] if each != line]
            if len(headings) == 1:
                return _listed(body) if known[0] in _SEVERAL.split() else _in_a_column(body)
            # Surnames alone, or two lists side by side, would leave children out.
            if known[0] in _FAMILY.split() or headings.count(known[0]) > 1:
                raise Ambiguous(line.strip())
            columns = [headings.index(heading) for heading in known]
            return _under_heading([_cells(each, signs) for each in body], columns)
    return _listed(lines)


def _as_heading(cell: str) -> str:
    """Such as "first_name". One that names two parts, as "Nom et prénom" does, is "name"."""
    # MicroPython knows the case of no letter past Z.
    for capital in "ÉÈÜ":
        cell = cell.replace(capital, chr(ord(capital) + 32))
    words = cell.lower().replace("(s)", "").strip(" :").split()
    parts = [word for word in words if word not in _ANDS]
    is_two_parts = len(words) == 3 and [part in _HEADINGS for part in parts] == [True, True]
    return "name" if is_two_parts else "_".join(words)


def _is_title(lines: list[str]) -> bool:
    """Whether these may be passed over. Among names, "Child" or "Nom" is one more."""
    written = [line for line in lines if line.strip()]
    is_set_off = 0 < len(written) <= _LONGEST_TITLE and not lines[-1].strip()
    return is_set_off or all(
        any(char in _DIGITS + ":" for name in _numbered(line) for char in name) for line in written
    )


def _listed(lines: list[str]) -> list[str]:
    """Lines that are nearly all as wide as each other are a table, whose columns are unknown."""
    rows = [(line, _cells(line)) for line in lines]
    named = [(line, len(row), _names_of(_unjoined(row))) for line, row in rows]
    named = [each for each in named if each[2]]
    widths = [len(names) for _, _, names in named]
    wide = [(line, len(names)) for line, _, names in named if len(names) > 1]
    if wide and len(named) > 1:
        line, width = wide[0]
        has_columns = any(sign in line for sign in _COLUMNS)
        is_even = has_columns and len({cells for _, cells, _ in named}) == 1
        if is_even or ((has_columns or width == 2) and 3 * widths.count(width) > 2 * len(named)):
            raise Ambiguous(line.strip())
    return [name for _, _, names in named for name in names]


def _under_heading(rows: list[list[str]], columns: list[int]) -> list[str]:
    names = [" ".join(_names_of([row[at] for at in columns if at < len(row)])) for row in rows]
    return [name for name in names if name]


def _in_a_column(lines: list[str]) -> list[str]:
    """In a column, "Smith, John" is one child. A longer line, or an only one, is a list."""
    rows = [row for row in [_names_of(_unjoined(_cells(line))) for line in lines] if row]
    if len(rows) == 1 or any(len(row) > 2 for row in rows):
        return _listed(lines)
    return [" ".join(row) for row in rows]


def _names_of(cells: list[str]) -> list[str]:
    return [name for cell in cells for name in _numbered(cell)]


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


def _cells(line: str, signs: str = _COMMAS + _COLUMNS) -> list[str]:
    """A spreadsheet puts quotes round a cell that holds a comma."""
    cells: list[list[str]] = [[]]
    is_quoted = False
    for char in line:
        if char in _QUOTES and (is_quoted or not "".join(cells[-1]).strip()):
            is_quoted = not is_quoted
        elif char in signs and not is_quoted:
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
