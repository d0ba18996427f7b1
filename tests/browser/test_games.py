"""Whole games, the page's hooks and its address."""

import subprocess
import sys

import pytest

from tests.support.commands import serving
from tests.support.stacking import DOUBLE_WAR, NAMES, PLAIN, chain_of_wars, stacked
from war import Game, Rules
from war.engine.shuffle import fisher_yates
from war.tools.build.site import build_site
from war.tools.folders import SITE

pytestmark = pytest.mark.online_only

MIXED = [NAMES[0::2], NAMES[5::2] + NAMES[1:5:2]]


def probe_shuffle():
    """The same reshuffles as tests/support/probe.js gives the page."""
    seed = 1

    def draw(count):
        nonlocal seed
        return [(seed := seed * 48271 % 2147483647) % 200 for _ in range(count)]

    return lambda cards: fisher_yates(cards, draw)


def assert_ended_as(player, game):
    while game.outcome is None:
        game.play_battle()
    result = "draw" if game.outcome.winner is None else str(game.outcome.winner)
    assert (player.state, player.battles) == ("over", game.battles)
    assert player.attribute("#war", "data-result") == result


@pytest.mark.both_runtimes
def test_a_quick_game_for_two_by_hand(visit):
    player = visit("", DOUBLE_WAR)
    assert player.state == "setup"
    player.choose("mode", "two"), player.choose("down", 1), player.press("play")
    assert (player.state, player.decks, player.won) == ("playing", [26, 26], [0, 0])
    while player.state == "playing":
        player.turn(1, 0)
    assert_ended_as(player, Game(Rules(cards_down=1), DOUBLE_WAR))


@pytest.mark.still
def test_a_full_game_on_auto(visit):
    player = visit("?start=1&length=full&won=under", MIXED)
    player.press("auto")
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "true"
    player.wait()
    assert_ended_as(player, Game(Rules(length="full", won_cards="under"), MIXED))
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "false"


@pytest.mark.both_runtimes
def test_a_family_chooses_its_seats_and_rules_and_plays_by_them(visit):
    player = visit("")
    player.press("page-rules")
    assert player.page.is_hidden('[name="rule:won"][value="under"]')
    player.choose("rule:length", "medium"), player.choose("rule:limit", 50)
    player.choose("seats", 4), player.choose("seat-2", "person")
    assert player.each('[name="rule:limit"], [name="rule:score"]', "it.value") == [
        "50",
        "100",
        "200",
    ]
    player.choose("rule:pack", "short")
    assert player.page.is_hidden('[name="rule:ranking"][value="two-beats-ace"]')
    player.choose("rule:pack", "jokers"), player.choose("rule:ranking", "two-beats-ace")
    player.choose("rule:down", 2), player.choose("rule:among", "all")
    player.page.fill('[data-field="deal"]', "grandma-7")
    player.press("page-who"), player.press("place:1"), player.add_player("Grandma Jo")
    player.press("character:7")
    player.press("play")
    assert player.decks == [13] * 4
    assert player.each(".name", "it.innerText") == ["Orange", "Gus", "Grandma Jo", "Lulu"]
    assert "Jokers" in player.text("#table .chips")
    assert "2 cards are set aside" in player.text("#table .chips")
    player.press("help")
    assert "joker" in player.text("#this-game")
    player.press("close"), player.press("auto"), player.wait()
    house = {"pack": "jokers", "ranking": "two-beats-ace", "cards_down": 2, "war_among": "all"}
    rules = Rules(players=4, length="full", battle_limit=50, **house)
    assert_ended_as(player, Game(rules, deal="Grandma 7"))
    assert player.each(".chart [class^=colour]", "it.tagName") == ["path"] * 4 + ["SPAN"] * 4
    player.press("leave"), player.press("common"), player.press("play")
    assert (player.decks, player.text("#table .chips")) == ([13] * 4, "")


def test_a_seat_that_sits_out_a_war_and_a_seat_that_is_out_are_plain_to_see(visit):
    decks = stacked("KH 9C 9D 9H AS", "KS 8C 8D 8H 6C", "2C")
    player = visit("?start=1&players=person,computer,computer&length=full", decks)
    assert player.each("[data-deck], [data-won]", "1") == [1] * 6
    player.turn()
    assert player.each(".tag", "it.innerText") == ["", "", "Sits out"]
    player.turn()
    assert (player.won, player.each(".tag", "it.innerText")) == ([11, 0, 0], [""] * 3)
    player.press("auto"), player.wait(until='[data-status="out"]')
    assert player.text('[data-status="out"] .tag') == "Out"
    assert player.attribute('[data-status="out"] use[href*="mascot"]', "href").endswith("sleep")


