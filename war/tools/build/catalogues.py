"""Reads and checks the catalogues: one file of i18next JSON v4 for each language."""

import json
import re
from pathlib import Path
from typing import Any

from war.tools import runtime
from war.tools.errors import ToolError
from war.tools.folders import PACKAGE

# Strings by dotted key.
Words = dict[str, str]

LOCALES = PACKAGE / "text" / "locales"
ENGLISH = "en"
_PLURAL_KEY = r"(.*)_(zero|one|two|few|many|other)"
# For each code its plural forms, or null if it is no code. An unknown language counts as English.
_PLURAL_FORMS = """
const formsOf = (code) => new Intl.PluralRules([code, "en"]).resolvedOptions().pluralCategories;
const codes = JSON.parse(require("fs").readFileSync(0));
console.log(JSON.stringify(codes.map((code) => { try { return formsOf(code) } catch {} })));
"""


class _Pairs(list[tuple[str, object]]):
    """A JSON object, with any repeated key still in it."""


def read_catalogues() -> dict[str, Words]:
    """By language, English first. Another language's empty strings are left out."""
    paths = {ENGLISH: LOCALES / f"{ENGLISH}.json"}
    # Weblate writes pt-BR as pt_BR.
    paths |= {path.stem.replace("_", "-"): path for path in sorted(LOCALES.glob("[!.]*.json"))}
    catalogues = {code: _read(path) for code, path in paths.items()}
    for code, forms in zip(paths, _plural_forms(list(paths)), strict=True):
        if forms is None:
            raise ToolError(f"{paths[code]}: its name must be a language's code, as in pt-BR.json")
        for key, text in catalogues[code].items():
            if fault := _fault(key, text, catalogues[ENGLISH], forms):
                raise ToolError(f"{paths[code]}: {key} {fault}")
    return {
        code: {key: text for key, text in words.items() if text or code == ENGLISH}
        for code, words in catalogues.items()
    }


def nested(words: Words) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, text in words.items():
        *branches, leaf = key.split(".")
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
        node[leaf] = text
    return tree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\{.*?\}\}", text))


def _read(path: Path) -> Words:
    try:
        document = json.loads(path.read_text("utf-8-sig"), object_pairs_hook=_Pairs)
        if not isinstance(document, _Pairs):
            raise ValueError("it must be one object")
        words = _flattened(document, path, "")
    except (ValueError, RecursionError) as fault:
        raise ToolError(f"{path} is not a catalogue in JSON and UTF-8: {fault}") from None
    words.pop("_note", None)
    return words


def _flattened(pairs: _Pairs, path: Path, prefix: str) -> Words:
    words: Words = {}
    seen = set()
    for name, value in pairs:
        key = prefix + name
        if name in seen:
            raise ToolError(f"{path}: {key} is there twice")
        seen.add(name)
        if "." in name:
            raise ToolError(f"{path}: {key} has a dot in its name: nest it instead")
        if isinstance(value, _Pairs):
            words |= _flattened(value, path, f"{key}.")
        elif isinstance(value, str):
            words[key] = re.sub(r"\{\{\s*(\w+)\s*\}\}", r"{{\1}}", value)
        else:
            raise ToolError(f"{path}: {key} is not a string")
    return words


def _fault(key: str, text: str, english: Words, forms: list[str]) -> str:
    model, optional = key, set()
    plural = re.fullmatch(_PLURAL_KEY, key)
    if plural and f"{plural[1]}_other" in english:
        if plural[2] not in forms:
            return f"is a plural form that this language lacks: it has {', '.join(sorted(forms))}"
        model, optional = f"{plural[1]}_other", {"{{count}}"}
    if model not in english:
        return f"is not in {ENGLISH}.json"
    if re.search("[{}]", re.sub(r"\{\{\w+\}\}", "", text)):
        return "has a broken placeholder: write it as {{name}}"
    found, wanted = placeholders(text) - optional, placeholders(english[model]) - optional
    if text and found != wanted:
        listed = [" ".join(sorted(names)) or "none" for names in (found, wanted)]
        return f"has the placeholders {listed[0]}, where English has {listed[1]}"
    if key == "language.dir" and text not in ("", "ltr", "rtl"):
        return "must be ltr or rtl"
    return "holds half a character" if re.search("[\ud800-\udfff]", text) else ""


def _plural_forms(codes: list[str]) -> list[list[str] | None]:
    script = _PLURAL_FORMS.replace("\n", " ")
    listed = runtime.run_node(
        "listing plural forms", ["--eval", script], json.dumps(codes).encode()
    )
    forms: list[list[str] | None] = json.loads(listed)
    return forms
