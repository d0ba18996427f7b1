"""The game's covers, as SVG put together from its own art and a brand's."""

import base64
import colorsys
import html
import math
import textwrap
from collections.abc import Callable

from war.tools import runtime
from war.tools.build.branding import with_card_back
from war.tools.folders import SITE
from war.tools.kit.brand import Brand
from war.tools.kit.colours import INK, PAPER

Layout = Callable[[Brand], str]

RED, YELLOW = "#e0243f", "#ffd23f"
SEATS = ("#f58220", "#9468ee", "#74d0f6", "#f2609f")
# In the pen of the cards' ranks, which lend the other letters: each one's width and its strokes.
LETTERS = {
    "W": (25, "M0 0 6 24 12.5 7 19 24 25 0"),
    "!": (1, "M.5-.5V13M.5 24v.1"),
    "T": (15, "M0 0H15M7.5 0V24"),
    "H": (15, "M1 0V24M14 0V24M1 12H14"),
    "E": (13, "M13 0H1V24H13M1 11.500H11"),
    "G": (16, "M14 2.500C8-3 .5 1 .5 12 .5 27 15.5 27 15.5 18V13H9.5"),
    "M": (19, "M1 24V0L9.5 16 18 0V24"),
    " ": (1, ""),
}


def put(art: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})rotate({turn})scale({scale})">{art}</g>'


def part(name: str, width: int, height: int) -> str:
    """A part of the game's art, with its middle at the origin."""
    return f'<use href="#{name}" x="{-width / 2}" y="{-height / 2}"/>'


def pen(art: str, colour: str, width: float) -> str:
    style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g stroke="{colour}" stroke-width="{width}" {style}>{art}</g>'


def lettering(text: str, gap: float, sway: float = 0) -> str:
    x, letters = 0.0, ""
    for place, letter in enumerate(text):
        width, strokes = LETTERS.get(letter, (15, None))
        glyph = f'<use href="#rank-{letter}"/>' if strokes is None else f'<path d="{strokes}"/>'
        letters += put(put(glyph, -width / 2, -12), x + width / 2, 0, 1, sway * (-1) ** place)
        x += width + gap
    return put(letters, (gap - x) / 2, 0)


def stickers(*pieces: str) -> str:
    """From back to front, each with a paper rim and a shadow."""
    return "".join(f'<g filter="url(#sticker)">{piece}</g>' for piece in pieces)


def title(brand: Brand, x: float, y: float, scale: float) -> str:
    if brand.logo:
        logo = data_address(brand.logo.media_type, brand.logo.contents)
        return put(f'<image href="{logo}" x="-80" y="-46" width="160" height="88"/>', x, y, scale)
    burst = put(part("burst", 160, 100), 0, 1, 1.08)
    return put(burst + (name_in_type(brand.name) if brand.name else own_name()), x, y, scale, -4)


def own_name() -> str:
    word = put(lettering("WAR!", gap=8.4, sway=-2), 2, -7, 1.1)
    depth = "".join(put(pen(word, INK, 9.2), 0, down) for down in (0, 1.3, 2.6))
    band = f'<rect x="-43" y="-6.5" width="86" height="13" rx="6.5" fill="{INK}"/>'
    band += put(pen(lettering("THE CARD GAME", gap=8.5), PAPER, 5.2), 0, 0, 0.275)
    return depth + pen(word, RED, 5.8) + put(band, 3, 22, 0.94)


def name_in_type(name: str) -> str:
    """Only a browser knows how wide it is, so draw.py shrinks it to its `data-room`."""
    letters = max(8, math.ceil(math.sqrt(len(name) * 5.5)))
    lines = textwrap.wrap(name, letters, break_long_words=len(max(name.split(), key=len)) > 24)
    size = min(40, 58 / len(lines))
    rows = "".join(
        f'<text y="{(row - len(lines) / 2 + 0.86) * size:.1f}">{html.escape(line)}</text>'
        for row, line in enumerate(lines)
    )
    style = f'font-size="{size:.1f}" stroke-width="{size / 5:.1f}" fill="{PAPER}" stroke="{INK}"'
    return f'<g class="name" data-room="132" {style}>{rows}</g>'


