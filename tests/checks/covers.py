"""The game's covers, as SVG put together from its own art. No font is needed."""

import math
import random
import re

from war.tools.folders import SITE
from war.web.table import faces

INK, PAPER, RED, YELLOW = "#2a2140", "#fffaf0", "#e0243f", "#ffd23f"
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


def put(art, x, y, scale=1, turn=0):
    return f'<g transform="translate({x:.1f} {y:.1f})rotate({turn})scale({scale})">{art}</g>'


def part(name, width, height):
    """A part of the game's art, with its middle at the origin."""
    return f'<use href="#{name}" x="{-width / 2}" y="{-height / 2}"/>'


def pen(art, colour, width):
    style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g stroke="{colour}" stroke-width="{width}" {style}>{art}</g>'


def lettering(text, gap, sway=0):
    x, letters = 0, ""
    for place, letter in enumerate(text):
        width, strokes = LETTERS.get(letter, (15, None))
        glyph = f'<use href="#rank-{letter}"/>' if strokes is None else f'<path d="{strokes}"/>'
        letters += put(put(glyph, -width / 2, -12), x + width / 2, 0, 1, sway * (-1) ** place)
        x += width + gap
    return put(letters, (gap - x) / 2, 0)


def stickers(*pieces):
    """From back to front, each with a paper rim and a shadow."""
    return "".join(f'<g filter="url(#sticker)">{piece}</g>' for piece in pieces)


def title(x, y, scale):
    word = put(lettering("WAR!", gap=8.4, sway=-2), 2, -7, 1.1)
    depth = "".join(put(pen(word, INK, 9.2), 0, down) for down in (0, 1.3, 2.6))
    band = f'<rect x="-43" y="-6.5" width="86" height="13" rx="6.5" fill="{INK}"/>'
    band += put(pen(lettering("THE CARD GAME", gap=8.5), PAPER, 5.2), 0, 0, 0.275)
    burst = put(part("burst", 160, 100), 0, 1, 1.08)
    return put(burst + depth + pen(word, RED, 5.8) + put(band, 3, 22, 0.94), x, y, scale, -4)


def card(markup, suit=""):
    drawing = re.sub("</?svg[^>]*>", "", markup)
    return put(f'<g data-suit="{suit}">{drawing}</g>', -50, -70)


def hand(seat, suit, side):
    """A king, and behind it the three cards that a war puts at stake."""
    back = card(faces.back(seat))
    fan = "".join(
        put(back, side * 12 * step, 0.5 * step**2, 1, side * 6 * step) for step in (3, 2, 1)
    )
    return put(fan + card(faces.face("K", suit, "K", False), suit), side * 55, 0, 1, side * 7)


def clash(x, y, scale):
    return put(hand(0, "H", -1) + hand(1, "S", 1), x, y, scale)


def mascot(seat, mood, *place):
    return put(part(f"mascot-{seat}-{mood}", 100, 100), *place)


def backdrop(width, height):
    """Rays from the clash, and confetti that keeps to the edges."""
    rays = "".join(
        f'<path d="M0 0 900-80V80Z" transform="rotate({turn})"/>' for turn in range(0, 360, 20)
    )
    scatter, confetti = random.Random(7), ""
    for number in range(70):
        angle = number * math.tau * 0.618
        reach = scatter.uniform(0.6, 1.25) / 2
        piece = '<circle r="2.2"' if number % 3 else '<rect width="4.5" height="8" rx="1"'
        piece += f' fill="{(*SEATS, YELLOW)[number % 5]}"/>'
        x, y = reach * width * math.cos(angle), reach * height * math.sin(angle)
        confetti += put(piece, x, y, scatter.uniform(0.7, 1.2), scatter.randrange(180))
    glow = f'<circle r="{math.hypot(width, height) * 0.7:.0f}" fill="url(#glow)"/>'
    return f'{glow}<g fill="#fff" opacity=".08">{rays}</g>{confetti}'


def wide():
    return stickers(
        mascot(2, "gasp", -196, -84, 0.8, -14),
        mascot(3, "clap", 196, -84, 0.8, 12),
        clash(0, 64, 0.88),
        mascot(0, "cheer", -184, 64, 1.36, -7),
        mascot(1, "cheer", 184, 64, 1.36, 7),
        title(0, -70, 1.34),
    )


def boxy():
    return stickers(
        clash(0, 66, 0.82),
        mascot(0, "cheer", -127, 86, 1.06, -8),
        mascot(1, "cheer", 127, 86, 1.06, 8),
        title(0, -66, 1.4),
    )


def square():
    return stickers(
        clash(0, 38, 0.76),
        mascot(0, "cheer", -94, 94, 0.94, -8),
        mascot(1, "cheer", 94, 94, 0.94, 8),
        title(0, -74, 1.26),
    )


def wordless():
    return stickers(
        clash(0, -58, 0.8),
        put(part("spark", 100, 100), 0, -116, 0.46),
        mascot(0, "cheer", -71, 66, 1.38, -6),
        mascot(1, "cheer", 71, 66, 1.38, 6),
    )


def tall():
    return stickers(
        clash(0, 2, 0.8),
        mascot(0, "cheer", -71, 138, 1.36, -6),
        mascot(1, "cheer", 71, 138, 1.36, 6),
        title(0, -128, 1.56),
    )


# Each layout is drawn for a picture whose shorter side is 300 long.
COVERS = {
    "itch": (630, 500, boxy),
    "poki": (628, 628, wordless),
    "crazygames-landscape": (1920, 1080, wide),
    "crazygames-portrait": (800, 1200, tall),
    "crazygames-square": (800, 800, square),
}
SOCIAL = (1200, 630, wide)

_DEFINITIONS = f"""<defs>
<radialGradient id="glow">
  <stop stop-color="#4fe3bd"/><stop offset=".35" stop-color="#17a88f"/>
  <stop offset=".8" stop-color="#0c5f57"/>
</radialGradient>
<filter id="sticker" filterUnits="userSpaceOnUse" x="-300" y="-300" width="600" height="600"
    color-interpolation-filters="sRGB">
  <feGaussianBlur in="SourceAlpha" stdDeviation="1.8"/>
  <feColorMatrix values="0 0 0 0 1  0 0 0 0 .98  0 0 0 0 .94  0 0 0 14 -.9"/>
  <feComposite in="SourceGraphic"/>
  <feDropShadow dy="3.5" stdDeviation="0" flood-color="#062b2b" flood-opacity=".42"/>
</filter>
<style>[data-suit] {{ color: {INK} }} [data-suit="H"] {{ color: #d21f3c }}</style>
</defs>"""


def cover(width, height, layout):
    across, down = (300 * side / min(width, height) for side in (width, height))
    art = "".join(
        (SITE / f"static/art/{name}.svg").read_text("utf-8") for name in ("cards", "characters")
    )
    box = f'viewBox="{-across / 2} {-down / 2} {across} {down}" width="{width}" height="{height}"'
    picture = f"{art}{_DEFINITIONS}{backdrop(across, down)}{layout()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{picture}</svg>'
