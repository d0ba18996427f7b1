"""A game is never lost. tests/store and tests/app have the cases that need no browser."""

import pytest

from tests.support.player import Player
from tests.support.samples import sample
from tests.support.stacking import ONE_WAR

pytestmark = [pytest.mark.online_only, pytest.mark.still]

REFUSING = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { configurable: true, get() { throw new Error(name) } })"""


def test_a_reload_in_mid_war_goes_on_without_a_new_shuffle_and_shows_the_verdict(visit):
    player = visit("?start=1&mode=two", ONE_WAR)
    player.turn(0, 1)
    player.tap(0)
    player.reload()
    assert (player.state, player.decks, player.faces) == ("playing", [21, 25], ["7H", "AS", "7S"])
    assert 51 not in player.run("probe.draws")
    assert player.each(".deck", "it.ariaDisabled") == ["true", "false"]
    player.tap(1), player.reload(), player.wait(until="[data-spoil]")
    assert player.each('[data-wins="true"]', "it.dataset.card") == ["AS"]
    player.wait()
    assert player.won == [10, 0]


def test_nothing_replaces_a_game_without_a_confirmation(visit, host):
    player = visit()
    player.press("auto"), player.wait(until='[data-battles="1"]')
    saved = player.stored("save-3:guest")
    player.visit(host.address + "?start=1&length=full")
    assert (player.state, player.sees("#notice")) == ("setup", True)
    player.press("play"), player.press("cancel")
    assert player.stored("save-3:guest") == saved
    player.press("continue")
    assert (player.battles, player.won) == (1, [2, 0])
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "false"


@pytest.mark.both_runtimes
def test_the_samples_open_and_what_is_damaged_huge_deep_or_newer_is_set_aside(visit):
    def comes_back_to(name, text):
        player.store(name, text)
        player.run("probe.hide(false)")

    def set_aside():
        return player.run("Object.keys(localStorage).filter((key) => key.includes('aside'))")

    player = visit("")
    huge, deep = '{"version":3,"key":"' + "x" * 2_000_000 + '"}', "[" * 4000 + "]" * 4000
    faults = [huge, deep, "{", '{"version":3,"battles":1e999}', '{"version":3}', '{"version":4}']
    for text in faults:
        comes_back_to("save-3:guest", text)
        assert ("newer version" if ":4" in text else "damaged") in player.text("#notice")
        assert text in player.run("keys => keys.map((key) => localStorage[key])", set_aside())
    assert len(set_aside()) < len(faults)
    player.run("localStorage.clear()")
    for name in ("save", "settings", "record"):
        player.store(name, sample(f"{name}-1"))
    player.reload().press("continue")
    assert (player.decks, player.text(".name >> nth=0")) == ([19, 23], "Zoë 🦊")
    player.run("localStorage.clear()")
    for name in ("save-2", "settings-2", "record-2"):
        player.store(name, sample(name))
    player.reload().expect('html[lang="fr"]')
    player.press("continue")
    assert player.each(".name", "it.innerText") == ["Zoë 🦊", "Ordi", "ليلى"]


def test_two_tabs_follow_each_other(visit, host):
    first = visit()
    first.turn()
    second = Player(first.page.context.new_page()).visit(host.address + "?start=1")
    first.run("probe.hide(true)")
    second.turn(), second.turn()
    first.run("probe.hide(false)")
    first.expect('[data-battles="3"]')
    assert "another tab" in first.text("#toast")
    first.turn()
    second.expect('[data-battles="4"]')
    assert second.won == first.won


def test_with_storage_full_it_plays_on_and_says_so(visit):
    player = visit()
    player.run(f"() => {{ {REFUSING} }}")
    player.turn()
    assert "keep the page open" in player.text("#toast")
    player.skip_to_the_end()
    assert player.state == "over"


@pytest.mark.both_runtimes
def test_with_storage_blocked_it_plays_from_memory(visit):
    player = visit(script=BLOCKED)
    player.skip_to_the_end()
    player.press("menu"), player.press("record")
    assert player.each('[data-record="computer-quick"] td', "it.innerText") == ["1", "0", "0"]


@pytest.mark.both_runtimes
def test_an_error_in_play_is_told_plainly_and_the_save_is_whole(visit, errors):
    player = visit(reduced_motion="no-preference")
    player.turn()
    player.run("() => { Element.prototype.setAttribute = () => { throw Error('broken') } }")
    player.tap()
    assert player.state == "failed"
    assert (
        player.text("#failure-text") == "Something went wrong in the game. Any saved game is safe."
    )
    errors.clear()
    with player.page.expect_navigation():
        player.press("retry")
    assert (player.ready().state, player.battles) == ("playing", 2)
