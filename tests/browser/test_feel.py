"""Speech, mascots, the end screen and the menu's extras."""

import pytest

from tests.support.stacking import DOUBLE_WAR, ONE_WAR, PLAIN, stacked
from war.app.show import director

pytestmark = pytest.mark.online_only

# As on an iPhone: no voice at first, and then joke voices ahead of the real ones.
VOICES = """window.said = []; window.voices = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
window.listVoices = () => {
  voices = [
    ["Bubbles", "en-US", true, "com.apple.speech.synthesis.voice.Bubbles"],
    ["Oma", "de-DE", true, "com.apple.eloquence.de-DE.Grandma"],
    ["Far away", "en-US", false, "far"],
    ["Samantha", "en-US", true, "com.apple.voice.compact.en-US.Samantha"],
    ["Anna", "de-DE", true, "com.apple.voice.compact.de-DE.Anna"],
  ].map(([name, lang, localService, voiceURI]) => ({ name, lang, localService, voiceURI }));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};"""
WAKE_LOCK = """window.locks = 0;
(navigator.wakeLock ?? {}).request = async () =>
  (locks++, { release: async () => void locks-- });"""


def moods(player, screen):
    return player.each(f"{screen} .mascot use", "it.href.baseVal.split('-')[2]")


@pytest.mark.both_runtimes
def test_speech_waits_for_the_voices_and_picks_a_real_one_of_the_language(visit):
    def speak_in(lang):
        command = {"detail": {"command": "language", "lang": lang}}
        player.run("it => dispatchEvent(new CustomEvent('war:command', it))", command)
        player.expect(f'html[lang="{lang}"]')

    player = visit("?start=1&aids=aloud", PLAIN, script=VOICES)
    player.press("menu")
    assert player.sees("#no-voice")
    player.run("listVoices()")
    assert not player.sees("#no-voice")
    player.press("close"), player.turn()
    assert player.run("said") == [["", "Samantha"], ["Nine beats five.", "Samantha"]]
    speak_in("de"), player.turn()
    assert player.run("said.at(-1)[1]") == "Anna"
    speak_in("fr"), player.turn(), player.press("menu")
    assert (player.run("said.length"), player.sees("#no-voice")) == (3, True)


def test_mascots_the_lead_and_a_kind_end(visit):
    player = visit("?start=1", DOUBLE_WAR[::-1])
    player.turn()
    assert moods(player, "#table") == ["tense", "tense"]
    player.turn(), player.turn()
    assert moods(player, "#table") == ["droop", "cheer"]
    assert player.each(".score", "it.innerText") == ["17", "35"]
    assert [player.sees(f".crown >> nth={seat}") for seat in (0, 1)] == [False, True]
    player.skip_to_the_end()
    assert moods(player, ".podium") == ["cheer", "clap"]
    assert "Well played" in player.text("#detail")
    assert not player.sees(".confetti i")
    figures = player.each("#end .chips span", "it.innerText")
    assert figures == ["18 battles", "2 wars", "Biggest haul: 18"]
    assert player.attribute(".chart .colour-0 >> nth=0", "d").count("L") == 1 + 18
    assert player.attribute(".chart .wars", "d").count("M") == 1


def test_an_ace_lost_face_down_gets_a_gasp_and_the_winner_a_sticker(visit):
    player = visit("?start=1", stacked("7H 2C 3C 4C KS", "7S 2D AD 4D 6C"))
    player.turn(), player.tap(), player.wait(until='[data-spoil="AD"]')
    assert moods(player, "#table") == ["cheer", "gasp"]
    player.wait(until=".prize img")
    player.page.wait_for_function("document.querySelector('.prize img').naturalWidth")
    player.skip_to_the_end()
    assert player.each("#end .chips span", "it.innerText")[1] == "1 war"
    player.press("menu"), player.press("record")
    assert "Hidden treasure" in player.each(".sticker-book li:not(.missing) b", "it.innerText")


def test_auto_has_its_speed_and_skip_in_reach_and_keeps_the_screen_awake(visit):
    def battles_in_five_seconds():
        before = player.battles
        player.wait(5000), player.press("speed")
        return player.battles - before

    player = visit(script=WAKE_LOCK)
    assert not player.sees('[data-action="speed"]')
    player.press("auto")
    normal, fast, slow = (battles_in_five_seconds() for _ in range(3))
    assert (slow < normal < fast < 15, player.run("locks")) == (True, 1)
    player.press("skip")
    assert player.run("locks") == 0
    player.press("confirm"), player.wait()
    assert (player.state, player.run("locks")) == ("over", 0)


@pytest.mark.both_runtimes
@pytest.mark.still
def test_a_name_stays_text_at_the_table_and_at_the_end(visit):
    player = visit("?who=1&mode=two")
    player.page.fill('[data-field="new-player"]', '<i>美咲🦊"</i>'), player.press("play")
    player.turn(0)
    assert player.each(".name", "it.textContent") == ['<i>美咲🦊"</i>', "Purple"]
    assert player.attribute("[data-card]", "aria-label") == '<i>美咲🦊"</i>: nine of hearts'
    player.skip_to_the_end()
    assert player.text("#result") == '<i>美咲🦊"</i> wins!'
    assert player.sees(".confetti i >> nth=0")


def test_the_frame_of_a_tap_moves_cards_that_are_ready_and_their_faces_follow(visit):
    player = visit("?start=1", PLAIN)
    player.turn()
    player.run("window.ready = [...document.querySelectorAll('.spare')]")
    player.tap()
    assert player.each("[data-card]", "ready.includes(it)") == [True, True]
    assert (player.decks, player.each("[data-card] .face", "1")) == ([24, 24], [])
    player.wait(director.FLIGHT * 0.4)
    assert player.each("[data-card] .face", "1") == [1, 1]
    assert player.each(".deck b", "it.innerText") == ["24", "24"]


def test_aids_for_learners(visit):
    def suit_colours():
        return len(set(player.each("marker[data-suit]", "getComputedStyle(it).color")))

    player = visit("?start=1", PLAIN)
    player.turn()
    assert (player.text(".compare >> nth=0"), player.sees(".ladder")) == ("", False)
    assert suit_colours() == 2
    player.switch_on("compare", "ladder", "four_colours")
    player.tap(), player.wait(until="[data-card][data-wins]")
    assert player.text(".compare >> nth=0") == "3 < J"
    assert (player.each(".lit", "it.innerText"), suit_colours()) == (["3", "J"], 4)


def test_an_idle_player_gets_a_cue_and_then_the_table_rests(visit):
    player = visit("?start=1", ONE_WAR)
    player.turn()
    ends = """document.getAnimations()
      .map((it) => [it.animationName, it.effect.getComputedTiming().endTime])"""
    motions = dict(player.run(ends))
    assert "beckon" in motions
    assert (max(motions.values()) < 10_000, player.run("probe.timers.size")) == (True, 0)
