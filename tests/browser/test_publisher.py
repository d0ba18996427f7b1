"""What a publisher's options do in a browser, and the demonstration page."""

import json
import struct

import pytest

from tests.support.commands import run_war
from tests.support.player import OFFLINE_READY
from tests.support.releases import empty_the_browsers_cache, play_a_battle, published, unplug
from tests.support.stacking import stacked
from war.tools.covers.art import COVERS
from war.tools.folders import SITE
from war.tools.kit.brand import Brand
from war.tools.kit.colours import contrast
from war.tools.serve import DEMO

pytestmark = pytest.mark.still

TITLE = """</title><script>alert("$& \\1")</script> static/art {{name}} &amp; حرب"""
STORED = "({ ...localStorage })"
BADGE = [62, 70]
COLOURED = {
    "felt": "#war",
    "felt_war": ".war-light",
    "accent": '[data-action="play"]',
    "panel": "#start .panel",
}
PRESS = "action => war.querySelector(`[data-action=${action}]`).click()"
# The words, controls and pictures in the top left corner, of the topmost dialog if one is open.
UNDER_THE_BADGE = """([width, height]) => {
  const top = document.activeElement.closest("dialog[open]") ?? war;
  const unseen = ".unseen, .unseen *, svg *, #war:not([data-screen=start]) h1 *";
  const isUnder = (box) => box.width > 1 && box.left < width - 1 && box.top < height - 1;
  const textBoxes = (element) => [...element.childNodes].flatMap((node) => {
    const range = new Range();
    range.selectNode(node);
    return node.data?.trim() ? [...range.getClientRects()] : [];
  });
  return ["rtl", "ltr"].flatMap((direction) => {
    document.dir = direction;
    return [...top.querySelectorAll(`:not(${unseen})`)]
      .filter((it) => {
        const isSolid = it.matches("button, input, select, svg, img, canvas, .panel");
        const isSeen = it.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        return isSeen && (isSolid ? [it.getBoundingClientRect()] : textBoxes(it)).some(isUnder);
      })
      .map((it) => `${direction} ${it.outerHTML.slice(0, 60)}`);
  });
}"""


def test_scripts_title_and_address_online_and_offline(new_player, serve, errors):
    scripts = (
        b"var seen = [war.dataset.state] // and no new line",
        b'seen.push("second"); throw new Error("the publisher\'s")',
    )
    host = serve(published(scripts=scripts, title=TITLE, url="https://example.org/war/"))
    player = new_player()
    held = []
    player.page.route("**/script-*", lambda route: held.append(route))
    player.page.goto(host.address + "?start=1", wait_until="commit")
    # The game waits for a slow script, so that it misses no event.
    player.page.wait_for_function("window.progress?.value === 1")
    player.page.wait_for_timeout(700)
    for route in held:
        route.continue_()
    player.page.unroute("**/script-*")
    assert player.ready().run("seen") == ["loading", "second"]

    unplug(player, host)
    assert [path for path, _ in host.sent if "social" in path] == []
    play_a_battle(player.reload())
    assert (player.run("seen"), player.page.title()) == (["loading", "second"], TITLE)
    manifest = player.run(
        "fetch(document.querySelector('[rel=manifest]').href).then(r => r.text())"
    )
    assert json.loads(manifest)["name"] == TITLE
    assert errors == ["the publisher's"] * 2
    errors.clear()


def test_saves_under_the_path_are_taken_over_and_then_follow_the_name(new_player, serve):
    host = serve(published(offline=False), "/html/1/")
    player = new_player().visit(host.address + "?start=1")
    play_a_battle(player)
    others = {"war:/html/1/inner/:save": "another copy's", "war:/html/1/:later-aside-1": "kept"}
    player.run("more => void Object.assign(localStorage, more)", others)
    before = player.run(STORED)

    host.put(published(storage_name="my war"), "/html/1/")
    player.visit(host.address).expect(OFFLINE_READY)
    moved = {key.replace("war:/html/1/:", "war:my%20war:"): text for key, text in before.items()}
    assert player.run(STORED) == moved | {"war:/html/1/:taken-over": "my%20war"}

    # A second upload, of another release, leaves the first one's offline files alone.
    host.put(published(storage_name="my war", title="Second"), "/html/2/")
    second = host.address.replace("/html/1/", "/html/2/")
    assert player.visit(second + "?start=1").battles == 1
    play_a_battle(player)
    player.expect(OFFLINE_READY)
    host.put(published(offline=False, storage_name="/html/1/"), "/html/3/")
    assert not player.visit(second.replace("/2/", "/3/")).sees('[data-action="continue"]')
    host.stop(), empty_the_browsers_cache(player)
    assert player.visit(host.address + "?start=1").battles == 2
    assert player.page.title() != "Second"


def test_taking_over_replaces_no_save_and_happens_once(new_player, serve):
    host = serve(
        published(storage_name="mine") | {"blank.html": b'<link rel="icon" href="data:,">'}
    )
    host.faults = {".wasm": "stalled"}
    player = new_player()
    player.page.goto(host.address + "blank.html")
    stored = {"war:mine:a": "newer", "war:/:a": "older", "war:/:b": "only"}
    player.run("more => void Object.assign(localStorage, more)", stored)
    player.page.goto(host.address)
    player.run("localStorage['war:/:c'] = 'from a tab left open'")
    player.page.reload()
    assert player.run(STORED) == {
        "war:mine:a": "newer",
        "war:/:a": "older",
        "war:mine:b": "only",
        "war:/:c": "from a tab left open",
        "war:/:taken-over": "mine",
    }


