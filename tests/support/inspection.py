"""A tour of every screen, and ways to look each one over."""

from pathlib import Path

from tests.support.stacking import ONE_WAR
from war.tools.runtime import Pin, fetch

INSPECT = Path(__file__).with_name("inspection.js").read_text("utf-8")
AXE = Pin(
    "axe",
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
TOUR_DECKS = ONE_WAR
# With no plain Latin word, which would pass for text that was not translated.
LONG_NAME = "Ṁàẋìɱìļìàñ Šçĥñèìďèŕ-Ŵòļƒ"
REPORT_DRAWN = '#report-results[aria-busy="false"]'


def add_axe(player):
    player.run((fetch(AXE) / "axe.min.js").read_text("utf-8") + "; 0")


def every_screen(player):
    """From the start screen of a player with TOUR_DECKS. Yields each screen's name as it shows."""
    yield "start"
    player.press("share")
    yield "share"
    player.press("close"), player.press("page-rules")
    yield "rules"
    player.press("back"), player.press("page-who"), player.add_player(LONG_NAME)
    yield "who"
    player.press("back"), player.press("page-learn"), player.click('[name="ask"]')
    yield "learn"
    player.press("play"), player.turn()
    yield "question"
    player.click('[data-card="7H"]')
    yield "why"
    player.press("same"), player.wait()
    yield "war"
    player.turn(), player.click('[data-card="AS"]'), player.wait(until=".count:not([hidden])")
    yield "haul"
    player.wait(), player.press("menu"), player.click("#recent summary")
    yield "menu"
    player.press("skip")
    yield "confirm"
    player.press("confirm"), player.wait()
    yield "end"
    player.press("help")
    yield "help"
    player.press("lab"), player.choose("lab-games", 100), player.press("run"), player.wait()
    player.expect('#lab[data-games="100"]')
    yield "lab"
    player.press("close"), player.press("close"), player.press("menu"), player.press("record")
    yield "record"
    player.press("close"), player.press("close"), player.press("leave"), player.press("page-learn")
    player.choose("lesson", "times"), player.press("back"), player.press("page-rules")
    player.choose("seats", 4), player.choose("seat-1", "person"), player.press("play")
    player.turn(0, 1), player.press("key-0"), player.press("key-check")
    yield "pad"
    player.press("menu"), player.press("report"), player.wait(), player.expect(REPORT_DRAWN)
    yield "report"
    player.click(".child >> nth=0"), player.wait(), player.expect("#report .fact-grid")
    yield "child"
    player.press("back"), player.press("back"), player.press("menu"), player.press("leave")
    player.press("confirm"), player.press("common"), player.press("play"), player.press("auto")
    player.wait(1500)
    yield "four seats"
    player.wait()
    yield "end of four"
    player.press("menu"), player.press("apart"), player.press("close")
    yield "invitation"
    player.press("page-first"), player.press("common"), player.press("page-tactics")
    yield "tactics"
    player.press("play"), player.wait()
    yield "hand"
