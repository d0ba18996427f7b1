"""Whole games, the page's hooks and its address."""

import json
import subprocess
import sys

import pytest

from tests.support.commands import serving
from tests.support.samples import sample
from tests.support.stacking import DOUBLE_WAR, NAMES, PLAIN, chain_of_wars, stacked
from war import Game, Rules
from war.engine.shuffle import fisher_yates
from war.play.save import read_save
from war.tools.build.site import build_site
from war.tools.folders import SITE

MIXED = [NAMES[0::2], NAMES[5::2] + NAMES[1:5:2]]


def probe_shuffle():
    """The same reshuffles as tests/support/probe.js gives the page."""
    seed = 1

    def draw(count):
        nonlocal seed
        return [(seed := seed * 48271 % 2147483647) % 200 for _ in range(count)]

    return lambda cards: fisher_yates(cards, draw)


def assert_ended_as_on_cpython(player, decks, **rules):
    game = Game(Rules(**rules), decks, probe_shuffle())
    while game.outcome is None:
        game.play_battle()
    result = "draw" if game.outcome.winner is None else str(game.outcome.winner)
    assert (player.state, player.battles) == ("over", game.battles)
    assert player.attribute("#war", "data-result") == result


@pytest.mark.parametrize(("mode", "down", "seats"), [("computer", 3, [0]), ("two", 1, [1, 0])])
def test_a_quick_game_by_hand(visit, mode, down, seats):
    player = visit("", DOUBLE_WAR)
    assert player.state == "setup"
    player.choose("mode", mode), player.choose("down", down), player.press("play")
    assert (player.state, player.decks, player.won) == ("playing", [26, 26], [0, 0])
    while player.state == "playing":
        player.turn(*seats)
    assert_ended_as_on_cpython(player, DOUBLE_WAR, cards_down=down)


@pytest.mark.parametrize(
    ("query", "rules"),
    [("mode=computer&down=1", {"cards_down": 1}), ("mode=two&won=under", {"won_cards": "under"})],
)
def test_a_full_game_on_auto(visit, query, rules):
    player = visit(f"?start=1&length=full&{query}", MIXED)
    player.press("auto")
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "true"
    player.wait()
    assert_ended_as_on_cpython(player, MIXED, length="full", **rules)
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "false"


def test_the_deal_and_a_reshuffle_draw_on_get_random_values_and_the_reshuffle_is_seen(visit):
    player = visit("?length=full", MIXED)
    player.run("probe.draws = []; Math.random = null")
    player.press("play")
    assert player.run("probe.draws") == [51]
    player.press("auto")
    player.wait(until='[data-shuffled="true"]')
    assert player.sees(".shuffled >> nth=0")
    assert player.run("probe.draws")[1:] == [count - 1 for count in player.decks]
    player.wait(until=".winner")
    assert player.sees(".shuffled >> nth=0")


def test_a_war_is_laid_card_by_card_and_no_face_down_card_is_in_the_page(visit):
    player = visit("?start=1", DOUBLE_WAR)
    player.turn()
    assert player.faces == ["KH", "KS"]
    assert player.sees(".sticker >> nth=0")
    player.tap()
    for count, chant in zip((24, 23, 22), ("I", "I – de", "I – de – clare"), strict=True):
        assert (player.decks, player.text(".near .caption")) == ([count, count], chant)
        assert player.sees(".slot >> nth=0")
        player.wait(420)
    assert player.each(".card:not([data-card]) :is(.face, use)", "1") == []
    player.wait()
    player.tap()
    player.wait(until=".winner")
    assert player.faces == ["KH", "9D", "AS", "KS", "9C", "QH"]
    assert player.each(".winner", "it.dataset.card") == ["AS"]
    player.wait()
    assert (player.faces, player.decks, player.won) == ([], [17, 17], [18, 0])


def test_every_face_has_its_pips_or_its_figure(visit):
    player = visit("?start=1", stacked())
    count = """[it.dataset.card, [...it.querySelectorAll('.face [marker-mid*="suit"]')]
        .reduce((sum, line) => sum + line.getAttribute("d").split(" ").length - 2, -2),
        [...it.innerHTML.matchAll(/#[\\w-]+/g)].every(([id]) => document.querySelector(id))]"""
    seen = []
    while player.state == "playing":
        player.tap()
        seen += player.each("[data-card]", count)
        player.wait()
    pips = {"J": 0, "Q": 0, "K": 0, "A": 1}
    expected = [
        [name, pips[name[0]] if name[0] in pips else int(name[:-1]), True] for name in NAMES
    ]
    assert sorted(seen) == sorted(expected)


def test_a_draw_and_a_game_that_goes_round(visit):
    # Such deals are rare, so this save has been told that it has seen its next position before.
    save = sample("save-1-under")
    game = read_save(save, list).game
    game.play_battle()
    landmark = [" ".join(map(str, deck)) for deck in game.position().decks]
    player = visit("?start=1", chain_of_wars(8, 3))
    player.skip_to_the_end()
    assert player.attribute("#war", "data-result") == "draw"
    player.store("save", json.dumps(json.loads(save) | {"landmark": landmark}))
    player.press("leave"), player.press("continue")
    player.skip_to_the_end()
    assert player.attribute("#war", "data-result") == "draw"
    assert "would never end" in player.text(".near .detail")


def test_the_address_sets_the_choices_which_are_remembered(visit, host):
    def chosen():
        return player.each("#choices :checked", "it.value")

    player = visit("?MODE=Two&down=2&length=<img src=x>&colour=red")
    assert (player.state, chosen()) == ("setup", ["two", "quick", "3", "pile"])
    assert not player.sees("#more-rules")
    player.choose("length", "full")
    assert not player.sees('[value="under"]')
    player.page.click("#more-rules summary")
    player.choose("won", "under"), player.press("play")
    player.visit(host.address)
    assert chosen() == ["two", "full", "3", "under"]


def test_with_no_secure_source_it_says_so_and_does_not_deal(visit, errors):
    player = visit("")
    player.run("() => { crypto.getRandomValues = undefined }")
    player.press("play")
    assert (player.state, player.stored("save")) == ("failed", None)
    assert "no secure random numbers" in player.text("#failure")
    errors.clear()


def test_war_serve_plays_with_no_service_worker_and_has_the_demonstration(new_player, runtime):
    with serving("--runtime", runtime) as address:
        player = new_player(viewport={"width": 900, "height": 900})
        page = player.page
        page.goto(address + "static/demo/")
        player.frame = page.frames[1]
        player.ready().press("play")
        page.click("button:text-is('pause')")
        page.wait_for_selector('#messages :has-text("pause")')
        assert page.inner_text("#line").startswith("<iframe src=")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_root_of_the_repository_is_a_site_under_a_sub_path(new_player):
    build_site("pyodide")
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(command, cwd=SITE.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline().split()[5]
            player = new_player(PLAIN).visit(f"http://127.0.0.1:{port}/{SITE.name}/?start=1")
            player.skip_to_the_end()
            assert_ended_as_on_cpython(player, PLAIN)
        finally:
            server.terminate()
