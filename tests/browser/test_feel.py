"""Sound, mascots, the end screen and the menu's extras."""

import pytest

from tests.support.stacking import DOUBLE_WAR, ONE_WAR, PLAIN

pytestmark = pytest.mark.online_only

LISTEN = """window.contexts = []; window.notes = [];
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this) } };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { notes.push(this.type); start.call(this, at) };"""
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
speechSynthesis.getVoices = () =>
  [false, true].map((localService) => ({ lang: "en-GB", localService }));
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.localService]);"""
WAKE_LOCK = """window.locks = 0;
(navigator.wakeLock ?? {}).request = async () =>
  (locks++, { release: async () => void locks-- });"""


def test_sound_waits_for_a_tap_comes_back_and_can_be_muted_for_good(visit):
    def notes_of_a_turn():
        player.turn()
        return set(player.run("notes.splice(0)"))

    player = visit("?start=1", ONE_WAR, script=LISTEN)
    assert player.run("contexts.length") == 0
    player.turn()
    player.run("contexts[0].suspend()")
    player.run("probe.hide(true), probe.hide(false)")
    player.page.wait_for_function("contexts[0].state === 'running'")
    assert notes_of_a_turn() == {"triangle", "sawtooth"}, "a war has a drum roll"
    assert notes_of_a_turn() == {"triangle"}
    player.press("mute")
    assert notes_of_a_turn() == set()
    assert player.reload().attribute('[data-action="mute"]', "aria-pressed") == "true"


def test_mascots_the_lead_and_the_end_screen(visit):
    def moods(screen):
        return player.each(f"{screen} .mascot", "it.dataset.mood")

    player = visit("?start=1", DOUBLE_WAR[::-1])
    player.turn()
    assert moods("#table") == ["tense", "tense"]
    player.turn(), player.turn()
    assert moods("#table") == ["droop", "cheer"]
    assert player.each(".lead b", "it.innerText") == ["17", "35"]
    assert [player.sees(f".crown >> nth={seat}") for seat in (0, 1)] == [False, True]
    player.skip_to_the_end()
    assert moods(".result.near") == ["droop", "cheer"]
    assert "Well played" in player.text(".result.near")
    assert not player.sees(".confetti")
    assert player.each(".figures dd", "it.innerText") == ["18", "2", "18"]
    assert player.attribute(".curve", "d").count("L") == 18
    assert player.attribute(".marks", "d").count("M") == 1


def test_auto_has_speeds_and_keeps_the_screen_awake_while_it_runs(visit):
    def battles_in_four_seconds(speed):
        player.press("menu")
        assert player.run("locks") == 0
        player.choose("speed", speed), player.press("close")
        assert player.run("locks") == 1
        before = player.battles
        player.wait(4000)
        return player.battles - before

    player = visit(script=WAKE_LOCK)
    player.press("auto")
    assert [battles_in_four_seconds(speed) for speed in ("slow", "normal", "fast")] == [2, 4, 12]
    player.wait()
    assert (player.state, player.run("locks")) == ("over", 0)


def test_names_stay_text_and_the_record_counts_and_resets(visit):
    def record():
        return player.each('[data-record="two-quick"] td', "+it.innerText")

    player = visit("?start=1&mode=two")
    player.press("menu")
    player.page.fill('[name="name0"]', "<i>美咲🦊</i>")
    player.page.locator('[name="name1"]').press_sequentially("al al" * 4)
    player.press("close")
    assert player.decks == [26, 26]
    assert player.each(".name", "it.textContent") == ["<i>美咲🦊</i>", "al alal alal ala"]
    player.skip_to_the_end()
    assert player.text("#result") == "<i>美咲🦊</i> wins!"
    assert player.sees(".confetti")
    player.press("menu")
    assert record() == [1, 0, 0]
    player.press("reset"), player.press("confirm")
    assert record() == [0, 0, 0]


def test_aids_for_learners(visit):
    def suit_colours():
        return len(set(player.each("marker[data-suit]", "getComputedStyle(it).color")))

    player = visit("?start=1", PLAIN, script=VOICES)
    player.turn()
    assert (player.text(".near .compare"), player.sees(".near .ladder")) == ("", False)
    assert (player.run("said"), suit_colours()) == ([], 2)
    player.switch_on("compare", "ladder", "aloud", "four_colours")
    player.turn()
    assert player.text(".near .compare") == "J > 3"
    assert player.each(".near .lit", "it.innerText") == ["3", "J"]
    assert (player.run("said"), suit_colours()) == ([["jack beats three", True]], 4)


def test_an_idle_table_has_no_timer_and_no_animation(visit):
    player = visit("?start=1", ONE_WAR)
    player.turn()
    player.page.wait_for_function("document.getAnimations().length === 0")
    assert player.run("probe.timers.size") == 0
