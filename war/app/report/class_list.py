"""Reads a class's names as a teacher has them."""

from __future__ import annotations

LONGEST_LIST = 10_000
_BETWEEN = "\r\n\t,;\u060c\u061b\uff0c\u3001\u2028"
_QUOTES = '"“”„'
_BULLETS = "-–—•*·◦▪#"
_NUMBER_SIGNS = "0123456789.):-#(°º" + "".join([chr(0x660 + digit) for digit in range(10)])
# What a spreadsheet's column is headed, in the game's languages.
_HEADINGS = (
    "name names first_name pupil pupils student students child children no no. nr nr. n° nº "
    "nombre nombres alumno alumnos nom noms prénom élève élèves vorname namen schüler "
    "nome nomes aluno alunos الاسم الأسماء"
)


def names_in(text: str) -> list[str]:
    """Lines, commas, semicolons or tabs part them. Numbering, blanks and a heading are dropped."""
    names = [name for cell in _cells(text) for name in _numbered(cell)]
    while len(names) > 1 and names[0].lower().rstrip(":").replace(" ", "_") in _HEADINGS.split():
        del names[0]
    return names


def _cells(text: str) -> list[str]:
    """A spreadsheet puts quotes round a cell that holds a comma. They end with their line."""
    cells: list[list[str]] = [[]]
    is_quoted = False
    for char in text.replace("\ufeff", ""):
        if char in _QUOTES and (is_quoted or not "".join(cells[-1]).strip()):
            is_quoted = not is_quoted
        elif char in _BETWEEN and (not is_quoted or char in "\r\n"):
            cells.append([])
            is_quoted = False
        else:
            cells[-1].append(char)
    return ["".join(cell) for cell in cells]


def _numbered(cell: str) -> list[str]:
    """Such as "3. Mia", "3)Mia", "- Mia" or "1. Mia 2. Leo". "Sam 2" keeps its number."""
    names: list[list[str]] = [[]]
    words = cell.split()
    for at, word in enumerate(words, 1):
        rest = word.lstrip(_NUMBER_SIGNS + _BULLETS)
        lead = word[: len(word) - len(rest)]
        is_numbering = lead[-1:] in (".", ")", ":") and lead.strip(".):(")
        if names[-1] and not (is_numbering and (rest or at < len(words))):
            names[-1].append(word)
            continue
        if names[-1]:
            names.append([])
        kept = word if rest and lead[-1:].isdigit() else rest
        names[-1] += [kept] * bool(kept)
    return [" ".join(name) for name in names if name]
