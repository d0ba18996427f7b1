"""A game is never lost."""

import json

from tests.support.player import Player
from tests.support.samples import sample
from tests.support.stacking import ONE_WAR

REFUSING = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { configurable: true, get() { throw new Error(name) } })"""


def test_a_reload_in_mid_war_with_one_card_up_goes_on_without_a_new_shuffle(visit):
    player = visit("?start=1&mode=two", ONE_WAR)
    player.turn(0, 1)
    player.tap(0)
    player.reload()
    assert (player.state, player.decks, player.faces) == ("playing", [21, 25], ["7H", "AS", "7S"])
    assert 51 not in player.run("probe.draws")
    assert player.each(".deck", "it.ariaDisabled") == ["true", "false"]
    player.turn(1)
    assert player.won == [10, 0]


def test_nothing_replaces_a_game_without_a_confirmation(visit, host):
    player = visit()
    player.press("auto")
    saved = player.stored("save")
    player.visit(host.address + "?start=1&length=full")
    assert player.state == "setup"
    assert player.each("#choices button, #choices input", "it.dataset.action")[0] == "continue"
    player.press("play"), player.press("close")
    assert player.stored("save") == saved
    player.press("continue")
    assert (player.battles, player.won) == (1, [2, 0])
    assert player.attribute('[data-action="auto"]', "aria-pressed") == "false"


def test_the_samples_open_and_what_is_damaged_or_newer_is_set_aside(visit):
    def comes_back_to(name, text):
        player.store(name, text)
        player.run("probe.hide(false)")

    player = visit("")
    good = sample("save-1")
    faults = [good[:200], good.replace("AS", "7H"), "[" * 4000, '{"version":1,"battles":1e999}']
    for slot, text in enumerate([*faults, good.replace('"version":1', '"version":2')], 1):
        comes_back_to("save", text)
        assert ("damaged" if text in faults else "newer version") in player.text("#notice")
        assert player.stored(f"save-aside-{slot}") == text
    for name in ("save", "settings", "record"):
        comes_back_to(name, sample(f"{name}-1"))
    player.press("continue")
    assert (player.decks, player.text(".name >> nth=0")) == ([19, 23], "Zoë 🦊")


def test_two_tabs_follow_each_other(visit, host):
    first = visit()
    first.turn()
    second = Player(first.page.context.new_page()).visit(host.address + "?start=1")
    first.run("probe.hide(true)")
    second.turn(), second.turn()
    first.run("probe.hide(false)")
    assert first.battles == 3
    assert "another tab" in first.text("#toast")
    first.turn()
    second.expect('[data-battles="4"]')
    assert json.loads(second.stored("save"))["battles"] == 4


def test_with_storage_full_it_plays_on_and_says_so(visit):
    player = visit()
    player.run(f"() => {{ {REFUSING} }}")
    player.turn()
    assert "keep the page open" in player.text("#toast")
    player.skip_to_the_end()
    assert player.state == "over"


def test_with_storage_blocked_it_plays_from_memory(visit):
    player = visit(script=BLOCKED)
    player.skip_to_the_end()
    player.press("menu")
    assert player.each('[data-record="computer-quick"] td', "it.innerText") == ["1", "0", "0"]


def test_an_error_in_play_is_told_plainly_and_the_save_is_whole(visit, errors):
    player = visit()
    player.turn()
    player.run("() => { Element.prototype.insertAdjacentHTML = () => { throw Error('broken') } }")
    player.tap()
    assert player.state == "failed"
    assert (
        player.text("#failure-text") == "Something went wrong in the game. Any saved game is safe."
    )
    errors.clear()
    with player.page.expect_navigation():
        player.press("retry")
    assert (player.ready().state, player.battles) == ("playing", 2)