def stamp(name: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    """The parts of cards are markers, which are drawn at a line's bend."""
    line = f'd="M1,1 {x},{y} 1,1" fill="none" stroke-width="{scale}"'
    return f'<path {line} marker-mid="url(#{name})"/>'


def king(suit: str) -> str:
    half = put(pen('<use href="#rank-K"/>', "currentColor", 4.6), 8.5, 9.5, 1.15)
    half += '<use href="#clothes-K"/>' + stamp("court-K") + stamp(f"suit-{suit}", 16, 52, 0.75)
    face = stamp("paper") + half + put(half, 100, 140, 1, 180) + stamp("court-belt")
    return put(f'<g data-suit="{suit}">{face}</g>', -50, -70)


def hand(seat: int, suit: str, side: int) -> str:
    """A king, and behind it the three cards that a war puts at stake."""
    back = put(stamp(f"back-{seat}"), -50, -70)
    fan = "".join(
        put(back, side * 12 * step, 0.5 * step**2, 1, side * 6 * step) for step in (3, 2, 1)
    )
    return put(fan + king(suit), side * 55, 0, 1, side * 7)


def clash(x: float, y: float, scale: float) -> str:
    return put(hand(0, "H", -1) + hand(1, "S", 1), x, y, scale)


def mascot(seat: int, mood: str, *place: float) -> str:
    return put(part(f"mascot-{seat}-{mood}", 100, 100), *place)


def backdrop(width: float, height: float) -> str:
    """Rays from the clash, and confetti that keeps to the edges."""
    rays = "".join(
        f'<path d="M0 0 900-80V80Z" transform="rotate({turn})"/>' for turn in range(0, 360, 20)
    )
    confetti = ""
    for number in range(70):
        angle = number * math.tau * 0.618
        reach = 0.3 + number * 0.755 % 1 * 0.325
        piece = '<circle r="2.2"' if number % 3 else '<rect width="4.5" height="8" rx="1"'
        piece += f' fill="{(*SEATS, YELLOW)[number % 5]}"/>'
        x, y = reach * width * math.cos(angle), reach * height * math.sin(angle)
        confetti += put(piece, x, y, 0.7 + number * 0.57 % 0.5, number * 47 % 180)
    glow = f'<circle r="{math.hypot(width, height) * 0.7:.0f}" fill="url(#glow)"/>'
    return f'{glow}<g fill="#fff" opacity=".08">{rays}</g>{confetti}'


def wide(brand: Brand) -> str:
    return stickers(
        mascot(2, "gasp", -196, -84, 0.8, -14),
        mascot(3, "clap", 196, -84, 0.8, 12),
        clash(0, 64, 0.88),
        mascot(0, "cheer", -184, 64, 1.36, -7),
        mascot(1, "cheer", 184, 64, 1.36, 7),
        title(brand, 0, -70, 1.34),
    )


def boxy(brand: Brand) -> str:
    return stickers(
        clash(0, 66, 0.82),
        mascot(0, "cheer", -127, 86, 1.06, -8),
        mascot(1, "cheer", 127, 86, 1.06, 8),
        title(brand, 0, -66, 1.4),
    )


def square(brand: Brand) -> str:
    return stickers(
        clash(0, 38, 0.76),
        mascot(0, "cheer", -94, 94, 0.94, -8),
        mascot(1, "cheer", 94, 94, 0.94, 8),
        title(brand, 0, -74, 1.26),
    )


def wordless(_brand: Brand) -> str:
    return stickers(
        clash(0, -58, 0.8),
        put(part("spark", 100, 100), 0, -116, 0.46),
        mascot(0, "cheer", -71, 66, 1.38, -6),
        mascot(1, "cheer", 71, 66, 1.38, 6),
    )


def wide_and_wordless(_brand: Brand) -> str:
    return stickers(
        clash(0, 6, 1.16),
        put(part("spark", 100, 100), 0, -92, 0.7),
        mascot(0, "cheer", -198, 52, 1.5, -7),
        mascot(1, "cheer", 198, 52, 1.5, 7),
    )


def tall(brand: Brand) -> str:
    return stickers(
        clash(0, 2, 0.8),
        mascot(0, "cheer", -71, 138, 1.36, -6),
        mascot(1, "cheer", 71, 138, 1.36, 6),
        title(brand, 0, -128, 1.56),
    )


# Each layout is drawn for a picture whose shorter side is 300 long.
COVERS: dict[str, tuple[int, int, Layout]] = {
    "itch": (630, 500, boxy),
    "poki": (628, 628, wordless),
    "crazygames-landscape": (1920, 1080, wide),
    "crazygames-portrait": (800, 1200, tall),
    "crazygames-square": (800, 800, square),
    "link-preview": (1200, 630, wide),
}

_DEFINITIONS = f"""<defs>
<filter id="sticker" filterUnits="userSpaceOnUse" x="-300" y="-300" width="600" height="600"
    color-interpolation-filters="sRGB">
  <feGaussianBlur in="SourceAlpha" stdDeviation="1.8"/>
  <feColorMatrix values="0 0 0 0 1  0 0 0 0 .98  0 0 0 0 .94  0 0 0 14 -.9"/>
  <feComposite in="SourceGraphic"/>
  <feDropShadow dy="3.5" stdDeviation="0" flood-color="#0b0b20" flood-opacity=".42"/>
</filter>
<style>[data-suit] {{ color: {INK} }} [data-suit="H"] {{ color: #d21f3c }}
.name {{ font-family: Cover, sans-serif; font-weight: 700; text-anchor: middle;
  paint-order: stroke; stroke-linejoin: round }}</style>
</defs>"""


def glow(felt: str | None) -> str:
    """The felt, lit from the middle."""
    shades = ["#4fe3bd", "#17a88f", "#0c5f57"]
    if felt:
        hue, lightness, saturation = colorsys.rgb_to_hls(
            *(c / 255 for c in bytes.fromhex(felt[1:]))
        )
        lit = [
            f"hsl({hue * 360:.0f} {saturation:.0%} {lightness + more:.0%})" for more in (0.38, 0.15)
        ]
        shades = [*lit, felt]
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{shade}"/>'
        for offset, shade in zip((0, 0.35, 0.8), shades, strict=True)
    )
    return f'<radialGradient id="glow">{stops}</radialGradient>'


def data_address(media_type: str, contents: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(contents).decode()}"


def cover(width: int, height: int, layout: Layout, brand: Brand) -> str:
    across, down = (300 * side / min(width, height) for side in (width, height))
    art = "".join(
        (SITE / f"static/art/{name}.svg").read_text("utf-8") for name in ("cards", "characters")
    )
    if back := brand.card_back:
        art = with_card_back(art, data_address(back.media_type, back.contents))
    if brand.name:
        file = runtime.fetch(runtime.FREDOKA) / "files/fredoka-latin-wght-normal.woff2"
        font = data_address("font/woff2", file.read_bytes())
        art += f"<style>@font-face{{font-family:Cover;font-weight:300 700;src:url({font})}}</style>"
    box = f'viewBox="{-across / 2} {-down / 2} {across} {down}" width="{width}" height="{height}"'
    parts = art + _DEFINITIONS + glow(brand.colours.get("felt"))
    picture = parts + backdrop(across, down) + layout(brand)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{picture}</svg>'
