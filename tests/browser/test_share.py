"""Links, QR codes and deal codes."""

from base64 import b64encode

import pytest

from tests.engine.test_deal_codes import GRANDMA_7, KNOWN_GAMES
from tests.support.releases import unplug
from war.tools.runtime import Pin, fetch

pytestmark = pytest.mark.still

JSQR = Pin(
    "jsqr",
    "jsqr",
    "1.4.0",
    "dxLob7q65Xg2DvstYkRpkYtmKm2sPJ9oFhrhmudT1dZvNFFTlroai3AWSpLey/w5vMcLBXRgOJsbXpdN9HzU/A==",
)
SCAN = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (it) => it.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = "navigator.share = async ({ url }) => { window.sent = url; };"
FIRST_CARDS = [GRANDMA_7.split()[0], GRANDMA_7.split()[26]]


def copied(player):
    player.expect('[data-copied="true"]')
    link = player.run("navigator.clipboard.readText()")
    assert player.text(".share-address") == link
    return link


def scanned(player):
    """What a camera would read from the screen."""
    player.expect("#share canvas[width]")
    player.run((fetch(JSQR) / "dist" / "jsQR.js").read_text("utf-8") + "; 0")
    return player.run(SCAN, b64encode(player.frame.locator("#share canvas").screenshot()).decode())


def test_the_link_is_copied_sent_and_scanned_offline_and_has_no_name(visit, host):
    query = "?mode=two&length=full&pack=jokers&deal=GRANDMA7&aids=ladder&lang=es"
    player = visit(query, None, SHARE_SHEET, permissions=CLIPBOARD, color_scheme="dark")
    unplug(player, host)
    player.press("page-who"), player.add_player("Josephine")
    player.press("share")
    assert "Josephine" in player.stored("players-3")
    player.press("send")
    assert copied(player) == player.run("sent") == scanned(player) == host.address + query


@pytest.mark.online_only
def test_the_table_shares_its_own_game_and_the_qr_library_waits_to_be_needed(visit, host):
    def has_library():
        return any("/qr-" in path for path, _ in host.sent)

    player = visit("index.html?start=1&down=1&fbclid=x#top", None, permissions=CLIPBOARD)
    player.turn()
    assert not has_library()
    player.press("menu"), player.press("share-table")
    assert copied(player) == scanned(player) == host.address + "index.html?mode=computer&down=1"
    assert has_library()
    assert "Each device shuffles for itself" in player.text("#share")


@pytest.mark.online_only
def test_a_frame_that_refuses_everything_still_has_the_link_selected(new_player, serve, site):
    game = serve(site, headers={"Access-Control-Allow-Origin": "*"})
    game.faults["/" + next(path for path in site if "/qr-" in path)] = "short"
    frame = f'<iframe src="{game.address}" width="340" height="560" sandbox="allow-scripts">'
    player = new_player(None, SHARE_SHEET)
    page = f'<link rel="icon" href="data:,">{frame}</iframe>'
    player.page.goto(serve({"index.html": page.encode()}).address)
    player.frame = player.page.query_selector("iframe").content_frame()
    player.ready().press("share")
    player.expect("#share canvas[hidden]")
    assert player.run("getSelection().toString()") == game.address + "?mode=computer&down=3"
    assert player.text(".share-status") == "Select the link to copy it."
    assert not player.sees("#share .buttons button:visible")


@pytest.mark.online_only
def test_two_who_play_apart_see_the_same_battles_each_from_their_own_side(visit, host):
    here = visit("?mode=two&deal=grandma-7", None, permissions=CLIPBOARD)
    here.press("share")
    assert copied(here) == host.address + "?mode=two&deal=GRANDMA7"
    here.choose("share-kind", "apart")
    assert "The two devices are not connected" in here.text("#share")
    there = visit(copied(here).removeprefix(host.address), None)
    assert "The two devices are not connected" in there.text(".invitation")
    there.frame.fill('[data-field="friend"]', "Little Mia")
    here.reload()

    for seat, player in enumerate((here, there)):
        player.press("play"), player.wait()
        assert player.centre(f'[data-deck="{seat}"]')[1] > player.centre("#felt")[1]
        player.tap(seat), player.wait(until='[data-battles="1"]')
        assert sorted(player.faces) == sorted(FIRST_CARDS)
        assert "not connected" in player.text("#table .chips")
        player.wait()
    assert sorted(here.won) == sorted(there.won) == [0, 2]
    there.skip_to_the_end()
    assert (there.text("#result"), there.battles) == ("Little Mia wins!", KNOWN_GAMES[0][1])


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_a_code_gives_the_known_game_through_reshuffles_and_a_reload(visit):
    options, battles, wars, held = KNOWN_GAMES[1]
    assert (options, held) == ({"length": "full"}, (0, 52))
    player = visit("?length=full&deal=Grandma+7&start=1", None)
    player.wait(), player.press("auto")
    # A deck has 26 cards, so both have been shuffled by now.
    player.wait(until='[data-battles="30"]')
    player.reload().wait()
    assert player.battles in (30, 31)
    player.skip_to_the_end()
    assert (player.battles, player.attribute("#war", "data-result")) == (battles, "1")
    assert f"{wars} wars" in player.text("#end")


@pytest.mark.online_only
def test_a_bad_code_is_explained_and_deals_nothing(visit):
    allowed = "1 to 40 letters (A to Z) and digits"
    player = visit("?deal=<b>caf%C3%A9&start=1", None, permissions=CLIPBOARD)
    assert (player.state, allowed in player.text("#notice")) == ("setup", True)
    player.press("page-rules")
    player.frame.fill('[data-field="deal"]', "grandma #7")
    player.press("play")
    assert (player.state, allowed in player.text("#line-deal")) == ("setup", True)
    player.press("share")
    assert ("deal" in copied(player), allowed in player.text("#share")) == (False, True)
    player.press("close")
    player.frame.fill('[data-field="deal"]', "\uff47randma \u0667")
    player.press("play"), player.wait()
    player.tap(), player.wait(until='[data-battles="1"]')
    assert sorted(player.faces) == sorted(FIRST_CARDS)
