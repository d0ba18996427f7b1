"""The odds lab."""

import csv
import json
import random
from statistics import mean, median, stdev

import pytest

from tests.support.commands import run_war
from tests.support.host import with_python
from tests.support.inspection import INSPECT, add_axe
from tests.support.releases import unplug
from war import Rules
from war.engine.shuffle import fisher_yates
from war.odds.playout import Playout

pytestmark = pytest.mark.still

OVER = '#lab[data-stage="over"]'
# Hands out these draws, as many whole ones at a time as there is room for.
REPLAY = """{
  const draws = %s;
  crypto.getRandomValues = (array) => {
    for (let at = 0; at + draws[0]?.length <= array.length; at += draws.shift().length) {
      array.set(draws[0], at);
    }
  };
}"""
LIST_MODULES = """
import js, sys
from pyscript.ffi import create_proxy
js.window.modules = create_proxy(lambda: " ".join(sys.modules))
"""
TOO_WIDE = """() => [...document.querySelectorAll("#lab :is(.sheet-body, footer, .lab-card, dd)")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName)"""


def draws_of_seed_1(rules, games):
    """The bytes that `war simulate --seed 1` shuffles its first hundred games with."""
    source, draws = random.Random("1/0"), []

    def draw(count):
        draws.append(list(source.randbytes(count)))
        return draws[-1]

    for _ in range(games):
        Playout(rules, lambda cards: fisher_yates(cards, draw)).advance(10**6)
    return draws


def run(player, games):
    player.choose("lab-games", games)
    player.press("run")
    player.expect(OVER)


def download(player, index=0):
    with player.page.expect_download() as started:
        player.page.locator('[data-action="download"]').nth(index).click()
    return started.value.suggested_filename, started.value.path().read_text("utf-8-sig")


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def table(player, card):
    texts = "[...it.querySelectorAll('*')].map((part) => !part.children.length && part.textContent)"
    return player.each(f"{card} tr", texts + ".filter(Boolean)")


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_the_same_bytes_give_the_games_and_the_csv_of_war_simulate(visit, tmp_path):
    options = ["--seed=1", "--games=100", "--down=1", "--deals", "--csv", tmp_path / "games.csv"]
    assert run_war("simulate", *options).returncode == 0
    printed = options[-1].read_text()
    games = rows_of(printed)
    lengths = [int(game["battles"]) for game in games]
    player = visit("?lab=1&down=1", None)
    player.run(REPLAY % json.dumps(draws_of_seed_1(Rules(cards_down=1), 100)) + "0")
    run(player, 100)

    name, text = download(player)
    rows, winners = rows_of(text), {"0": "Orange", "1": "Purple", "draw": "A draw"}
    assert (name, {row["rules"] for row in rows}) == ("war-games.csv", {"Quick · 1 card down"})
    assert [(row["winner"], row["battles"]) for row in rows] == [
        (winners[game["winner"]], game["battles"]) for game in games
    ]
    # A tie on the last cards is no war here, as on the end screen.
    assert {
        int(game["wars"]) - int(row["wars"]) for game, row in zip(games, rows, strict=True)
    } == {0, 1}
    assert player.each("#lab", "[+it.dataset.games, +it.dataset.mean]") == [[100, mean(lengths)]]
    assert player.each(".lab-facts b", "it.textContent") == [
        f"{round(mean(lengths), 1):g} battles",
        f"{median(lengths):g} battles",
        f"{max(lengths)} battles",
        f"{round(mean(int(row['wars']) for row in rows), 1):g} wars",
    ]
    assert f"Give or take {1.96 * stdev(lengths) / 10:.1f}." in player.text(".lab-facts")
    wins = [[game["winner"] for game in games].count(who) for who in ("0", "1", "draw")]
    assert table(player, ".wins") == [
        [name, f"{count}%", f"{count} games"]
        for name, count in zip(("Orange", "Purple", "A draw"), wins, strict=True)
    ]

    counts = [lengths.count(length) for length in range(min(lengths), max(lengths) + 1)]
    assert table(player, ".lengths")[1:] == [
        [str(length), str(count)] for length, count in enumerate(counts, min(lengths))
    ]
    top = int(player.attribute(".lengths .plot", "data-top"))
    heights = player.each(".lengths .plot i:not([hidden])", "parseFloat(it.style.height)")
    assert heights == pytest.approx([100 * count / top for count in counts], abs=0.06)
    hands = [(g[f"deck{s}"].count("A"), g["winner"] == s) for g in games for s in "01"]
    by_aces = [[won for held, won in hands if held == aces] for aces in range(5)]
    assert table(player, ".top-cards")[1:] == [
        [str(aces), str(len(won)), f"{100 * mean(won):.0f}%"] for aces, won in enumerate(by_aces)
    ]


