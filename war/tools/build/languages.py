"""Puts the catalogues in a build: English in the page, and a file and a manifest for each."""

import html
import json
import re

from war.tools.build.catalogues import ENGLISH, Words, nested, placeholders, read_catalogues
from war.tools.build.page import Page, json_in_page, source_text
from war.tools.errors import ToolError
from war.tools.folders import SITE
from war.tools.kit.brand import Brand

MANIFEST = "static/manifest.webmanifest"

_BLOCK = r'(<script type="application/json" id="languages">).*?(</script>)'
_TITLE = r"<title\b([^>]*)>(.*?)</title>"
_DESCRIPTION = r'(<meta name="description"[^>]* content=")([^"]*)'
_EMPTY_ELEMENT = r'(<([\w-]+)\b[^<>]*\sdata-t="([^"]*)"[^<>]*>)\s*(</\2>)'
_NAMES = ("about.title", "about.short_title", "start.title")
# Elsewhere, the same word is a war in the game.
_MAY_HOLD_THE_NAME = ("about.", "loader.", "notice.")
_MANIFEST_KEYS = {
    "name": "about.title",
    "short_name": "about.short_title",
    "description": "about.description",
}


def add_languages(page: Page, brand: Brand) -> Words:
    """Return the English words. A brand's name takes the game's place in every language."""
    catalogues = read_catalogues()
    if brand.name:
        catalogues = {code: _renamed(words, brand.name) for code, words in catalogues.items()}
    english = catalogues[ENGLISH]
    entries = {
        code: _entry(page, code, words, english, brand) for code, words in catalogues.items()
    }
    page.replace(re.escape(MANIFEST), lambda _: str(entries[ENGLISH]["manifest"]))
    page.markup = re.sub(_EMPTY_ELEMENT, lambda found: _filled(found, english), page.markup)
    page.replace(_BLOCK, lambda block: block[1] + json_in_page(entries) + block[2])
    name, description = (
        html.escape(_english(english, f"about.{key}")) for key in ("title", "description")
    )
    page.replace(_TITLE, lambda found: f"<title{found[1]}>{name}</title>")
    page.replace(_DESCRIPTION, lambda found: found[1] + description)
    return english


def _renamed(words: Words, name: str) -> Words:
    old = re.compile(rf"\b{re.escape(words.get('about.short_title', 'War'))}\b")
    mentions = {
        key: old.sub(lambda _: name, text)
        for key, text in words.items()
        if key.startswith(_MAY_HOLD_THE_NAME)
    }
    return words | mentions | dict.fromkeys(_NAMES, name)


def _entry(page: Page, code: str, words: Words, english: Words, brand: Brand) -> dict[str, object]:
    entry: dict[str, object] = {"name": words.get("language.name", code)}
    if code == ENGLISH:
        entry["words"] = nested(words)
    else:
        entry["file"] = page.add_asset(f"{code}.json", json_in_page(nested(words)).encode())
    manifest = json.loads(source_text(MANIFEST))
    for field, key in _MANIFEST_KEYS.items():
        manifest[field] = words.get(key) or english.get(key) or manifest[field]
    manifest |= {"lang": code, "dir": words.get("language.dir") or "ltr"}
    if "felt" in brand.colours:
        manifest |= dict.fromkeys(("background_color", "theme_color"), brand.colours["felt"])
    if own := brand.icon:
        manifest["icons"] = [
            {"src": "icon" + own.suffix, "sizes": own.sizes, "type": own.media_type}
        ]
    for icon in manifest["icons"]:
        contents = own.contents if own else (SITE / "static" / icon["src"]).read_bytes()
        icon["src"] = page.add_asset(icon["src"], contents).removeprefix("assets/")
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
