"""Puts the catalogues in a build: English in the page, and a file and a manifest for each."""

import html
import json
import re

from war.tools.build.catalogues import ENGLISH, Words, nested, placeholders, read_catalogues
from war.tools.build.page import Page, json_in_page, source_text
from war.tools.errors import ToolError
from war.tools.folders import SITE

MANIFEST = "static/manifest.webmanifest"

_BLOCK = r'(<script type="application/json" id="languages">).*?(</script>)'
_TITLE = r"<title\b([^>]*)>(.*?)</title>"
_DESCRIPTION = r'(<meta name="description"[^>]* content=")([^"]*)'
_EMPTY_ELEMENT = r'(<([\w-]+)\b[^<>]*\sdata-t="([^"]*)"[^<>]*>)\s*(</\2>)'
_MANIFEST_KEYS = {
    "name": "about.title",
    "short_name": "about.short_title",
    "description": "about.description",
}


def add_languages(page: Page, title: str | None) -> Words:
    """Return the English words. `title` takes the place of the game's name in every language."""
    has_block = re.search(_BLOCK, page.markup, re.S)
    catalogues = read_catalogues() if has_block else {ENGLISH: _words_in(page)}
    if title:
        for words in catalogues.values():
            words |= {"about.title": title, "about.short_title": title}
    english = catalogues[ENGLISH]
    entries = {code: _entry(page, code, words, english) for code, words in catalogues.items()}
    page.replace(re.escape(MANIFEST), lambda _: str(entries[ENGLISH]["manifest"]))
    if has_block:
        page.markup = re.sub(_EMPTY_ELEMENT, lambda found: _filled(found, english), page.markup)
        page.replace(_BLOCK, lambda block: block[1] + json_in_page(entries) + block[2])
    name, description = (
        html.escape(_english(english, f"about.{key}")) for key in ("title", "description")
    )
    page.replace(_TITLE, lambda found: f"<title{found[1]}>{name}</title>")
    page.replace(_DESCRIPTION, lambda found: found[1] + description)
    return english


def _words_in(page: Page) -> Words:
    """What a page with no catalogues says of itself."""
    patterns = {"about.title": _TITLE, "about.description": _DESCRIPTION}
    return {
        key: html.unescape(found[2])
        for key, pattern in patterns.items()
        if (found := re.search(pattern, page.markup, re.S))
    }


def _entry(page: Page, code: str, words: Words, english: Words) -> dict[str, object]:
    entry: dict[str, object] = {"name": words.get("language.name", code)}
    if code == ENGLISH:
        entry["words"] = nested(words)
    else:
        entry["file"] = page.add_asset(f"{code}.json", json_in_page(nested(words)).encode())
    manifest = json.loads(source_text(MANIFEST))
    for field, key in _MANIFEST_KEYS.items():
        manifest[field] = words.get(key) or english.get(key) or manifest[field]
    manifest |= {"lang": code, "dir": words.get("language.dir") or "ltr"}
    for icon in manifest["icons"]:
        path = page.add_asset(icon["src"], (SITE / "static" / icon["src"]).read_bytes())
        icon["src"] = path.removeprefix("assets/")
    entry["manifest"] = page.add_asset(f"{code}.webmanifest", json_in_page(manifest).encode())
    return entry


def _filled(element: re.Match[str], english: Words) -> str:
    """A sentence with a count or a placeholder in it is left for the game to fill."""
    start, _, key, end = element.groups()
    if f"{key}_other" in english or placeholders(text := _english(english, key)):
        return element[0]
    return f"{start}{html.escape(text, quote=False)}{end}"


def _english(english: Words, key: str) -> str:
    if key not in english:
        raise ToolError(f"index.html needs {key}, which is not in {ENGLISH}.json")
    return english[key]