@pytest.mark.both_runtimes
@pytest.mark.online_only
def test_it_is_not_loaded_until_opened_and_leaves_the_game_alone(new_player, serve, site):
    def loaded():
        return [name for name in player.run("modules()").split() if "lab" in name or "odds" in name]

    host = serve(with_python(site, LIST_MODULES))
    player = new_player(None).visit(host.address + "?start=1&length=quick")
    player.turn()
    assert (loaded(), player.text("#lab .sheet-body")) == ([], "")
    before = player.run("({...localStorage})"), player.decks, player.won
    player.press("help"), player.press("lab")
    assert player.frame.is_checked('[name="lab-games"][value="1000"]')
    run(player, 100)
    assert {"war.odds.experiment", "war.web.screens.lab.sheet"} < set(loaded())
    assert player.attribute("#lab", "data-games") == "100"
    player.press("close"), player.press("close")
    assert player.state == "playing"
    assert (player.run("({...localStorage})"), player.decks, player.won) == before


def test_offline_two_sets_of_rules_grow_side_by_side_until_stop_or_close(visit, host):
    def played():
        return int(player.attribute("#lab", "data-games"))

    player = visit("", None, is_held=False)
    unplug(player, host)
    player.press("help"), player.press("lab")
    player.frame.check('[name="lab-compare"]')
    player.frame.click(".set-1 summary")
    player.choose("lab-1:players", 3), player.choose("lab-1:pack", "jokers")
    player.choose("lab-games", 100_000)
    # Where Stop appears.
    player.frame.dblclick('[data-action="run"]', position={"x": 280, "y": 20})
    player.frame.wait_for_function("lab.dataset.games > 50")
    assert "of 100,000 games" in player.text("#lab footer label")
    assert player.focus == "stop"
    player.page.keyboard.press("Enter")
    player.expect(OVER)
    assert player.focus == "run"
    assert player.text('#lab footer [role="status"]') == f"Stopped after {played():,} games."
    (first, a), (second, b) = download(player, 0), download(player, 1)
    assert (first, second) == ("war-games-a.csv", "war-games-b.csv")
    assert len(rows_of(a)) == len(rows_of(b)) == played() < 100_000
    assert ["Blue" in {game["winner"] for game in rows_of(text)} for text in (a, b)] == [
        False,
        True,
    ]
    assert player.each(".top-cards h3 :last-child", "it.textContent") == [
        "Do more aces win more games?",
        "Do more jokers win more games?",
    ]

    player.press("run")
    player.expect('#lab[data-stage="running"]')
    player.page.keyboard.press("Escape")
    player.expect(OVER)
    assert played() < 100_000


@pytest.mark.online_only
def test_results_follow_the_language_fit_a_small_phone_and_pass_axe(visit):
    def audit(scheme):
        player.page.emulate_media(color_scheme=scheme)
        assert (player.run("inspect.violations()"), player.run(TOO_WIDE)) == ([], [])

    player = visit("?lab=1", None, INSPECT, viewport={"width": 320, "height": 568})
    add_axe(player)
    player.frame.check('[name="lab-compare"]')
    player.frame.click(".set-1 summary")
    player.expect(".set-1 .rule-picker")
    run(player, 100)
    audit("light")
    found, (_, games) = player.attribute("#lab", "data-mean"), download(player)

    order = {"command": "language", "lang": "ar"}
    player.run("detail => dispatchEvent(new CustomEvent('war:command', {detail}))", order)
    player.frame.wait_for_function("!/[a-z]{3}/.test(lab.textContent)")
    player.expect(OVER)
    assert (player.attribute("#lab", "data-mean"), download(player)[1]) == (found, games)
    assert "," in games.splitlines()[0]
    bars = player.each(".top-cards.set-0 .plot i", "it.getBoundingClientRect().x")
    assert (player.attribute("html", "dir"), len(bars), bars) == ("rtl", 5, sorted(bars))
    player.page.set_viewport_size({"width": 1280, "height": 800})
    audit("dark")
    order["lang"] = "de"
    player.run("detail => dispatchEvent(new CustomEvent('war:command', {detail}))", order)
    player.expect('html[lang="de"]')
    player.press("run"), player.expect('#lab[data-stage="running"]'), player.expect(OVER)
    assert {line.count(";") for line in download(player)[1].splitlines()} == {5}
