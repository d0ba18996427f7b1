"""What a publisher may add to a build: scripts, a title, an address and a name for its saves."""

import argparse
import html
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urljoin, urlsplit

from war.tools.build.catalogues import Words
from war.tools.build.page import Page, json_in_page
from war.tools.folders import SITE

PICTURE = "static/art/social.png"
LONGEST_NAME = 200


@dataclass(frozen=True)
class Publisher:
    scripts: tuple[bytes, ...] = ()
    title: str | None = None
    url: str | None = None
    storage_name: str | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--script",
        type=_script,
        action="append",
        default=[],
        metavar="FILE",
        help="put this script in the page; may be repeated",
    )
    add("--title", type=_name, metavar="TEXT", help="name the page and the installed app")
    add("--url", type=_url, metavar="ADDRESS", help="where it will be, for links and search")
    add("--storage-name", type=_name, metavar="NAME", help="keep saves by this name, not by path")


def from_options(options: argparse.Namespace) -> Publisher:
    scripts = tuple(dict.fromkeys(options.script))
    return Publisher(scripts, options.title, options.url, options.storage_name)


def name_storage(page: Page, name: str) -> None:
    # Quoted, a name has no colon or slash, so its keys are never another name's or a folder's.
    page.add_to_head(f'<meta name="war-storage" content="{quote(name, safe="")}">')


def describe(page: Page, english: Words, url: str | None) -> list[str]:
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
        pictures.append(page.add_asset(PICTURE, (SITE / PICTURE).read_bytes()))
        links = {"url": url, "image": urljoin(url, pictures[0])}
        game |= links
        graph = {"type": "website", "title": title, "description": description, **links}
        graph |= {"image:width": "1200", "image:height": "630", "image:alt": title}
        page.add_to_head(
            f'<link rel="canonical" href="{html.escape(url)}">',
            *(f'<meta property="og:{key}" content="{html.escape(graph[key])}">' for key in graph),
            '<meta name="twitter:card" content="summary_large_image">',
        )
    page.add_to_head(f'<script type="application/ld+json">{json_in_page(game)}</script>')
    return pictures


def _script(text: str) -> bytes:
    try:
        return Path(os.path.expanduser(text)).read_bytes().decode("utf-8-sig").encode()
    except OSError as fault:
        raise argparse.ArgumentTypeError(f"cannot read {text!r}: {fault.strerror}") from None
    except UnicodeDecodeError:
        raise argparse.ArgumentTypeError(f"{text!r} is not text in UTF-8") from None


def _name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise argparse.ArgumentTypeError(f"give it 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise argparse.ArgumentTypeError(f"{text!a} holds something that is not text")
    return name


def _url(text: str) -> str:
    """The address as a browser would show it, with the slash that a folder's name ends in."""
    typed = text.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        site = parts.netloc.encode("idna").decode().lower()
        is_site = re.fullmatch(r"([\w.-]+|\[[\da-f:]+\])(:\d+)?", site)
        if parts.scheme not in ("http", "https") or not is_site:
            raise ValueError(typed)
        path = quote(parts.path, safe="/%:@!$&'()*+,;=")
        query = quote(parts.query, safe="/%:@!$&'()*+,;=?")
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a web address such as https://example.org/war/"
        ) from None
    path += "" if re.search(r"/$|\.html?$", path, re.I) else "/"
    return parts._replace(netloc=site, path=path, query=query, fragment="").geturl()
