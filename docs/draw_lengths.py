"""Draws docs/fairness.md's chart of how long full games last, from `war simulate`'s own output.

Run from the root of the repository: python docs/draw_lengths.py
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CHART = Path("docs/lengths.svg")
SIMULATION = ["simulate", "--games", "10000", "--length", "full", "--seed", "1", "--json"]
LEFT, WIDTH, BASE, HEIGHT = 16, 328, 132, 84


def draw(summary: dict[str, Any]) -> str:
    bars = summary["histogram"]
    step, battles_a_bar = WIDTH / len(bars), bars[1]["from"] - bars[0]["from"]
    tallest = max(bar["games"] for bar in bars)
    median = summary["battles"]["median"]
    median_x = LEFT + step * median / battles_a_bar
    columns = "".join(
        f"M{LEFT + step * index + 1:.1f} {BASE}v-{HEIGHT * bar['games'] / tallest:.1f}"
        f"h{step - 2:.1f}V{BASE}z"
        for index, bar in enumerate(bars)
    )
    ticks = "".join(
        f'<text x="{LEFT + step * index:.0f}" y="{BASE + 15}">{bar["from"]:,}'
        f"{'+' if index + 4 >= len(bars) else ''}</text>"
        for index, bar in enumerate(bars)
        if index % 4 == 0
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 170" \
font-family="system-ui, sans-serif" font-size="12" fill="#2a2140">
<rect width="360" height="170" rx="12" fill="#f1e7d2"/>
<text x="{LEFT}" y="22" font-size="14" font-weight="700">\
How long {summary["games"]:,} full games lasted</text>
<path d="{columns}" fill="#f58220"/>
<path d="M{LEFT} {BASE}h{WIDTH}M{median_x:.0f} {BASE}V34" fill="none" stroke="#2a2140" \
stroke-width="1.5"/>
<text x="{median_x + 6:.0f}" y="44">Half were over by battle {median:.0f}</text>
<g text-anchor="middle">{ticks}<text x="180" y="163">Battles, with three cards down</text></g>
</svg>
"""


def chart() -> str:
    command = [sys.executable, "-m", "war", *SIMULATION]
    return draw(json.loads(subprocess.run(command, capture_output=True, check=True).stdout))


if __name__ == "__main__":
    CHART.write_text(chart(), "utf-8")
