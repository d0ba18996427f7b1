"""The options that `war build` has for a publisher."""

import argparse
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, urlsplit

from war.tools.folders import SITE
from war.tools.kit.brand import Brand, read_brand, read_name

PORTALS = ("poki", "crazygames", "itch")

_Value = TypeVar("_Value")


@dataclass(frozen=True, kw_only=True)
class Publisher:
    scripts: tuple[bytes, ...] = ()
    url: str | None = None
    storage_name: str | None = None
    brand: Brand = field(default_factory=Brand)


def add_brand_arguments(parser: argparse.ArgumentParser, has_preview: bool = True) -> None:
    add = parser.add_argument
    brand = _explained(lambda text: read_brand(Path(os.path.expanduser(text)), has_preview))
    add("--brand", type=brand, default=Brand(), metavar="FILE", help="your name, art and colours")
    add("--title", type=_explained(read_name), metavar="TEXT", help="your name for the game")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--portal", type=str.lower, choices=PORTALS, help="make that games site's upload, war.zip")
    add_brand_arguments(parser)
    add(
        "--script",
        type=_script,
        action="append",
        default=[],
        metavar="FILE",
        help="put this script in the page; may be repeated",
    )
    add("--url", type=_url, metavar="ADDRESS", help="where it will be, for links and search")
    name = _explained(read_name)
    add("--storage-name", type=name, metavar="NAME", help="keep saves by this name, not by path")


def brand_from(options: argparse.Namespace) -> Brand:
    brand: Brand = options.brand
    return replace(brand, name=options.title or brand.name)


def from_options(options: argparse.Namespace) -> Publisher:
    brand, scripts, storage_name = brand_from(options), options.script, None
    if options.portal:
        scripts = [_script(str(SITE / f"static/portals/{options.portal}.js")), *scripts]
        # Each upload gets a new path. On itch.io, every game shares one origin too.
        storage_name = f"war-{brand.name or 'card-game'}" if options.portal == "itch" else "war"
    return Publisher(
        scripts=tuple(dict.fromkeys(scripts)),
        url=options.url,
        storage_name=options.storage_name or storage_name,
        brand=brand,
    )


def _explained(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """argparse would put words of its own in place of a ValueError's."""

    def read_or_explain(text: str) -> _Value:
        try:
            return read(text)
        except ValueError as fault:
            raise argparse.ArgumentTypeError(str(fault)) from None

    return read_or_explain


def _script(text: str) -> bytes:
    path = Path(os.path.expanduser(text))
    # The game's own scripts for portals are found from any folder.
    if path.parent == Path("static/portals") and not path.exists():
        path = SITE / path
    try:
        return path.read_bytes().decode("utf-8-sig").encode()
    except OSError as fault:
        raise argparse.ArgumentTypeError(f"cannot read {text!r}: {fault.strerror}") from None
    except UnicodeDecodeError:
        raise argparse.ArgumentTypeError(f"{text!r} is not text in UTF-8") from None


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