def test_the_deal_and_a_reshuffle_draw_on_get_random_values_and_the_reshuffle_is_seen(visit):
    player = visit("?length=full", MIXED)
    player.run("probe.draws = []; Math.random = null")
    player.press("play")
    assert player.run("probe.draws") == [51]
    player.press("auto"), player.wait(until=".tag:not(:empty)")
    assert player.text(".tag >> nth=0") == "Shuffled"
    assert player.run("probe.draws")[1:] == [count - 1 for count in player.decks]
    player.skip_to_the_end()
    assert_ended_as(player, Game(Rules(length="full"), MIXED, probe_shuffle()))


def test_a_war_is_laid_card_by_card_and_its_spoils_are_unknown_until_it_is_won(visit):
    player = visit("?start=1", DOUBLE_WAR)
    player.turn()
    assert player.faces == ["KH", "KS"]
    assert player.each(".war-sticker", "it.textContent") == ["WAR!"]
    player.tap()
    for count, chant in zip((24, 23, 22), ("I", "I – de", "I – de – clare"), strict=True):
        assert (player.decks, player.text(".caption >> nth=0")) == ([count, count], chant)
        player.wait(420)
    player.wait(), player.tap(), player.wait(until="[data-wins]")
    assert player.each(".card:not([data-card]):is([aria-label], :has(.face))", "1") == []
    assert player.faces == ["KH", "9D", "AS", "KS", "9C", "QH"]
    assert player.each('[data-wins="true"]', "it.dataset.card") == ["AS"]
    player.wait(2000)
    spoils = [f"{rank}{suit}" for suit in "CD" for rank in range(2, 8)]
    assert player.each("[data-spoil]", "it.dataset.spoil") == spoils
    player.wait(until=".count:not([hidden])")
    assert player.text(".count") == "1"
    player.wait()
    assert (player.faces, player.decks, player.won) == ([], [17, 17], [18, 0])


@pytest.mark.still
def test_a_tie_on_the_last_cards_is_a_draw_and_no_war_to_the_player(visit):
    orange, purple = stacked("7H", "7S")
    player = visit("?start=1", [orange[::-1], purple[::-1]])
    player.skip_to_the_end()
    assert player.each("#end .chips span", "it.innerText")[1] == "0 wars"
    player = visit("?start=1", chain_of_wars(8, 3))
    player.skip_to_the_end()
    assert player.attribute("#war", "data-result") == "draw"


@pytest.mark.still
def test_the_address_sets_the_choices_which_are_remembered(visit, host):
    def chosen():
        return player.each("#first-page :checked", "it.value"), player.text("#summary .chips")

    player = visit("?MODE=Two&down=7&length=<img src=x>&colour=red")
    assert (player.state, chosen()) == ("setup", (["two", "quick", "3"], ""))
    player.choose("length", "full"), player.press("page-rules")
    player.choose("rule:won", "under"), player.press("play")
    player.visit(host.address)
    assert chosen() == (["two", "full", "3"], "Under the deck")


def test_with_no_secure_source_it_says_so_and_does_not_deal(visit, errors):
    player = visit("")
    player.run("() => { crypto.getRandomValues = undefined }")
    player.press("play")
    assert (player.state, player.stored("save-3:guest")) == ("failed", None)
    assert "no secure random numbers" in player.text("#failure")
    errors.clear()


@pytest.mark.still
def test_war_serve_plays_with_no_service_worker(new_player, runtime):
    with serving("--runtime", runtime) as address:
        player = new_player().visit(address + "?start=1")
        player.turn()
        assert player.won == [2, 0]
        assert player.run("navigator.serviceWorker.getRegistrations()") == []


@pytest.mark.still
def test_the_root_of_the_repository_is_a_site_under_a_sub_path(new_player):
    build_site("pyodide")
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(command, cwd=SITE.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline().split()[5]
            player = new_player(PLAIN).visit(f"http://127.0.0.1:{port}/{SITE.name}/?start=1")
            player.skip_to_the_end()
            assert_ended_as(player, Game(Rules(), PLAIN))
        finally:
            server.terminate()