@pytest.mark.online_only
def test_the_demonstration_page_shows_it_all_and_fits_a_phone(new_player, serve, site):
    def send(*commands):
        for command in commands:
            page.get_by_role("button", name=command, exact=True).click()

    host = serve(site | {DEMO: (SITE / DEMO).read_bytes()})
    player = new_player(viewport={"width": 390, "height": 844})
    page = player.page
    page.goto(host.address + DEMO)
    player.frame = page.query_selector("iframe").content_frame()
    player.ready()
    send("breaks", "mute", "language")
    player.expect('html[lang="es"] [data-action="mute"][aria-pressed="true"]')
    player.press("play")
    send("continue", "unmute", "pause", "resume")
    player.expect('[data-state="playing"] [data-action="mute"][aria-pressed="false"]')
    player.skip_to_the_end()
    player.press("again")
    send("continue")
    player.press("menu"), player.press("leave")
    lines = page.get_by_role("listitem").filter(has_text="heard")
    lines.first.filter(has_text="stop").wait_for()
    heard = [json.loads(line.removeprefix("heard"))["event"] for line in lines.all_inner_texts()]
    assert " ".join(reversed(heard)) == (
        "ready break start pause resume pause resume end break start pause resume stop"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def set_variables(player, **values):
    player.run(
        "all => all.forEach((pair) => document.documentElement.style.setProperty(...pair))",
        [[f"--war-{name.replace('_', '-')}", value] for name, value in values.items()],
    )


@pytest.mark.online_only
def test_the_colours_can_be_set_and_a_badges_corner_is_clear_on_every_screen(visit):
    def look(screen):
        size = player.page.viewport_size
        covered.extend((screen, size, it) for it in player.run(UNDER_THE_BADGE, BADGE))
        player.resize(size["height"], size["width"])
        covered.extend((screen, "turned", it) for it in player.run(UNDER_THE_BADGE, BADGE))

    def go(*actions):
        for action in actions:
            player.run(PRESS, action)

    colours = {name: f"rgb(1, 2, {number})" for number, name in enumerate(COLOURED)}
    player = visit("?players=person,person,person,person", stacked("7H", "7S", "7D", "7C"))
    set_variables(player, **colours, corner_width=f"{BADGE[0]}px", corner_height=f"{BADGE[1]}px")
    go("page-rules")
    for scheme in ("dark", "light"):
        player.page.emulate_media(color_scheme=scheme)
        for name, selector in COLOURED.items():
            assert player.each(selector, "getComputedStyle(it).backgroundColor") == [colours[name]]

    covered = []
    go("back"), look("start")
    for page in ("page-rules", "page-learn"):
        go(page), look(page), go("back")
    go("play"), player.wait(), player.turn(0, 1, 2, 3), look("war")
    for dialog in ("help", "menu", "record", "lab", "language", "share-table"):
        go(dialog), look(dialog), go("close")
    go("skip"), look("confirm"), go("confirm")
    player.wait(), look("end")
    assert (player.state, covered) == ("over", [])


PALETTE = """(names) => Object.fromEntries(names.map((name) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  war.style.color = `var(--${name})`;
  pen.fillStyle = getComputedStyle(war).color;
  pen.fillRect(0, 0, 1, 1);
  return [name, "#" + pen.getImageData(0, 0, 1, 1).data.slice(0, 3).reduce(
    (hex, byte) => hex + byte.toString(16).padStart(2, "0"), "")];
}))"""


@pytest.mark.parametrize("is_by_script", [False, True])
def test_the_palette_follows_from_the_colours_by_day_and_night(new_player, serve, is_by_script):
    player = new_player()
    for panel in ("#ffe9f2", "#3a1020"):
        colours = {"felt": "#12234a", "panel": panel}
        brand = Brand() if is_by_script else Brand(colours=colours)
        player.visit(serve(published(offline=False, brand=brand)).address)
        set_variables(player, **colours if is_by_script else {})
        for scheme in ("light", "dark"):
            player.page.emulate_media(color_scheme=scheme)
            seen = player.run(
                PALETTE, ["panel", "panel-text", "panel-soft", "chosen", "chosen-text"]
            )
            assert seen["panel"] == panel
            for words, ground in (
                ("panel-text", "panel"),
                ("panel-text", "panel-soft"),
                ("chosen-text", "chosen"),
            ):
                assert contrast(seen[words], seen[ground]) >= 4.5, (seen, scheme)
            soft, chosen = (bytes.fromhex(seen[name][1:]) for name in ("panel-soft", "chosen"))
            assert (max(soft), max(chosen)) == (soft[0], chosen[2]), "red, and blue"


def test_the_typeface_is_there_offline(visit, host):
    player = visit("")
    unplug(player, host)
    faces = "document.fonts.ready.then((all) => [...all].map((it) => [it.family, it.status]))"
    assert player.reload().run(faces) == [["Fredoka", "loaded"]]


def test_war_covers_draws_each_at_its_size_and_leaves_other_files(tmp_path):
    (tmp_path / "brand.toml").write_text('name = "Zap"')
    run = run_war("covers", "--out", tmp_path, "--brand", tmp_path / "brand.toml")
    assert (run.returncode, run.stderr, (tmp_path / "brand.toml").exists()) == (0, "", True)
    pictures = {path.stem: path.read_bytes() for path in tmp_path.glob("*.png")}
    sizes = sorted(struct.unpack(">II", picture[16:24]) for picture in pictures.values())
    covers = [(width, height) for width, height, _ in COVERS.values()]
    assert sizes == sorted(covers + [(1920, 1080), (1080, 1920)] * 5)
    assert len(set(pictures.values())) == len(pictures)
