"""Puts a publisher's brand, address and name for saves in the page."""

import html
import re
from urllib.parse import quote, urljoin

from war.tools.build.catalogues import Words
from war.tools.build.page import Page, json_in_page
from war.tools.folders import SITE
from war.tools.kit.brand import Brand
from war.tools.kit.colours import PAPER, is_dark, stands_out_on_the_ribbon, variable_of
from war.tools.kit.pictures import Picture, read_picture

PREVIEW = SITE / "static/art/social.png"
WORDLESS_PREVIEW = SITE / "static/art/social-wordless.png"
# Up to this many, a name is as large on one line of the ribbon as on two.
_LETTERS_IN_A_LINE = 15


def style_of(brand: Brand) -> str:
    settings = "".join(f"{variable_of(name)}:{value};" for name, value in brand.colours.items())
    style = settings and f":root{{{settings}}}"
    if "accent" in brand.colours and not stands_out_on_the_ribbon(brand.colours["accent"]):
        style += f"svg#logo{{color:{PAPER}}}"
    if lines := _halves_of(brand.name or ""):
        style += f"#logo{{--title-letters:{max(_LETTERS_IN_A_LINE, *map(len, lines))}}}"
    return style


def _halves_of(name: str) -> list[str]:
    """A long name in two lines, as even as its spaces allow."""
    spaces = [at for at, letter in enumerate(name) if letter == " "]
    if len(name) <= _LETTERS_IN_A_LINE or not spaces:
        return []
    middle = min(spaces, key=lambda at: abs(2 * at + 1 - len(name)))
    return [name[:middle], name[middle + 1 :]]


def with_card_back(art: str, address: str) -> str:
    place = 'x="7" y="7" width="86" height="126" preserveAspectRatio="xMidYMid slice"'
    back = f'<use href="#blank"/><image href="{address}" {place}/>'
    pattern = r'(<(marker|symbol) id="back-\d+"[^>]*>).*?(</\2>)'
    return re.sub(pattern, lambda found: found[1] + back + found[3], art, flags=re.S)


def apply_brand(page: Page, brand: Brand) -> None:
    def added(name: str, picture: Picture) -> str:
        return page.add_asset(name + picture.suffix, picture.contents)

    if brand.name or brand.choices or brand.hide:
        given = {"name": brand.name, "choices": brand.choices, "hide": brand.hide}
        block = json_in_page({key: value for key, value in given.items() if value})
        page.replace('(?<=id="brand">).*?(?=</script>)', lambda _: block)
    if brand.logo:
        logo = f'<img id="logo" alt="" src="{added("logo", brand.logo)}">'
        page.replace(r'<svg\b[^>]*\bid="logo".*?</svg>', lambda _: logo)
    elif lines := _halves_of(brand.name or ""):
        first, last = map(html.escape, lines)
        spans = f'<tspan dy="-.55em">{first} </tspan><tspan x="160" dy="1.05em">{last}</tspan>'
        page.replace(
            r'(<text id="logo-name"[^>]*) data-t=.*?(?=</text>)', lambda it: f"{it[1]}>{spans}"
        )
    if brand.icon:
        icon = added("icon", brand.icon)
        links = f'<link rel="icon" href="{icon}" type="{brand.icon.media_type}">'
        page.replace('<link rel="icon"[^>]*>', lambda _: links)
        # An iPhone takes no SVG, and then shows a letter rather than another game's icon.
        touch = f'<link rel="apple-touch-icon" href="{icon}">' * (brand.icon.suffix == ".png")
        page.replace('<link rel="apple-touch-icon"[^>]*>', lambda _: touch)
        page.markup = page.markup.replace('src="static/icons/icon.svg"', f'src="{icon}"')
    if brand.card_back:
        page.markup = with_card_back(page.markup, added("back", brand.card_back))
    if "felt" in brand.colours:
        page.replace('(?<=name="theme-color" content=")[^"]+', lambda _: brand.colours["felt"])
    if "panel" in brand.colours:
        tone = "dark" if is_dark(brand.colours["panel"]) else "light"
        page.replace("<html", lambda _: f'<html data-panel="{tone}"')


def name_storage(page: Page, name: str) -> None:
    # Quoted, a name has no colon or slash, so its keys are never another name's or a folder's.
    page.add_to_head(f'<meta name="war-storage" content="{quote(name, safe="")}">')


def describe(page: Page, english: Words, url: str | None, brand: Brand) -> list[str]:
    """Tell search engines and link previews of the game. Return the files that only they fetch."""
    title, description = english["about.title"], english["about.description"]
    game = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": title,
        "description": description,
        "genre": "Card game",
        "applicationCategory": "GameApplication",
        "isAccessibleForFree": True,
    }
    pictures = []
    if url:
        is_renamed = brand.name or brand.logo
        preview = brand.preview or read_picture(WORDLESS_PREVIEW if is_renamed else PREVIEW)
        pictures.append(page.add_asset("social.png", preview.contents))
        links = {"url": url, "image": urljoin(url, pictures[0])}
        game |= links
        width, height = preview.sizes.split("x")
        graph = {"type": "website", "title": title, "description": description, **links}
        graph |= {"image:width": width, "image:height": height, "image:alt": title}
        page.add_to_head(
            f'<link rel="canonical" href="{html.escape(url)}">',
            *(f'<meta property="og:{key}" content="{html.escape(graph[key])}">' for key in graph),
            '<meta name="twitter:card" content="summary_large_image">',
        )
    page.add_to_head(f'<script type="application/ld+json">{json_in_page(game)}</script>')
    return pictures
